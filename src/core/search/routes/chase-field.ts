import { NONE } from '../../graph/graph-fields.ts';
import type { Islands } from '../../graph/islands.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { isBarred, type Prices } from '../../graph/zones.ts';
import type { Task } from '../../task.ts';
import { type BestFirstSearch, NO_NODE, type SearchSpace } from '../best-first.ts';

const EXPANSIONS_A_PAUSE = 10_000;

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
  search: BestFirstSearch,
  graph: PlaceGraph,
  reversed: SearchSpace,
  islands: Islands,
  goal: number,
  prices: Prices | undefined,
): Task<ChaseField> {
  search.begin(reversed, goal, NO_NODE, { heuristicWeight: 0 });
  while (search.step(EXPANSIONS_A_PAUSE) === 'searching') yield 0;

  // Each flood starts above the last, so that no drop leads downhill to ground that is farther from the goal.
  const cutOff = Math.ceil(search.costOf(search.current)) + CUT_OFF_SECONDS;
  let startCost = cutOff;
  for (const place of nearestOfEachCutOffIsland(search, graph, islands, goal)) {
    if (search.isClosed(place) || isBarred(prices, islands.zoneOf[islands.islandOf[place]])) continue;
    search.addStart(place, startCost);
    while (search.step(EXPANSIONS_A_PAUSE) === 'searching') yield 0;
    startCost = search.costOf(search.current);
  }
  const costs = new Float32Array(graph.placeCount);
  for (let place = 0; place < costs.length; place++) costs[place] = search.costOf(place);
  return { costs, cutOff };
}

function nearestOfEachCutOffIsland(
  search: BestFirstSearch,
  graph: PlaceGraph,
  islands: Islands,
  goal: number,
): number[] {
  const { x, y, z } = graph.places;
  const squaredDistance = (place: number): number =>
    (x[place] - x[goal]) ** 2 + (y[place] - y[goal]) ** 2 + (z[place] - z[goal]) ** 2;
  const nearest = new Int32Array(islands.sizes.length).fill(NONE);
  for (let place = 0; place < graph.placeCount; place++) {
    const island = islands.islandOf[place];
    if (island === NONE || search.isClosed(place)) continue;
    if (nearest[island] === NONE || squaredDistance(place) < squaredDistance(nearest[island])) nearest[island] = place;
  }
  return [...nearest].filter((place) => place !== NONE).sort((a, b) => squaredDistance(a) - squaredDistance(b));
}
