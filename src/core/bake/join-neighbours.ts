import { NONE } from '../graph/graph-fields.ts';
import {
  DIRECTION_X,
  DIRECTION_Z,
  DIRECTIONS,
  type GridLayout,
  opposite,
  STRAIGHT_DIRECTIONS,
} from '../graph/layout.ts';
import type { Profile } from '../motor/profile.ts';
import { distance, vec3 } from '../vec3.ts';
import type { BakeContext } from './bake-context.ts';

/** Half of the directions: the other half are the same pairs seen from the far end. */
const STRAIGHT_PAIRS: readonly number[] = [0, 1];
const DIAGONAL_PAIRS: readonly number[] = [4, 5];
/** Standing points in neighbouring columns can be two steps of a stair apart, and a little more on a slope. */
const MOST_STEPS_APART = 2.5;

const from = vec3();
const to = vec3();

/** How far apart in height two neighbours can be. */
export function neighbourTolerance({ stepHeight }: Profile, { cellSize }: GridLayout): number {
  return MOST_STEPS_APART * Math.max(stepHeight, cellSize);
}

export function joinStraight(context: BakeContext, place: number): void {
  joinNeighbours(context, place, STRAIGHT_PAIRS);
}

/** Comes after every straight join, which saves it queries. */
export function joinDiagonally(context: BakeContext, place: number): void {
  joinNeighbours(context, place, DIAGONAL_PAIRS);
}

/** Joins a place, both ways, to each neighbour in these directions that the body can run to. */
function joinNeighbours(context: BakeContext, place: number, directions: readonly number[]): void {
  const { graph, profile, layout } = context;
  const { neighbours, y } = graph.places;
  const columnX = graph.columnX(place);
  const columnZ = graph.columnZ(place);
  const tolerance = neighbourTolerance(profile, layout);
  for (const direction of directions) {
    if (graph.neighbour(place, direction) !== NONE) continue;
    const other = graph.closestIn(
      columnX + DIRECTION_X[direction],
      columnZ + DIRECTION_Z[direction],
      y[place],
      tolerance,
    );
    if (other === NONE || graph.closestIn(columnX, columnZ, y[other], tolerance) !== place) continue;
    if (!canRunBetween(context, place, other, direction)) continue;
    neighbours[place * DIRECTIONS + direction] = other;
    neighbours[other * DIRECTIONS + opposite(direction)] = place;
  }
}

function canRunBetween({ graph, standing }: BakeContext, place: number, other: number, direction: number): boolean {
  const { clearance } = graph.places;
  graph.pointOf(place, from);
  graph.pointOf(other, to);
  const roundingAllowance = 1e-3;
  const hasRoom = clearance[place] + clearance[other] + roundingAllowance >= distance(from, to);
  if (!hasRoom) return standing.canRun(from, to);
  if (direction < STRAIGHT_DIRECTIONS || from.y !== to.y) return standing.hasFloor(from, to);
  // A level square with its four sides joined has floor in its middle too.
  const side = direction - STRAIGHT_DIRECTIONS;
  const otherSide = (direction + 1) % STRAIGHT_DIRECTIONS;
  const isSquare =
    graph.neighbour(place, side) !== NONE &&
    graph.neighbour(place, otherSide) !== NONE &&
    graph.neighbour(other, opposite(side)) !== NONE &&
    graph.neighbour(other, opposite(otherSide)) !== NONE;
  return isSquare || standing.hasFloor(from, to);
}
