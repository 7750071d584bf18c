import type { BakeContext } from '../../bake/bake-context.ts';
import { NONE, Place } from '../../graph/graph-fields.ts';
import { nearestPlace } from '../../graph/nearest-place.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { clone, distanceAcross, set, type Vec3, vec3 } from '../../vec3.ts';

/** A point from this far below a floor to this far above it means that floor. */
const BELOW_FLOOR = 0.32;
const ABOVE_FLOOR = 2.02;
/** How many cells away a point's place may be. Next to a wall its own cell often has none. */
const SEARCH_CELLS = 2.5;
const BESIDE_CELLS = 1.5;
/** A body that overlaps a wall by less than this still counts as standing there. */
const GRAZE = 0.1;
/** The height above the floor at which a place must have the point in sight: over a step, under a slide's cover. */
const SIGHT_HEIGHT = 0.55;

const SAME_POINT = 1e-4;

export interface Location {
  place: number;
  /** The point itself, brought on to its floor. */
  point: Vec3;
}

const top = vec3();
const bottom = vec3();

/** The standing place for a point, never one behind a wall from it; undefined if the point is off the grid. */
export function locate(context: BakeContext, point: Vec3, accepts?: (place: number) => boolean): Location | undefined {
  const { probe, graph, shapes, layout } = context;
  const floorY = probe.ray(
    set(top, point.x, point.y + BELOW_FLOOR, point.z),
    set(bottom, point.x, point.y - ABOVE_FLOOR, point.z),
  )?.point.y;
  const beside = layout.cellSize * BESIDE_CELLS;
  // Feet that overhang an edge belong to that edge, not to the ground below it.
  if (floorY === undefined || point.y - floorY > BELOW_FLOOR) {
    const edge = placeInSight(context, point, beside, BELOW_FLOOR, accepts);
    if (edge !== NONE) return { place: edge, point: clone(point) };
  }
  if (floorY === undefined) return undefined;
  const onFloor = vec3(point.x, floorY, point.z);
  const place = placeInSight(context, onFloor, layout.cellSize * SEARCH_CELLS, Infinity, accepts);
  if (place === NONE) return undefined;
  // Farther from any place, as under a cover, only a point where the body could stand counts.
  const isAway = distanceAcross(graph.pointNear(place, onFloor, top), onFloor) > beside;
  const isCramped = isAway && (probe.nearest(shapes.standing, onFloor, 0)?.gap ?? 0) < -GRAZE;
  return isCramped ? undefined : { place, point: onFloor };
}

/** The same where the graph alone can tell: at a standing point, and with the feet on open level ground. */
export function locateWithoutRays(graph: PlaceGraph, point: Vec3): Location | undefined {
  const place = graph.placeAt(point, BELOW_FLOOR);
  if (place === NONE) return undefined;
  const { x, y, z, flags } = graph.places;
  const offBy = Math.abs(x[place] - point.x) + Math.abs(y[place] - point.y) + Math.abs(z[place] - point.z);
  const isKnown = offBy < SAME_POINT || (flags[place] & Place.Level) !== 0;
  return isKnown ? { place, point: vec3(point.x, y[place], point.z) } : undefined;
}

function placeInSight(
  { probe, graph, profile }: BakeContext,
  point: Vec3,
  within: number,
  mostRise: number,
  accepts: ((place: number) => boolean) | undefined,
): number {
  const sightHeight = Math.min(SIGHT_HEIGHT, profile.height - profile.radius);
  const isInSight = (place: number): boolean => {
    graph.pointNear(place, point, top);
    if (Math.abs(top.y - point.y) > mostRise || accepts?.(place) === false) return false;
    top.y += sightHeight;
    return !probe.ray(top, set(bottom, point.x, point.y + sightHeight, point.z));
  };
  return nearestPlace(graph, point, isInSight, within);
}
