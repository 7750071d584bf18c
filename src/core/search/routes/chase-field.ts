import type { Islands } from '../../graph/islands.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { isBarred, type Prices } from '../../graph/zones.ts';
import type { Task } from '../../task.ts';
import type { BucketSearch } from '../bucket-search.ts';
import { NO_NODE, type SearchSpace } from '../stepped-search.ts';

export interface ChaseField {
  /** For each place, the seconds to the goal. Infinity where it is barred. */
  readonly costs: Float32Array;
  /** Costs from here up belong to places from which the goal cannot be reached. */
  readonly cutOff: number;
}

/** Puts all who are cut off behind all who are not. */
const CUT_OFF_SECONDS = 2000;

/**
 * The seconds from every place to the goal, by one search backwards. Going downhill in this field is a best route.
 * Where the goal cannot be reached, downhill leads to the reachable place nearest to it.
 */
export function* floodChaseField(
  search: BucketSearch,
  graph: PlaceGraph,
  reversed: SearchSpace,
  islands: Islands,
  goal: number,
  prices: Prices | undefined,
): Task<ChaseField> {
  search.begin(reversed, goal, NO_NODE);
  yield* search.run();

  // Each flood starts above the last, so that no drop leads downhill to ground that is farther from the goal.
  const cutOff = Math.ceil(search.ceiling) + CUT_OFF_SECONDS;
  let startCost = cutOff;
  for (const place of nearestOfEachCutOffIsland(search, graph, islands, goal)) {
    if (search.isClosed(place) || isBarred(prices, islands.zoneOf[islands.of(place)])) continue;
    search.addStart(place, startCost);
    yield* search.run();
    startCost = search.ceiling;
  }
  return { costs: search.allCosts(), cutOff };
}

function nearestOfEachCutOffIsland(search: BucketSearch, graph: PlaceGraph, islands: Islands, goal: number): number[] {
  const { x, y, z } = graph.places;
  const squaredDistance = (place: number): number =>
    (x[place] - x[goal]) ** 2 + (y[place] - y[goal]) ** 2 + (z[place] - z[goal]) ** 2;
  const nearer = (a: number, b: number): number => (squaredDistance(b) < squaredDistance(a) ? b : a);
  return islands.partsOf
    .filter(([{ places }]) => !search.isClosed(places[0]))
    .map((parts) => parts.map(({ places }) => places.reduce(nearer)).reduce(nearer))
    .sort((a, b) => squaredDistance(a) - squaredDistance(b));
}
