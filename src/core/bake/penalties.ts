import { NONE, Place } from '../graph/graph-fields.ts';
import { type ColumnRect, DIRECTIONS, Direction, opposite, widened } from '../graph/layout.ts';
import type { PlaceGraph } from '../graph/place-graph.ts';
import type { NumberArray } from '../typed-arrays.ts';
import { length2d } from '../vec3.ts';
import type { Bake } from './bake-context.ts';

/** Sets the penalties and the costs of runs in a rectangle whose ground has changed, and as far out as that tells. */
export function priceGround(bake: Bake, rect: ColumnRect): void {
  const { graph, settings } = bake;
  const blurred = widened(rect, settings.blurCells + 1);
  graph.forEachPlace(blurred, (place) => blurAlongX(bake, place));
  graph.forEachPlace(blurred, (place) => blurAlongZ(bake, place));
  graph.forEachPlace(widened(blurred, 1), (place) => priceRuns(bake, place));
}

// A box blur in two passes. It steps from neighbour to neighbour, so it stays on one layer of ground and stops at walls.

function blurAlongX({ graph, settings }: Bake, place: number): void {
  const { flags, penaltyAlongX } = graph.places;
  penaltyAlongX[place] = blur(graph, place, Direction.PlusX, settings.blurCells, flags, Place.Border);
}

function blurAlongZ({ graph, settings }: Bake, place: number): void {
  const { penaltyAlongX, penalty, secondsPerMetre, surface } = graph.places;
  penalty[place] = blur(graph, place, Direction.PlusZ, settings.blurCells, penaltyAlongX);
  const speed = settings.profile.runSpeed * graph.surfaces[surface[place]].speed;
  secondsPerMetre[place] = (1 + settings.obstaclePenalty * penalty[place]) / speed;
}

/** The mean of the values, or of one flag in them, over `reach` cells each way. Past a wall the last counts again. */
function blur(graph: PlaceGraph, place: number, axis: number, reach: number, values: NumberArray, flag = 0): number {
  // Nothing that has a penalty is near a wide place.
  if (graph.isWide(place)) return 0;
  let sum = flag ? values[place] & flag : values[place];
  let ahead = place;
  let behind = place;
  for (let step = 0; step < reach; step++) {
    ahead = nextCell(graph, ahead, axis);
    behind = nextCell(graph, behind, opposite(axis));
    sum += flag ? (values[ahead] & flag) + (values[behind] & flag) : values[ahead] + values[behind];
  }
  return sum / (2 * reach + 1);
}

function nextCell(graph: PlaceGraph, place: number, direction: number): number {
  const next = graph.neighbour(place, direction);
  return next === NONE || graph.isWide(next) ? place : next;
}

/** Sets the seconds that it costs to run to each neighbour. */
export function priceRuns({ graph }: Bake, place: number): void {
  const { x, z, secondsPerMetre, runCosts } = graph.places;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const other = graph.neighbour(place, direction);
    const metres = other === NONE ? 0 : length2d(x[other] - x[place], z[other] - z[place]);
    runCosts[place * DIRECTIONS + direction] =
      other === NONE ? Infinity : (metres * (secondsPerMetre[place] + secondsPerMetre[other])) / 2;
  }
  graph.placeTable.touch(place);
}
