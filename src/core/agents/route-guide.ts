import { NONE } from '../graph/graph-fields.ts';
import { RUN, type Step } from '../moves/move.ts';
import { moveNamed } from '../moves/registry.ts';
import type { Location } from '../search/routes/locate.ts';
import { linkOf } from '../search/routes/place-space.ts';
import type { Route, RouteOptions, RouteStatus } from '../search/routes/route.ts';
import { TICK } from '../time.ts';
import {
  along,
  type Bounds,
  clone,
  copy,
  directionAcross,
  distance,
  distanceAcross,
  type Vec3,
  vec3,
} from '../vec3.ts';
import type { PendingRequest } from '../worker/nav-service.ts';
import type { Agent } from './agent.ts';
import type { Guide, Steering } from './guide.ts';
import type { Navigator } from './navigator.ts';
import { PathFollower } from './path-follower.ts';
import { Setbacks } from './setbacks.ts';
import { StallWatch } from './stall-watch.ts';
import { nearestLocation, TargetTracker } from './target-tracker.ts';

/** The least time between two requests. */
const REPLAN_SECONDS = 0.2;
/** A route is planned again when the target has moved this share of its distance from the agent. */
const TARGET_DRIFT = 0.1;
/** A route that ends short of the target is planned again this often, in case a way has opened. */
const RETRY_SECONDS = 1;
/** The size of the spot that routes keep away from, after the agent has run there and got nowhere. */
const SNAG_RADIUS = 1;
/** This close, and with nothing in between, the agent runs straight at the target. */
const DIRECT_DISTANCE = 3;
/** An edit this close to a route may have changed it. */
const EDIT_MARGIN = 1.5;

/** Guides an agent along routes of its own. It has one request in flight, and keeps running while it waits. */
export class RouteGuide implements Guide {
  /** Sent with every request. */
  options: RouteOptions = {};
  /** The answer to the last request. */
  route: Route | undefined;
  readonly follower: PathFollower;
  private readonly tracker: TargetTracker;
  private readonly stallWatch = new StallWatch();
  private readonly plannedFor = vec3();
  /** What `plannedFor` was for the route that it follows. */
  private readonly routedTo = vec3();
  private readonly setbacks = new Setbacks();
  private pending: PendingRequest | undefined;
  private isStale = true;
  private seconds = 0;
  private askedAt = -Infinity;
  private editsWhileAsking: Bounds[] = [];
  /** Where the target was when the agent found that it could get no closer. */
  private blockedAt: Vec3 | undefined;

  constructor(private readonly navigator: Navigator) {
    this.follower = new PathFollower(navigator.runProof);
    this.tracker = new TargetTracker(navigator);
  }

  /** What the last search said; undefined before the first. */
  get status(): RouteStatus | undefined {
    return this.tracker.isOffGrid ? 'off-grid' : this.route?.status;
  }

  /** Asks for a new route soon, as when `options` have changed. */
  replan(): void {
    this.isStale = true;
  }

  steer(agent: Agent, target: Vec3, steering: Steering): void {
    const { follower, tracker } = this;
    const { position } = agent.body;
    this.seconds += TICK;
    tracker.update(target, TICK);
    steering.secondsLeft = this.route ? 0 : Infinity;
    steering.isCutOff = this.status !== 'found';
    const goal = tracker.location;
    if (!goal) return;
    if (this.stallWatch.hasStalled(agent)) this.noticeStall(agent, goal);
    if (this.needsRoute(position, goal)) this.ask(agent, position, goal);

    if (this.canGoStraight(position, goal)) {
      steering.mode = 'stop-at';
      steering.secondsLeft = distanceAcross(position, goal.point) / agent.motor.profile.runSpeed;
      steering.isCutOff = tracker.isOffGrid;
      copy(steering.aim, goal.point);
    } else if (!this.isBlockedFrom(goal)) {
      follower.steer(position, steering);
      if (steering.move && !this.isStillPossible(steering.move)) {
        steering.move = undefined;
        this.dropRoute();
      }
      // The route is out of date, not at its end.
      const isOutOfDate = !follower.current || distance(goal.point, this.routedTo) > DIRECT_DISTANCE;
      if (isOutOfDate && steering.mode !== 'run' && !steering.move) steering.secondsLeft = Infinity;
    }
  }

  /** A move cannot be broken off, so any new route starts where it lands. */
  noticeMoveStart(agent: Agent, step: Step): void {
    this.follower.skipMove();
    const goal = this.tracker.location;
    if (!this.pending || !goal) return;
    this.pending.cancel();
    this.pending = undefined;
    if (moveNamed(step.move)?.baked) this.ask(agent, step.to, goal);
    else this.isStale = true;
  }

  noticeMoveEnd(step: Step, hasSucceeded: boolean): void {
    this.seconds += step.cost;
    if (hasSucceeded) return;
    this.setbacks.rememberFailure(step, this.seconds);
    this.dropRoute();
  }

  noticeChange(changed: Bounds): void {
    this.blockedAt = undefined;
    if (this.pending) this.editsWhileAsking.push(changed);
    if (this.route?.status !== 'found' || this.follower.passes(changed, EDIT_MARGIN)) this.isStale = true;
  }

  reset(): void {
    this.dropRoute();
    this.route = undefined;
    this.blockedAt = undefined;
    this.tracker.reset();
  }

  private dropRoute(): void {
    this.pending?.cancel();
    this.pending = undefined;
    this.follower.follow([]);
    this.isStale = true;
    this.askedAt = -Infinity;
  }

  private noticeStall({ body, steering }: Agent, goal: Location): void {
    const isAtGoalPlace =
      distance(body.position, this.navigator.graph.pointOf(goal.place)) < this.navigator.graph.layout.cellSize;
    if (isAtGoalPlace) {
      this.blockedAt = clone(goal.point);
      return;
    }
    const ahead = along(body.position, directionAcross(body.position, steering.aim), SNAG_RADIUS / 2);
    this.setbacks.rememberSnag({ point: ahead, radius: SNAG_RADIUS }, this.seconds);
    this.isStale = true;
  }

  private isBlockedFrom(goal: Location): boolean {
    return this.blockedAt !== undefined && distance(this.blockedAt, goal.point) < this.navigator.graph.layout.cellSize;
  }

  private canGoStraight(position: Vec3, goal: Location): boolean {
    if (distance(position, goal.point) > DIRECT_DISTANCE || this.isBlockedFrom(goal)) return false;
    return this.navigator.runProof.canRun(position, goal.point);
  }

  private isStillPossible(step: Step): boolean {
    return !moveNamed(step.move)?.baked || linkOf(this.navigator.graph, step) !== NONE;
  }

  private needsRoute(position: Vec3, goal: Location): boolean {
    const waited = this.seconds - this.askedAt;
    if (this.pending || waited < REPLAN_SECONDS) return false;
    if (this.isStale || (this.route?.status !== 'found' && waited > RETRY_SECONDS)) return true;
    const drift = distance(goal.point, this.plannedFor);
    return drift > 0 && (drift > TARGET_DRIFT * distance(position, goal.point) || this.follower.isOnLastRun);
  }

  private ask(agent: Agent, from: Vec3, goal: Location): void {
    const { navigator } = this;
    const start = navigator.locate(from) ?? nearestLocation(navigator, from);
    // After an edit in the middle of a move, the goal's number may be another place's.
    if (agent.target) this.tracker.update(agent.target, 0);
    const { place, point } = this.tracker.location ?? goal;
    if (!start) return;

    copy(this.plannedFor, point);
    this.isStale = false;
    this.askedAt = this.seconds;
    this.editsWhileAsking = [];
    const request = { ...this.setbacks.addTo(this.options, this.seconds), start: start.place, goal: place };
    this.pending = navigator.service.call('routes', 'route', request, (route) => this.receive(route));
  }

  /** A route that an edit has overtaken is followed all the same, or steady editing would starve the agent. */
  private receive(answer: Route): void {
    const { follower } = this;
    const route = { ...answer, steps: answer.steps.map(withOwnPoints) };
    this.pending = undefined;
    this.route = route;
    copy(this.routedTo, this.plannedFor);
    follower.follow(route.status === 'found' ? [...route.steps, lastRun(route, this.plannedFor)] : route.steps);
    this.isStale = this.editsWhileAsking.some((changed) => follower.passes(changed, EDIT_MARGIN));
  }
}

/** Points from the worker are shaped unlike those from `vec3`, and code that meets both kinds allocates. */
function withOwnPoints(step: Step): Step {
  return { ...step, from: clone(step.from), to: clone(step.to), via: step.via.map(clone) };
}

/** From the last standing place to the very point. */
function lastRun({ steps }: Route, target: Vec3): Step {
  return { move: RUN, from: steps[steps.length - 1].to, to: clone(target), via: [], cost: 0, turn: 0 };
}
