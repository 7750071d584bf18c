import { NONE } from '../../graph/graph-fields.ts';
import { Islands } from '../../graph/islands.ts';
import { nearestPlace } from '../../graph/nearest-place.ts';
import type { GraphPatch, PlaceGraph } from '../../graph/place-graph.ts';
import { NO_ZONES, type PackedZones, type Prices, unpackZones, type ZoneMap } from '../../graph/zones.ts';
import type { Task } from '../../task.ts';
import { distance } from '../../vec3.ts';
import { BestFirstSearch } from '../best-first.ts';
import type { DigSite } from '../dig/dig-site.ts';
import { DigSpace } from '../dig/dig-space.ts';
import { Landmarks } from '../landmarks.ts';
import { type ChaseField, floodChaseField } from './chase-field.ts';
import { FastLinks } from './fast-links.ts';
import { routeFoundBy } from './found-route.ts';
import { PlaceSpace, type SpaceExtension } from './place-space.ts';
import { ReversedSpace } from './reversed-space.ts';
import type { DamageLimit, Route, RouteOptions, RouteRequest } from './route.ts';
import { damageAlong } from './route-damage.ts';
import { runsThrough } from './smooth.ts';
import { wayOut } from './way-out.ts';

const EXPANSIONS_A_PAUSE = 5000;
/** Landmarks are built once searches without them have done this share of the work that building takes. */
const LANDMARK_PATIENCE = 0.125;
const LANDMARK_STEPS_A_REQUEST = 3;
/** Open ground has a great many routes of almost equal cost. Taking one up to 2% dearer halves the search. */
const HEURISTIC_WEIGHT = 1.02;
/** The seconds that a point of damage is made to cost are a power of two between these. */
const LIGHTEST_DAMAGE_POWER = -8;
const HEAVIEST_DAMAGE_POWER = 8;

/** One search between two places, at these prices. */
type Attempt = (prices: Prices | undefined) => Task<Route>;

/** Answers route requests on a graph, and keeps what speeds them up in step with edits. */
export class RouteFinder {
  /** Requests take turns, so each one under way has a search of its own. */
  private readonly idleSearches: BestFirstSearch[] = [];
  private knownIslands: Islands | undefined;
  private knownReversed: ReversedSpace | undefined;
  private knownFastLinks: FastLinks | undefined;
  private landmarks: Landmarks | undefined;
  private landmarkWork: Task<void> | undefined;
  private expansionsSinceEdit = 0;
  private zones: ZoneMap = unpackZones(NO_ZONES, 0, 0);

  constructor(
    readonly graph: PlaceGraph,
    private readonly runSpeed: number,
  ) {}

  get islands(): Islands {
    this.knownIslands ??= new Islands(this.graph, this.zones);
    return this.knownIslands;
  }

  private get reversed(): ReversedSpace {
    this.knownReversed ??= new ReversedSpace(this.graph);
    return this.knownReversed;
  }

  /** An edit can open a short cut, which would make the landmarks' bounds too high, so they go too. */
  noticeEdit(patch: GraphPatch | undefined, zones: PackedZones): void {
    this.zones = unpackZones(zones, this.graph.placeCount, this.graph.linkCount);
    this.knownIslands = undefined;
    if (!patch) return;
    this.knownReversed = undefined;
    this.knownFastLinks = undefined;
    this.landmarks = undefined;
    this.landmarkWork = undefined;
    this.expansionsSinceEdit = 0;
  }

  /** The graph as a search towards `goal` sees it. Without `start`, it has no landmarks to sharpen its estimate. */
  spaceTo(goal: number, options: RouteOptions, start?: number, extension?: SpaceExtension): PlaceSpace {
    const { graph, runSpeed, zones } = this;
    this.knownFastLinks ??= new FastLinks(graph, runSpeed);
    // An extension adds ways that the landmarks know nothing of.
    const landmarks = start === undefined || extension ? undefined : this.landmarks?.towards(start, goal);
    const shortcuts = this.knownFastLinks.towards(goal);
    return new PlaceSpace(graph, runSpeed, goal, options, { zones, landmarks, shortcuts, extension });
  }

  route(request: RouteRequest, sites: readonly DigSite[] = []): Task<Route> {
    return this.withSearch((search) => this.findBest(search, request, sites));
  }

  chaseField(goal: number, prices?: Prices): Task<ChaseField> {
    const { graph, zones } = this;
    return this.withSearch((search) =>
      floodChaseField(search, graph, this.reversed.at(zones, prices), this.islands, goal, prices),
    );
  }

  /** They are measured with every door open and at plain prices, so no change of price makes their bounds too high. */
  *buildLandmarks(seed: number): Task<void> {
    this.landmarks = yield* Landmarks.build(new PlaceSpace(this.graph, this.runSpeed, seed), this.reversed, seed);
  }

  private *withSearch<Result>(work: (search: BestFirstSearch) => Task<Result>): Task<Result> {
    const search = this.idleSearches.pop() ?? new BestFirstSearch();
    try {
      return yield* work(search);
    } finally {
      this.idleSearches.push(search);
    }
  }

  /** Tries the goals in the order of their estimates, until none that is left could be cheaper. */
  private *findBest(search: BestFirstSearch, request: RouteRequest, sites: readonly DigSite[]): Task<Route> {
    const { goals, damage, prices } = request;
    const leastCosts = goals.map((goal) =>
      goals.length > 1 ? this.spaceTo(goal, request).estimate(request.start) : 0,
    );
    let best: Route | undefined;
    this.workOnLandmarks(request.start);
    for (const index of [...goals.keys()].sort((a, b) => leastCosts[a] - leastCosts[b])) {
      if (best?.status === 'found' && best.cost <= leastCosts[index]) break;
      const attempt: Attempt = (at) => this.findOrDig(search, { ...request, prices: at }, goals[index], sites);
      const route = yield* damage && prices ? this.findWithin(damage, prices, attempt) : attempt(prices);
      route.goal = index;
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
    const { graph, zones, runSpeed } = this;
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
    goal: number,
    sites: readonly DigSite[],
  ): Task<Route> {
    const { digger, spots } = request;
    if (!digger || sites.length === 0) return yield* this.findOne(search, request, goal);
    for (const hurryTo of [undefined, this.graph.pointOf(goal)]) {
      const space = new DigSpace(this.graph, sites, digger, spots, hurryTo);
      const route = yield* this.findOne(search, request, goal, space);
      if (route.status !== 'unreachable') return route;
      if (!space.isCutShort) break;
    }
    return yield* this.findOne(search, request, goal);
  }

  private *findOne(
    search: BestFirstSearch,
    request: RouteRequest,
    goal: number,
    extension?: SpaceExtension,
  ): Task<Route> {
    const { budget, earlyExit, heuristicWeight = HEURISTIC_WEIGHT, prices } = request;
    const exit = wayOut(this.graph, this.zones, request.start, prices, request.escapePrices);
    const start = exit[exit.length - 1];
    // An extension adds ways that the islands know nothing of.
    const aim = extension ? goal : this.reachableGoal(start, goal, prices);
    const space = this.spaceTo(aim, request, start, extension);
    search.begin(space, start, aim, { budget, earlyExit, heuristicWeight });
    while (search.step(EXPANSIONS_A_PAUSE) === 'searching') yield 0;
    if (!extension) this.expansionsSinceEdit += search.expansions;
    const route = routeFoundBy(search, space, { start, goal, explain: request.explain }, aim);
    if (exit.length > 1) route.steps.splice(0, 1, ...runsThrough(this.graph, exit));
    return route;
  }

  /** Builds them a little with each request, so that no one answer waits for all of it. */
  private workOnLandmarks(seed: number): void {
    const { graph } = this;
    if (this.landmarks || this.expansionsSinceEdit < graph.placeCount * Landmarks.FLOODS * LANDMARK_PATIENCE) return;
    this.landmarkWork ??= this.buildLandmarks(seed);
    for (let step = 0; step < LANDMARK_STEPS_A_REQUEST; step++) this.landmarkWork.next();
  }

  /** The goal if any way leads there, and otherwise the nearest place to which one does. */
  private reachableGoal(start: number, goal: number, prices: Prices | undefined): number {
    const { islandOf } = this.islands;
    const reachable = this.islands.reachableFrom(start, prices);
    if (reachable[islandOf[goal]]) return goal;
    const nearest = nearestPlace(this.graph, this.graph.pointOf(goal), (place) => reachable[islandOf[place]] === 1);
    return nearest === NONE ? start : nearest;
  }
}
