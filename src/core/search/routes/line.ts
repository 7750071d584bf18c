import { NONE, Place } from '../../graph/graph-fields.ts';
import { cellCentre, cellX, cellZ, DIRECTIONS, Direction } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { length2d, type Vec3, vec3 } from '../../vec3.ts';
import { type PlaceSpace, spotCostAt } from './place-space.ts';

/** The ground on both sides of a wide place's edge is level, to within this. */
const SAME_FLOOR = 0.05;

const centre = vec3();

/**
 * The seconds along the straight line between two places; infinite unless every cell that it crosses is open. The
 * points say which cell of a wide place is meant, if not its middle.
 */
export function costOfLine(space: PlaceSpace, from: number, to: number, fromPoint?: Vec3, toPoint?: Vec3): number {
  const { graph, priced, spots } = space;
  const { flags, secondsPerMetre, neighbours, y } = graph.places;
  if ((flags[from] & flags[to] & Place.Open) === 0) return Infinity;
  let x = columnX(graph, from, fromPoint);
  let z = columnZ(graph, from, fromPoint);
  const spanX = columnX(graph, to, toPoint) - x;
  const spanZ = columnZ(graph, to, toPoint) - z;
  const cellsX = Math.abs(spanX);
  const cellsZ = Math.abs(spanZ);
  const stepX = spanX > 0 ? 1 : -1;
  const stepZ = spanZ > 0 ? 1 : -1;
  const alongX = spanX > 0 ? Direction.PlusX : Direction.MinusX;
  const alongZ = spanZ > 0 ? Direction.PlusZ : Direction.MinusZ;
  const hasSpots = spots.length > 0;
  let place = from;
  let secondsPerMetreSum = 0;
  let spotSum = 0;
  // Positive while the line meets the next border along X before the next along Z.
  let balance = cellsX - cellsZ;
  for (let left = cellsX + cellsZ; ; left--) {
    secondsPerMetreSum += priced ? secondsPerMetre[place] * priced.ofPlace(place) : secondsPerMetre[place];
    if (hasSpots) spotSum += spotCostIn(space, x, y[place], z);
    if (left === 0) break;
    let next: number;
    if (balance > 0) {
      next = neighbours[place * DIRECTIONS + alongX];
      x += stepX;
      balance -= 2 * cellsZ;
    } else {
      next = neighbours[place * DIRECTIONS + alongZ];
      z += stepZ;
      balance += 2 * cellsX;
    }
    // An open place lacks a neighbour only beside a wide one, or at the edge of what is loaded.
    if (next === NONE || flags[place] & Place.Wide) next = graph.closestIn(x, z, y[place], SAME_FLOOR);
    if (next === NONE || (flags[next] & Place.Open) === 0) return Infinity;
    place = next;
  }
  if (place !== to) return Infinity;
  const metres = length2d(cellsX, cellsZ) * graph.layout.cellSize;
  return (secondsPerMetreSum * metres + spotSum * Math.max(cellsX, cellsZ)) / (cellsX + cellsZ + 1);
}

function spotCostIn({ graph, spots }: PlaceSpace, x: number, floorY: number, z: number): number {
  cellCentre(graph.layout, x, 0, z, centre);
  return spotCostAt(spots, centre.x, floorY, centre.z);
}

function columnX(graph: PlaceGraph, place: number, point: Vec3 | undefined): number {
  return point && graph.isWide(place) ? cellX(graph.layout, point.x) | 0 : graph.columnX(place);
}

function columnZ(graph: PlaceGraph, place: number, point: Vec3 | undefined): number {
  return point && graph.isWide(place) ? cellZ(graph.layout, point.z) | 0 : graph.columnZ(place);
}
