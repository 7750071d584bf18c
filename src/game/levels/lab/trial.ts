// @ts-nocheck
import type { Vec3 } from 'hotfoot/math';
import { RUN, type Step } from '../../../core/moves/move.ts';
import { BestFirstSearch } from '../../../core/search/best-first.ts';
import { BreadthFirstSearch } from '../../../core/search/breadth-first.ts';
import { explain, routeFoundBy } from '../../../core/search/routes/found-route.ts';
import { PlaceSpace } from '../../../core/search/routes/place-space.ts';
import type { Route, RouteRequest, SearchReport } from '../../../core/search/routes/route.ts';
import { NO_NODE, type SteppedSearch } from '../../../core/search/stepped-search.ts';
import type { Settings } from './lab-case.ts';
import type { Yard } from './yard.ts';

/** One method at work on one trip, a step at a time. */
export interface Trial {
  /** Cells expanded, or hops read from the table. */
  readonly stepsTaken: number;
  /** Where the last step was. */
  readonly current: Vec3 | undefined;
  /** Undefined until it has ended. */
  readonly route: Route | undefined;
  /** The cells or the hops from the start to the route's end, before smoothing. */
  readonly hops: number;
  /** The open and closed sets as they stand. */
  report(): SearchReport;
  step(count: number): void;
}

export function beginTrial(yard: Yard, settings: Settings, from: Vec3, to: Vec3): Trial {
  return settings.method === 'waypoints' ? new TableTrial(yard, from, to) : new GridTrial(yard, settings, from, to);
}

/** The planner's own search and smoothing, less the landmarks and islands by which it skips work. */
class GridTrial implements Trial {
  private readonly search: SteppedSearch;
  private readonly space: PlaceSpace;
  private readonly request: RouteRequest;
  route: Route | undefined;

  constructor(yard: Yard, { method, heuristicWeight, earlyExit, diagonals, budget }: Settings, from: Vec3, to: Vec3) {
    const { graph, profile } = yard.navigator;
    const [start, goal] = [yard.placeNear(from), yard.placeNear(to)];
    const weight = method === 'a-star' ? heuristicWeight : 0;
    this.request = { start, goal, earlyExit, diagonals, budget, heuristicWeight: weight };
    this.space = new PlaceSpace(graph, profile.runSpeed, goal, this.request);
    this.search = method === 'breadth-first' ? new BreadthFirstSearch() : new BestFirstSearch();
    this.search.begin(this.space, start, goal, this.request);
  }

  get stepsTaken(): number {
    return this.search.expansions;
  }

  get current(): Vec3 | undefined {
    return this.search.current === NO_NODE ? undefined : this.space.pointOf(this.search.current);
  }

  get hops(): number {
    return this.search.pathTo(this.request.goal).length - 1;
  }

  report(): SearchReport {
    return explain(this.search, this.space);
  }

  step(count: number): void {
    if (this.route || this.search.step(count) === 'searching') return;
    this.route = routeFoundBy(this.search, this.space, this.request);
  }
}

/** How many metres before a waypoint the turn begins. Placement leaves about a body's radius around one. */
const TURN = 0.15;

/** The table has no search to step: the route is looked up whole, and each step shows one more of its hops. */
class TableTrial implements Trial {
  stepsTaken = 0;
  route: Route | undefined;
  private answer: Route | undefined;

  constructor(
    private readonly yard: Yard,
    private readonly from: Vec3,
    private readonly to: Vec3,
  ) {}

  get current(): Vec3 | undefined {
    return this.answer?.steps[this.stepsTaken - 1]?.to;
  }

  get hops(): number {
    return this.answer?.steps.length ?? 0;
  }

  report(): SearchReport {
    const passed = this.answer?.steps.slice(0, this.stepsTaken) ?? [];
    const closed = Float32Array.from(passed.flatMap(({ to }) => [to.x, to.y, to.z]));
    return { expansions: 0, open: new Float32Array(0), closed };
  }

  /** Does nothing while the table is being built. */
  step(count: number): void {
    this.answer ??= this.lookUp();
    if (!this.answer) return;
    this.stepsTaken = Math.min(this.stepsTaken + count, this.hops);
    if (this.stepsTaken === this.hops) this.route = this.answer;
  }

  private lookUp(): Route | undefined {
    const network = this.yard.waypoints;
    if (!network) return undefined;
    const [start, goal] = [this.from, this.to].map((point) => network.placeFor(point) ?? point);
    const found = network.findRoute(start, [goal]);
    const search = { expansions: 0 };
    if (found.status !== 'found') return { status: 'unreachable', steps: [], cost: 0, search };
    const { runSpeed } = network.profile;
    const steps = found.steps.map(({ point, cost }, hop): Step => {
      const from = found.steps[hop - 1]?.point ?? start;
      return { move: RUN, from, to: point, via: [], cost: cost / runSpeed, turn: TURN };
    });
    return { status: 'found', steps, cost: found.cost / runSpeed, search };
  }
}
