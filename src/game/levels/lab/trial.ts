import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { NavigationCells, Path, PathSearch } from 'hotfoot';
import type { Vec3 } from 'hotfoot/math';
import type { Method, Settings } from './lab-case.ts';
import type { Yard } from './yard.ts';

/** What a trial has found. */
export interface Result {
  readonly path: Path;
  readonly expansions: number;
  /** The cells or the hops from the start to the target, before smoothing. */
  readonly hops: number;
  /** In seconds, with penalties. */
  readonly cost: number;
}

/** One method at work on one trip, a step at a time. */
export interface Trial {
  /** Cells expanded, or hops read from the table. */
  readonly stepsTaken: number;
  /** Where the last step was. */
  readonly current: Vec3 | undefined;
  /** Undefined until it has ended. */
  readonly result: Result | undefined;
  /** The open and closed sets as they stand. */
  sets(): { open: Vec3[]; closed: Vec3[] };
  step(count: number): void;
}

export function beginTrial(yard: Yard, settings: Settings, from: Vec3, to: Vec3): Trial {
  const { method } = settings;
  return method === 'waypoints' ? new TableTrial(yard, from, to) : new GridTrial(yard, method, settings, from, to);
}

class GridTrial implements Trial {
  result: Result | undefined;
  private readonly cells: NavigationCells;
  private readonly search: PathSearch;
  private readonly goal: number;

  constructor(yard: Yard, method: Exclude<Method, 'waypoints'>, settings: Settings, from: Vec3, to: Vec3) {
    const { heuristicWeight, earlyExit, diagonals, budget } = settings;
    this.cells = yard.navigation.cells;
    this.goal = yard.cellNear(to);
    const options = { method, heuristicWeight, earlyExit, diagonals, budget };
    this.search = this.cells.search(yard.cellNear(from), this.goal, options);
  }

  get stepsTaken(): number {
    return this.search.expansions;
  }

  get current(): Vec3 | undefined {
    return this.search.current < 0 ? undefined : this.cells.pointOf(this.search.current);
  }

  sets(): { open: Vec3[]; closed: Vec3[] } {
    const pointOf = (cell: number): Vec3 => this.cells.pointOf(cell);
    return { open: this.search.openCells().map(pointOf), closed: this.search.closedCells().map(pointOf) };
  }

  step(count: number): void {
    const { search, goal } = this;
    if (this.result) return;
    search.step(count);
    const { path, expansions } = search;
    if (path) this.result = { path, expansions, hops: search.pathTo(goal).length - 1, cost: search.costOf(goal) };
  }
}

/** The table has no search to step: the route is looked up whole, and each step shows one more of its hops. */
class TableTrial implements Trial {
  stepsTaken = 0;
  result: Result | undefined;
  private answer: Result | undefined;

  constructor(
    private readonly yard: Yard,
    private readonly from: Vec3,
    private readonly to: Vec3,
  ) {}

  get current(): Vec3 | undefined {
    return this.answer?.path.steps[this.stepsTaken - 1]?.to;
  }

  sets(): { open: Vec3[]; closed: Vec3[] } {
    return { open: [], closed: this.answer?.path.steps.slice(0, this.stepsTaken).map(({ to }) => to) ?? [] };
  }

  /** Does nothing while the table is being built. */
  step(count: number): void {
    this.answer ??= this.lookUp();
    if (!this.answer) return;
    this.stepsTaken = Math.min(this.stepsTaken + count, this.answer.hops);
    if (this.stepsTaken === this.answer.hops) this.result = this.answer;
  }

  private lookUp(): Result | undefined {
    const { table, navigation } = this.yard;
    if (!table) return undefined;
    const [from, to] = [this.from, this.to].map(({ x, y, z }) => new Vector3(x, y, z));
    const { status, points, cost } = table.findPath(from, to);
    const { runSpeed } = navigation.profile;
    const steps = points.slice(1).map((point, hop) => ({ move: 'run', from: points[hop], to: point }));
    const length = steps.reduce((sum, step) => sum + Vector3.Distance(step.from, step.to), 0);
    const seconds = length / runSpeed;
    const path: Path = { status: status === 'found' ? status : 'unreachable', steps, points, length, seconds };
    return { path, expansions: 0, hops: steps.length, cost: cost / runSpeed };
  }
}
