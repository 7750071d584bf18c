import type { Task } from '../../task.ts';
import type { BestFirstSearch } from '../best-first.ts';
import { Corridor } from '../coarse/corridor.ts';
import { RoughSpace } from '../coarse/rough-space.ts';
import { TableSpace } from '../coarse/table-space.ts';
import { routeAlong, routeFoundBy } from './found-route.ts';
import type { GraphIndex } from './graph-index.ts';
import type { PlaceSpace } from './place-space.ts';
import type { Route } from './route.ts';
import type { Ends } from './smooth.ts';

/** Open ground has a great many routes of almost equal cost. Taking one up to 2% dearer halves the search. */
export const HEURISTIC_WEIGHT = 1.02;
/** Gates side by side are almost as good as each other. A rough way matters even less, since it is searched again. */
const TABLE_WEIGHT = 1.03;
const ROUGH_WEIGHT = 1.1;
/** The way round by a gate would show in a trip of fewer cells than this, so it gets a short search of the places first. */
const SHORT_TRIP_CELLS = 24;
const SHORT_SEARCH = 150;
/** In a graph of more places than this, a search that has grown long starts again in a corridor. */
const LARGE_GRAPH = 50_000;
const LONG_SEARCH = 5000;
/** Expansions of the coarse graph. Some of them have to choose a part's gates first. */
const GATES_A_PAUSE = 50;

/** A route to `aim`, which can be reached, by whichever search is the quickest for it. */
export function* searchQuickly(
  search: BestFirstSearch,
  index: GraphIndex,
  space: PlaceSpace,
  ends: Ends,
  aim: number,
): Task<Route> {
  const { graph } = space;
  const { start } = ends;
  // The table knows no way between two places of one part but by leaving it.
  const isApart = index.table?.parts.idOf[start] !== index.table?.parts.idOf[aim];
  const table = space.isPlain && isApart ? index.table : undefined;
  const isShort = space.estimate(start) * space.runSpeed < SHORT_TRIP_CELLS * graph.layout.cellSize;
  let budget = graph.placeCount > LARGE_GRAPH ? LONG_SEARCH : Infinity;
  if (table) budget = isShort ? SHORT_SEARCH : 0;
  if (budget > 0) {
    search.begin(space, start, aim, { heuristicWeight: HEURISTIC_WEIGHT, budget });
    yield* search.run();
    if (search.status !== 'out-of-budget') return routeFoundBy(search, space, ends, aim);
  }
  if (!table) return yield* searchInCorridor(search, index, space, ends, aim);

  const coarse = new TableSpace(table, space, start, aim);
  search.begin(coarse, coarse.startNode, coarse.goalNode, { heuristicWeight: TABLE_WEIGHT });
  while (search.step(GATES_A_PAUSE) === 'searching') yield 0;
  if (search.status !== 'found') return yield* searchInCorridor(search, index, space, ends, aim);
  const route = routeAlong(space, coarse.trailOf(search), ends, budget + search.expansions);
  // Smoothing has taken out most of the kinks at the gates.
  route.cost = route.steps.reduce((sum, { cost }) => sum + cost, 0);
  return route;
}

function* searchInCorridor(
  search: BestFirstSearch,
  index: GraphIndex,
  space: PlaceSpace,
  ends: Ends,
  aim: number,
): Task<Route> {
  const { start } = ends;
  search.begin(new RoughSpace(space, index.gates, index.zones, aim), start, aim, { heuristicWeight: ROUGH_WEIGHT });
  yield* search.run(GATES_A_PAUSE);
  const spent = LONG_SEARCH + search.expansions;
  search.begin(new Corridor(space, [start, ...search.pathTo(aim)]), start, aim, { heuristicWeight: HEURISTIC_WEIGHT });
  yield* search.run();
  const route = routeFoundBy(search, space, ends, aim);
  route.search.expansions += spent;
  return route;
}
