import { NONE } from '../../graph/graph-fields.ts';
import type { Islands } from '../../graph/islands.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { Task } from '../../task.ts';
import { type BestFirstSearch, NO_NODE } from '../best-first.ts';
import type { ReversedSpace } from './reversed-space.ts';

const EXPANSIONS_A_PAUSE = 10_000;
/** Costs from here up belong to places from which the goal cannot be reached. */
export const CUT_OFF_COST = 2000;

/**
 * The seconds from every place to the goal, by one search backwards. Going downhill in this field is a best route.
 * Where the goal cannot be reached, downhill leads to the reachable place nearest to it.
 */
export function* floodChaseField(
  search: BestFirstSearch,
  graph: PlaceGraph,
  reversed: ReversedSpace,
  islands: Islands,
  goal: number,
): Task<Float32Array> {
  search.begin(reversed, goal, NO_NODE, { heuristicWeight: 0 });
  while (search.step(EXPANSIONS_A_PAUSE) === 'searching') yield 0;

  // Each flood starts above the last, so that no drop leads downhill to ground that is farther from the goal.
  let startCost = CUT_OFF_COST;
  for (const place of nearestOfEachCutOffIsland(search, graph, islands, goal)) {
    if (search.isClosed(place)) continue;
    search.addStart(place, startCost);
    while (search.step(EXPANSIONS_A_PAUSE) === 'searching') yield 0;
    startCost = search.costOf(search.current);
  }
  const field = new Float32Array(graph.placeCount);
  for (let place = 0; place < field.length; place++) field[place] = search.costOf(place);
  return field;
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
