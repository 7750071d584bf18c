import type { Task } from '../../task.ts';
import { distanceAcross } from '../../vec3.ts';
import type { BestFirstSearch } from '../best-first.ts';
import { Corridor } from '../coarse/corridor.ts';
import { GateSpace } from '../coarse/gate-space.ts';
import { routeAlong, routeFoundBy } from './found-route.ts';
import type { GraphIndex } from './graph-index.ts';
import { costOfLine } from './line.ts';
import type { PlaceSpace } from './place-space.ts';
import type { Route } from './route.ts';
import { type Ends, OPEN_TURN, pointOfEnd, runStep } from './smooth.ts';

/** Open ground has a great many routes of almost equal cost. Taking one up to 2% dearer halves the search. */
export const HEURISTIC_WEIGHT = 1.02;
/** Ways through gates cost a little more than the bounds say, so their estimates are raised to match. */
const GATE_WEIGHT = 1.03;
/** A trip of fewer cells than this is searched cell by cell, since the way round by a gate would show. */
const SHORT_TRIP_CELLS = 16;
/** In a graph of more places than this, a search that has grown long starts again in a corridor. */
const LARGE_GRAPH = 50_000;
const LONG_SEARCH = 5000;
/** Expansions of the coarse graph. Some of them have to choose a part's gates first. */
const GATES_A_PAUSE = 50;

/** One straight run, if that is open and no route could be much cheaper. */
export function straightRoute(space: PlaceSpace, { start, goal, startPoint, goalPoint }: Ends): Route | undefined {
  const { graph, runSpeed } = space;
  const from = pointOfEnd(space, start, startPoint);
  const to = pointOfEnd(space, goal, goalPoint);
  const cost = costOfLine(space, start, goal, from, to);
  if (cost === Infinity) return undefined;
  const metres = distanceAcross(from, to);
  // Estimates are between the middles of wide places.
  const least = space.estimate(start) + (metres - distanceAcross(graph.pointOf(start), graph.pointOf(goal))) / runSpeed;
  if (cost > least * HEURISTIC_WEIGHT) return undefined;
  const steps = [runStep(from, from, 0, OPEN_TURN)];
  if (metres > 0) steps.push(runStep(from, to, cost, Math.min(OPEN_TURN, metres / 2)));
  return { status: 'found', steps, cost, goal: 0, search: { expansions: 0 } };
}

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
  const isLong = space.estimate(start) * space.runSpeed > SHORT_TRIP_CELLS * graph.layout.cellSize;
  if (index.landmarks && isLong && space.isPlain) {
    const coarse = new GateSpace(space, index.gates, index.zones, aim, true);
    search.begin(coarse, start, aim, { heuristicWeight: GATE_WEIGHT });
    yield* search.run(GATES_A_PAUSE);
    if (search.status === 'found') {
      const route = routeAlong(space, coarse.trailOf(search), ends, search.expansions);
      // Smoothing has taken out most of the kinks at the gates.
      route.cost = route.steps.reduce((sum, { cost }) => sum + cost, 0);
      return route;
    }
  }

  const budget = graph.placeCount > LARGE_GRAPH ? LONG_SEARCH : Infinity;
  search.begin(space, start, aim, { heuristicWeight: HEURISTIC_WEIGHT, budget });
  yield* search.run();
  if (search.status !== 'out-of-budget') return routeFoundBy(search, space, ends, aim);

  search.begin(new GateSpace(space, index.gates, index.zones, aim, false), start, aim, {
    heuristicWeight: GATE_WEIGHT,
  });
  yield* search.run(GATES_A_PAUSE);
  const spent = budget + search.expansions;
  search.begin(new Corridor(space, [start, ...search.pathTo(aim)]), start, aim, { heuristicWeight: HEURISTIC_WEIGHT });
  yield* search.run();
  const route = routeFoundBy(search, space, ends, aim);
  route.search.expansions += spent;
  return route;
}
