import { NONE } from '../grid/graph-fields.ts';
import type { PlaceGraph } from '../grid/place-graph.ts';
import type { Probe } from '../probe.ts';
import { set, type Vec3, vec3 } from '../vec3.ts';
import { nearestPlace } from './nearest-place.ts';

/** A point from this far below a floor to this far above it means that floor. */
const BELOW_FLOOR = 0.32;
const ABOVE_FLOOR = 2.02;
/** How many cells away a point's place may be. Next to a wall its own cell often has none. */
const SEARCH_CELLS = 2.5;
/** The height above the floor at which a place must have the point in sight: over a step, under a slide's cover. */
const SIGHT_HEIGHT = 0.55;

export interface Location {
  place: number;
  /** The point itself, brought on to its floor. */
  point: Vec3;
}

const top = vec3();
const bottom = vec3();

/** The standing place for a point, never one behind a wall from it; undefined if the point is off the grid. */
export function locate(probe: Probe, graph: PlaceGraph, point: Vec3): Location | undefined {
  const floor = probe.ray(
    set(top, point.x, point.y + BELOW_FLOOR, point.z),
    set(bottom, point.x, point.y - ABOVE_FLOOR, point.z),
  );
  const floorY = floor?.point.y;
  // Feet that overhang an edge belong to that edge, not to the ground below it.
  const isLevelWithFloor = floorY === undefined || point.y - floorY < BELOW_FLOOR;
  const overhung = isLevelWithFloor
    ? undefined
    : placeInSight(probe, graph, point, graph.layout.cellSize * 1.5, BELOW_FLOOR);
  const at = vec3(point.x, overhung ? point.y : (floorY ?? point.y), point.z);
  return overhung ?? placeInSight(probe, graph, at, graph.layout.cellSize * SEARCH_CELLS, Infinity);
}

function placeInSight(
  probe: Probe,
  graph: PlaceGraph,
  point: Vec3,
  within: number,
  mostRise: number,
): Location | undefined {
  const isInSight = (place: number): boolean => {
    graph.pointOf(place, top);
    if (Math.abs(top.y - point.y) > mostRise) return false;
    top.y += SIGHT_HEIGHT;
    return !probe.ray(top, set(bottom, point.x, point.y + SIGHT_HEIGHT, point.z));
  };
  const place = nearestPlace(graph, point, isInSight, within);
  return place === NONE ? undefined : { place, point: vec3(point.x, point.y, point.z) };
}
