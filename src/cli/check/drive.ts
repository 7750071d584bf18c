import type { Random, Vec3 } from 'hotfoot/math';
import type { Navigator } from '../../core/agents/navigator.ts';
import type { RouteStatus } from '../../core/search/routes/route.ts';
import type { Driver } from '../bake-level.ts';
import type { Trip } from '../trips.ts';

export interface Failure extends Trip {
  status: RouteStatus;
  /** Where the body ended. */
  position: Vec3;
}

/**
 * Trips from anywhere to somewhere that the bake says can be reached. On most levels nearly all ground is one floor,
 * so every other trip picks its goal by ledge, roof or platform instead of by area, to try the moves.
 */
export function chooseTrips({ graph, islands }: Navigator, count: number, random: Random): Trip[] {
  const placesByIsland = islands.sizes.map((): number[] => []);
  islands.islandOf.forEach((island, place) => {
    placesByIsland[island].push(place);
  });
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, (_, index) => {
    const start = Math.floor(random() * graph.placeCount);
    const isReachable = islands.reachableFrom(start);
    const reachable = placesByIsland.filter((_, island) => isReachable[island]);
    const goal = pick(index % 2 === 0 ? pickBySize(reachable, random) : pick(reachable));
    return { from: graph.pointOf(start), to: graph.pointOf(goal) };
  });
}

function pickBySize(groups: number[][], random: Random): number[] {
  let toSkip = Math.floor(random() * groups.reduce((sum, group) => sum + group.length, 0));
  let index = 0;
  while (toSkip >= groups[index].length) toSkip -= groups[index++].length;
  return groups[index];
}

/** Drives a real body over each trip, and gives those that it does not finish. */
export function failuresAmong(drive: Driver, trips: Trip[]): Failure[] {
  return trips.flatMap(({ from, to }) => {
    const { status, arrived, position } = drive({ from, to });
    return arrived && status === 'found' ? [] : { from, to, status, position };
  });
}
