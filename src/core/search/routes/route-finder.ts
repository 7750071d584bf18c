import { NONE } from '../../graph/graph-fields.ts';
import type { Islands } from '../../graph/islands.ts';
import { nearestPlace } from '../../graph/nearest-place.ts';
import type { GraphPatch, PlaceGraph } from '../../graph/place-graph.ts';
import type { PackedZones, Prices } from '../../graph/zones.ts';
import type { Task } from '../../task.ts';
import { distance } from '../../vec3.ts';
import { BestFirstSearch } from '../best-first.ts';
import type { BucketSearch } from '../bucket-search.ts';
import type { DigSite } from '../dig/dig-site.ts';
import { DigSpace } from '../dig/dig-space.ts';
import { type ChaseField, floodChaseField } from './chase-field.ts';
import { explain, routeFoundBy } from './found-route.ts';
import { GraphIndex } from './graph-index.ts';
import { PlaceSpace, type SpaceExtension } from './place-space.ts';
import type { DamageLimit, Route, RouteOptions, RouteRequest } from './route.ts';
import { damageAlong } from './route-damage.ts';
import { type Ends, runsThrough } from './smooth.ts';
import { straightRoute } from './straight-route.ts';
import { HEURISTIC_WEIGHT, searchQuickly } from './trip-search.ts';
import { wayOut } from './way-out.ts';

/** The seconds that a point of damage is made to cost are a power of two between these. */
const LIGHTEST_DAMAGE_POWER = -8;
const HEAVIEST_DAMAGE_POWER = 8;

/** One search between two places, at these prices. */
type Attempt = (prices: Prices | undefined) => Task<Route>;

/** Answers route requests on a graph. */
export class RouteFinder {
  readonly index: GraphIndex;
  /** Requests take turns, so each one under way has a search of its own. */
  private readonly idleSearches: BestFirstSearch[] = [];
  private readonly idleFloods: BucketSearch[] = [];

  constructor(
    readonly graph: PlaceGraph,
    private readonly runSpeed: number,
  ) {
    this.index = new GraphIndex(graph, runSpeed);
  }

  get islands(): Islands {
    return this.index.islands;
  }

  /** Call once the graph has the patch. Without one, only the zones have changed. */
  noticeEdit(patch: GraphPatch | undefined, zones: PackedZones): void {
    this.index.noticeEdit(patch, zones);
  }

  /** The graph as a search towards `goal` sees it. */
  spaceTo(goal: number, options: RouteOptions, extension?: SpaceExtension): PlaceSpace {
    const { graph, runSpeed, index } = this;
    const shortcuts = index.fastLinks.towards(goal);
    return new PlaceSpace(graph, runSpeed, goal, options, { zones: index.zones, shortcuts, extension });
  }

  *route(request: RouteRequest, sites: readonly DigSite[] = []): Task<Route> {
    if (this.index.isWorthPreparing) yield* this.index.prepareFurther();
    const search = this.idleSearches.pop() ?? new BestFirstSearch();
    const isSimple = request.goals.length === 1 && !request.damage && !request.digger;
    try {
      return yield* isSimple ? this.findOne(search, request, 0) : this.findBest(search, request, sites);
    } finally {
      this.idleSearches.push(search);
    }
  }

  *chaseField(goal: number, prices?: Prices): Task<ChaseField> {
    const { graph, index } = this;
    yield* index.refresh();
    const search = this.idleFloods.pop() ?? index.newFlood();
    try {
      return yield* floodChaseField(search, graph, index.reversed.at(index.zones, prices), index.islands, goal, prices);
    } finally {
      this.idleFloods.push(search);
    }
  }

  /** Tries the goals in the order of their estimates, until none that is left could be cheaper. */
  private *findBest(search: BestFirstSearch, request: RouteRequest, sites: readonly DigSite[]): Task<Route> {
    const { goals, damage, prices } = request;
    const leastCosts = goals.map((goal) =>
      goals.length > 1 ? this.spaceTo(goal, request).estimate(request.start) : 0,
    );
    let best: Route | undefined;
    for (const choice of [...goals.keys()].sort((a, b) => leastCosts[a] - leastCosts[b])) {
      if (best?.status === 'found' && best.cost <= leastCosts[choice]) break;
      const attempt: Attempt = (at) => this.findOrDig(search, { ...request, prices: at }, choice, sites);
      const route = yield* damage && prices ? this.findWithin(damage, prices, attempt) : attempt(prices);
      route.goal = choice;
      if (!best || this.isBetter(route, best, goals)) best = route;
    }
    if (!best) throw new Error('A route needs a goal.');
    return best;
  }

  private isBetter(route: Route, rival: Route, goals: readonly number[]): boolean {
    const gapOf = ({ steps, goal }: Route): number =>
      distance(steps[steps.length - 1].to, this.graph.pointOf(goals[goal]));
    if (route.status === 'found') return rival.status !== 'found' || route.cost < rival.cost;
    return rival.status !== 'found' && gapOf(route) < gapOf(rival);
  }

  /**
   * Makes damage cost time, and finds by bisection the lowest rate at which the best route keeps to the budget. That
   * takes a few plain searches, where keeping every trade-off at every place would take far more.
   */
  private *findWithin(limit: DamageLimit, prices: Prices, attempt: Attempt): Task<Route> {
    const { graph, runSpeed } = this;
    const { zones } = this.index;
    const damageOf = ({ steps }: Route): number => damageAlong(graph, zones, runSpeed, steps, limit);
    const weighted = (weight: number): Prices =>
      prices.map((price, zone) => (limit.rates[zone] > 0 ? price + (weight * limit.rates[zone]) / limit.pace : price));
    const fastest = yield* attempt(prices);
    if (damageOf(fastest) <= limit.budget) return fastest;
    let [low, high] = [LIGHTEST_DAMAGE_POWER, HEAVIEST_DAMAGE_POWER];
    let best = yield* attempt(weighted(2 ** high));
    if (damageOf(best) > limit.budget) return yield* attempt(weighted(Infinity));
    while (high - low > 1) {
      const middle = (low + high) / 2;
      const route = yield* attempt(weighted(2 ** middle));
      if (damageOf(route) > limit.budget) low = middle;
      else [high, best] = [middle, route];
    }
    return { ...best, cost: Math.max(fastest.cost, best.cost - 2 ** high * damageOf(best)) };
  }

  /** Where the best dig is too long a search, any will do. Nothing is dug for a goal that digging does not reach. */
  private *findOrDig(
    search: BestFirstSearch,
    request: RouteRequest,
    choice: number,
    sites: readonly DigSite[],
  ): Task<Route> {
    const { digger, spots, goals } = request;
    if (!digger || sites.length === 0) return yield* this.findOne(search, request, choice);
    for (const hurryTo of [undefined, this.graph.pointOf(goals[choice])]) {
      const space = new DigSpace(this.graph, sites, digger, spots, hurryTo);
      const route = yield* this.findOne(search, request, choice, space);
      if (route.status !== 'unreachable') return route;
      if (!space.isCutShort) break;
    }
    return yield* this.findOne(search, request, choice);
  }

  /** `choice` is a position among the request's goals. */
  private *findOne(
    search: BestFirstSearch,
    request: RouteRequest,
    choice: number,
    extension?: SpaceExtension,
  ): Task<Route> {
    const { graph, index } = this;
    const { budget, earlyExit, heuristicWeight = HEURISTIC_WEIGHT, prices, startPoint } = request;
    const exit = wayOut(graph, index.zones, request.start, prices, request.escapePrices);
    const start = exit[exit.length - 1];
    const goal = request.goals[choice];
    const ends: Ends = { start, goal, startPoint, goalPoint: request.goalPoints?.[choice] };
    const isFree = !extension && leavesSearchFree(request);
    let space = this.spaceTo(goal, request, extension);
    let route = isFree ? straightRoute(space, ends) : undefined;
    if (!route) {
      if (!index.isFresh) yield* index.refresh();
      // An extension adds ways that the islands know nothing of.
      const aim = extension ? goal : this.reachableGoal(ends, prices);
      if (aim !== goal) space = this.spaceTo(aim, request);
      if (isFree) {
        route = yield* searchQuickly(search, index, space, ends, aim);
      } else {
        search.begin(space, start, aim, { budget, earlyExit, heuristicWeight });
        yield* search.run();
        route = routeFoundBy(search, space, ends, aim);
        if (request.explain) route.search = explain(search, space);
      }
    }
    if (!extension) index.noticeSearch(start, route.search.expansions);
    if (exit.length > 1) route.steps.splice(0, 1, ...runsThrough(graph, exit));
    return route;
  }

  /** The goal if any way leads there, and otherwise the nearest place to which one does. */
  private reachableGoal({ start, goal, goalPoint }: Ends, prices: Prices | undefined): number {
    const { graph, islands } = this;
    const reachable = islands.reachableFrom(start, prices);
    if (reachable[islands.of(goal)]) return goal;
    const target = goalPoint ? graph.pointNear(goal, goalPoint) : graph.pointOf(goal);
    const nearest = nearestPlace(graph, target, (place) => reachable[islands.of(place)] === 1);
    return nearest === NONE ? start : nearest;
  }
}

/** A request that says how to search, or wants to see the search, gets plain A* over the places. */
function leavesSearchFree({
  budget = Infinity,
  earlyExit,
  heuristicWeight,
  diagonals,
  explain,
}: RouteOptions): boolean {
  return budget === Infinity && heuristicWeight === undefined && earlyExit !== false && diagonals !== false && !explain;
}
