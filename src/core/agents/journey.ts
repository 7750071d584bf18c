import type { Body } from '../motor/body.ts';
import type { Step } from '../moves/move.ts';
import type { Location } from '../search/routes/locate.ts';
import type { Route, RouteOptions, SearchReport } from '../search/routes/route.ts';
import { type Bounds, copy, distance, type Vec3 } from '../vec3.ts';
import type { Traveller } from './navigator/features.ts';
import type { Navigator } from './navigator/navigator.ts';
import { PathFollower, type Rest } from './path-follower.ts';
import { Setbacks } from './setbacks.ts';
import { TargetTracker } from './target-tracker.ts';

/** What a planner has worked out. */
export interface Plan {
  readonly status: Route['status'];
  readonly steps: Step[];
  /** What is left after the steps, if they are only the next stretch. */
  readonly rest?: Rest;
  /** The position, among the journey's targets, of the one that it is for, and where that one was. */
  readonly target: number;
  readonly goal: Vec3;
  /** Of the navigator that it was made on. */
  readonly version: number;
}

/** Turns one agent's start and targets into steps: by a search of its own, a crowd's field, or a waypoint table. */
export interface Planner {
  /** For drawing: what its last search went through. */
  readonly lastSearch?: SearchReport;
  /** It has asked for a plan, which is yet to come. */
  readonly isPlanning?: boolean;
  /** It has new figures for many agents. They take them up in the same tick, or their turns in a queue would not agree. */
  readonly hasNews?: boolean;
  /** Called each time that the agent steers. It hands the journey a new plan whenever one is due and ready. */
  update(journey: Journey): void;
  /** All the steps that are left, where its plans hold only the next stretch. */
  stepsAhead?(journey: Journey): Step[];
  /** A move cannot be broken off, so any new plan has to start where it lands. */
  noticeMoveStart?(journey: Journey, step: Step): void;
  noticeStall?(): void;
  noticeChange?(changed: Bounds): void;
  /** Cancels what it has asked for. */
  reset(): void;
}

/** An edit this close to a route may have changed it. */
const EDIT_MARGIN = 1.5;

/** One agent's targets, what it wishes of its routes, and the plan that it follows. */
export class Journey {
  readonly traveller: { -readonly [Key in keyof Traveller]: Traveller[Key] } = {
    areaCosts: {},
    damageBudget: Infinity,
    pace: 1,
  };
  /** Sent with every request. */
  options: RouteOptions = {};
  targets: readonly TargetTracker[] = [];
  plan: Plan | undefined;
  /** The plan may no longer be the best. The planner turns this off when it sets about a new one. */
  isStale = true;
  /** Many agents take turns at replacing their plans, so that a change of the world does not hold up a frame. */
  mayReplan = true;
  /** The time that it has been under way. */
  seconds = 0;
  readonly follower: PathFollower;
  readonly setbacks = new Setbacks();
  private ownsTargets = true;
  private fullBudget = Infinity;

  constructor(
    readonly navigator: Navigator,
    readonly body: Body,
    private activePlanner: Planner,
  ) {
    this.follower = new PathFollower(navigator.profile, (from, to) => navigator.canCut(from, to, this.traveller));
  }

  get planner(): Planner {
    return this.activePlanner;
  }

  set planner(planner: Planner) {
    this.reset();
    this.activePlanner = planner;
  }

  /** The position of the target that it is going for: the nearest, until a plan has chosen. */
  get targetIndex(): number {
    const { plan, targets, body } = this;
    if (targets.length < 2) return 0;
    if (plan) return plan.target;
    const distances = targets.map(({ point }) => distance(point, body.position));
    return distances.indexOf(Math.min(...distances));
  }

  get target(): TargetTracker | undefined {
    return this.targets[this.targetIndex];
  }

  /** The most damage for the whole way to a target. The traveller's budget is what is left of it. */
  get damageBudget(): number {
    return this.fullBudget;
  }

  set damageBudget(points: number) {
    this.fullBudget = points;
    this.traveller.damageBudget = points;
  }

  spend(damage: number): void {
    this.traveller.damageBudget = Math.max(0, this.traveller.damageBudget - damage);
  }

  renewBudget(): void {
    this.traveller.damageBudget = this.fullBudget;
  }

  /** May be called on every tick. As many points as before are taken for the same targets, moved. */
  setTargets(points: readonly Vec3[]): void {
    const { navigator, traveller, targets } = this;
    if (this.ownsTargets && points.length === targets.length) {
      for (let index = 0; index < points.length; index++) copy(targets[index].point, points[index]);
      return;
    }
    this.ownsTargets = true;
    this.targets = points.map((point) => new TargetTracker(navigator, traveller, point));
    this.reset();
  }

  /** For targets that somebody else keeps track of. */
  shareTargets(targets: readonly TargetTracker[]): void {
    this.ownsTargets = false;
    this.targets = targets;
    this.reset();
  }

  /** Call each time that it steers, with the seconds since the last. */
  update(seconds: number): void {
    const { targets } = this;
    this.seconds += seconds;
    for (let index = 0; this.ownsTargets && index < targets.length; index++)
      targets[index].update(seconds, this.mayReplan);
    this.planner.update(this);
  }

  /** The standing place from which a body at this point sets out. */
  startAt(point: Vec3): Location | undefined {
    return this.navigator.locate(point, this.traveller) ?? this.navigator.nearestLocation(point);
  }

  /** The options for a search, with what has lately gone wrong. */
  searchOptions(): RouteOptions {
    const { options, setbacks, seconds } = this;
    return {
      ...options,
      avoid: setbacks.failedMoves(seconds),
      spots: [...(options.spots ?? []), ...setbacks.snagSpots(seconds)],
    };
  }

  follow(plan: Plan): void {
    this.plan = plan;
    this.follower.follow(plan.steps, plan.rest);
  }

  /** Asks for a new plan soon. It keeps to the old one meanwhile. */
  replan(): void {
    this.isStale = true;
  }

  noticeChange(changed: Bounds): void {
    this.planner.noticeChange?.(changed);
    if (this.plan?.status !== 'found' || this.passes(changed)) this.replan();
  }

  passes(changed: Bounds): boolean {
    return this.follower.passes(changed, EDIT_MARGIN + this.navigator.profile.radius);
  }

  /** Forgets the plan, and stands until there is a new one. */
  reset(): void {
    this.planner.reset();
    this.plan = undefined;
    this.isStale = true;
    this.follower.follow([]);
    if (this.ownsTargets) for (const target of this.targets) target.forget();
  }
}
