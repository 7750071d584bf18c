import { NONE, Place } from '../graph/graph-fields.ts';
import { DIRECTIONS, Direction, opposite } from '../graph/layout.ts';
import type { PlaceGraph } from '../graph/place-graph.ts';
import { length2d } from '../vec3.ts';
import type { Bake, BakeContext } from './bake-context.ts';

// A box blur in two passes. It steps from neighbour to neighbour, so it stays on one layer of ground and stops at walls.

export function blurAlongX({ graph, settings }: BakeContext, place: number): void {
  const { flags, penaltyAlongX } = graph.places;
  penaltyAlongX[place] = blur(graph, place, Direction.PlusX, settings.blurCells, (at) => flags[at] & Place.Border);
}

export function blurAlongZ({ graph, settings, profile }: BakeContext, place: number): void {
  const { penaltyAlongX, penalty, secondsPerMetre, surface } = graph.places;
  penalty[place] = blur(graph, place, Direction.PlusZ, settings.blurCells, (at) => penaltyAlongX[at]);
  const speed = profile.runSpeed * graph.surfaces[surface[place]].speed;
  secondsPerMetre[place] = (1 + settings.obstaclePenalty * penalty[place]) / speed;
}

/** The mean over `reach` cells each way. Past a wall, the last place counts again. */
function blur(graph: PlaceGraph, place: number, axis: number, reach: number, valueAt: (at: number) => number): number {
  let sum = valueAt(place);
  let ahead = place;
  let behind = place;
  for (let step = 0; step < reach; step++) {
    if (graph.neighbour(ahead, axis) !== NONE) ahead = graph.neighbour(ahead, axis);
    if (graph.neighbour(behind, opposite(axis)) !== NONE) behind = graph.neighbour(behind, opposite(axis));
    sum += valueAt(ahead) + valueAt(behind);
  }
  return sum / (2 * reach + 1);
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
