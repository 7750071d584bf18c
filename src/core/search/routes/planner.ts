import { NONE } from '../../graph/graph-fields.ts';
import { Islands } from '../../graph/islands.ts';
import { nearestPlace } from '../../graph/nearest-place.ts';
import type { GraphPatch, PlaceGraph } from '../../graph/place-graph.ts';
import type { Task } from '../../task.ts';
import { BestFirstSearch } from '../best-first.ts';
import { Landmarks } from '../landmarks.ts';
import { floodChaseField } from './chase-field.ts';
import { routeFoundBy } from './found-route.ts';
import { PlaceSpace, type SpaceExtension } from './place-space.ts';
import { ReversedSpace } from './reversed-space.ts';
import type { Route, RouteRequest } from './route.ts';

const EXPANSIONS_A_PAUSE = 5000;
/** Landmarks are built once searches without them have done this share of the work that building takes. */
const LANDMARK_PATIENCE = 0.125;
const LANDMARK_STEPS_A_REQUEST = 3;
/** Open ground has a great many routes of almost equal cost. Taking one up to 2% dearer halves the search. */
const HEURISTIC_WEIGHT = 1.02;

/** Answers route requests on a graph, and keeps what speeds them up in step with edits. */
export class Planner {
  /** Requests take turns, so each one under way has a search of its own. */
  private readonly idleSearches: BestFirstSearch[] = [];
  private knownIslands: Islands | undefined;
  private knownReversed: ReversedSpace | undefined;
  private landmarks: Landmarks | undefined;
  private landmarkWork: Task<Landmarks> | undefined;
  private expansionsSinceEdit = 0;

  constructor(
    readonly graph: PlaceGraph,
    private readonly runSpeed: number,
  ) {}

  private get islands(): Islands {
    this.knownIslands ??= new Islands(this.graph);
    return this.knownIslands;
  }

  private get reversed(): ReversedSpace {
    this.knownReversed ??= new ReversedSpace(this.graph);
    return this.knownReversed;
  }

  /** An edit can open a short cut, which would make the landmarks' bounds too high, so they go too. */
  apply(patch: GraphPatch): void {
    this.graph.apply(patch);
    this.knownIslands = undefined;
    this.knownReversed = undefined;
    this.landmarks = undefined;
    this.landmarkWork = undefined;
    this.expansionsSinceEdit = 0;
  }

  *buildLandmarks(seed: number): Task<Landmarks> {
    this.landmarks = yield* Landmarks.build(new PlaceSpace(this.graph, this.runSpeed, seed), this.reversed, seed);
    return this.landmarks;
  }

  route(request: RouteRequest, extension?: SpaceExtension): Task<Route> {
    return this.withSearch((search) => this.findRoute(search, request, extension));
  }

  private *withSearch<Result>(work: (search: BestFirstSearch) => Task<Result>): Task<Result> {
    const search = this.idleSearches.pop() ?? new BestFirstSearch();
    try {
      return yield* work(search);
    } finally {
      this.idleSearches.push(search);
    }
  }

  private *findRoute(search: BestFirstSearch, request: RouteRequest, extension?: SpaceExtension): Task<Route> {
    const { graph } = this;
    const { start, budget, earlyExit, heuristicWeight = HEURISTIC_WEIGHT } = request;
    this.workOnLandmarks(start);

    // An extension adds ways that the islands and the landmarks know nothing of.
    const goal = extension ? request.goal : this.reachableGoal(request);
    const space = new PlaceSpace(
      graph,
      this.runSpeed,
      goal,
      request,
      extension ? undefined : this.landmarks?.towards(start, goal),
      extension,
    );
    search.begin(space, start, goal, { budget, earlyExit, heuristicWeight });
    while (search.step(EXPANSIONS_A_PAUSE) === 'searching') yield 0;
    if (!extension) this.expansionsSinceEdit += search.expansions;

    return routeFoundBy(search, space, request, goal);
  }

  chaseField(goal: number): Task<Float32Array> {
    return this.withSearch((search) => floodChaseField(search, this.graph, this.reversed, this.islands, goal));
  }

  /** Builds them a little with each request, so that no one answer waits for all of it. */
  private workOnLandmarks(seed: number): void {
    if (this.landmarks || this.expansionsSinceEdit < this.graph.placeCount * Landmarks.FLOODS * LANDMARK_PATIENCE)
      return;
    this.landmarkWork ??= this.buildLandmarks(seed);
    for (let step = 0; step < LANDMARK_STEPS_A_REQUEST; step++) this.landmarkWork.next();
  }

  /** The goal if any way leads there, and otherwise the nearest place to which one does. */
  private reachableGoal({ start, goal }: RouteRequest): number {
    const { islandOf } = this.islands;
    const reachable = this.islands.reachableFrom(start);
    if (reachable[islandOf[goal]]) return goal;
    const nearest = nearestPlace(this.graph, this.graph.pointOf(goal), (place) => reachable[islandOf[place]] === 1);
    return nearest === NONE ? start : nearest;
  }
}
