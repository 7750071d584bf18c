import { NONE } from '../graph/graph-fields.ts';
import type { Location } from '../search/routes/locate.ts';
import { clone, copy, distance, distanceAcross, set, type Vec3, vec3 } from '../vec3.ts';
import type { Journey, Plan } from './journey.ts';
import { RESTART_DISTANCE, type Steering, speedToBrake } from './steering.ts';
import type { TargetTracker } from './target-tracker.ts';

/** This close, and with nothing in between, an agent runs straight at its target. */
const DIRECT_DISTANCE = 3;
/** That is proven again after this many ticks, or when the target has moved this many metres. */
const DIRECT_CHECK_TICKS = 6;
const DIRECT_CHECK_METRES = 0.5;
/** An agent that stops more than this beyond its own width from the target needs only to see it. */
const ARM_LENGTH = 1;

const eye = vec3();
const mark = vec3();

/** Steers an agent along its plan and over the last metres to its target, and alone decides how the journey ends. */
export class Approach {
  private isDirect = false;
  private ticksToCheck = 0;
  private readonly checkedGoal = vec3();
  private checkedVersion = NONE;
  /** Where the target was when the agent found that it could get no closer. */
  private blockedAt: Vec3 | undefined;
  private blockedVersion = NONE;

  constructor(private readonly journey: Journey) {}

  /** `ticks` have passed since it last steered. */
  steer(steering: Steering, range: number, isAtRest: boolean, ticks: number): void {
    const { target, plan, follower, body, navigator } = this.journey;
    const goal = target?.location;
    if (!target || !goal) return;
    const isRanged = range > 2 * navigator.profile.radius + ARM_LENGTH;
    // The way to a target on a deck leads right up to the landing.
    const stopDistance = target.platform ? navigator.profile.radius : range;
    const ending = target.isOffGrid ? 'unreachable' : 'arrived';
    const isClose = isBeside(body.position, goal.point, stopDistance + RESTART_DISTANCE);
    steering.isCutOff = target.isOffGrid;
    if (this.isBlockedFrom(goal)) {
      steering.secondsLeft = 0;
      steering.ending = ending;
    } else if (this.canGoStraight(goal, ticks)) {
      steering.mode = 'stop-at';
      steering.secondsLeft = distanceAcross(body.position, goal.point) / navigator.profile.runSpeed;
      steering.ending = isClose ? ending : undefined;
      copy(steering.aim, goal.point);
    } else if (plan) {
      steering.isCutOff ||= plan.status !== 'found';
      follower.steer(body.position, steering, isRanged ? 0 : stopDistance);
      const isAtEnd = follower.isWithin(body.position, stopDistance + RESTART_DISTANCE);
      if (isAtEnd && plan.status === 'found') steering.ending = isClose ? ending : undefined;
      else if (isAtEnd && this.isStillCutOff(plan, goal, isAtRest)) steering.ending = 'unreachable';
    }
    if (isRanged) this.keepRange(steering, target, range + (isAtRest ? RESTART_DISTANCE : 0));
  }

  /** Says whether the stall is the end of the way: the target stands where the body does not quite fit. */
  noticeStall(): boolean {
    const { target, body, navigator } = this.journey;
    const goal = target?.location;
    const { graph } = navigator;
    if (!goal || distance(body.position, graph.pointNear(goal.place, goal.point)) >= graph.layout.cellSize)
      return false;
    this.blockedAt = clone(goal.point);
    this.blockedVersion = navigator.version;
    return true;
  }

  reset(): void {
    this.blockedAt = undefined;
    this.ticksToCheck = 0;
  }

  private isBlockedFrom(goal: Location): boolean {
    const { navigator, body } = this.journey;
    if (!this.blockedAt || this.blockedVersion !== navigator.version) return false;
    const isStillThere = distance(body.position, goal.point) < DIRECT_DISTANCE;
    return isStillThere && distance(this.blockedAt, goal.point) < navigator.graph.layout.cellSize;
  }

  private canGoStraight({ point }: Location, ticks: number): boolean {
    const { navigator, body, traveller, mayReplan } = this.journey;
    if (distance(body.position, point) > DIRECT_DISTANCE) {
      this.ticksToCheck = 0;
      return false;
    }
    const isCurrent =
      (this.checkedVersion === navigator.version || !mayReplan) &&
      distance(point, this.checkedGoal) < DIRECT_CHECK_METRES;
    this.ticksToCheck -= ticks;
    if (this.ticksToCheck >= 0 && isCurrent) return this.isDirect;
    this.ticksToCheck = DIRECT_CHECK_TICKS;
    this.checkedVersion = navigator.version;
    copy(this.checkedGoal, point);
    this.isDirect = navigator.canCut(body.position, point, traveller);
    return this.isDirect;
  }

  /** The plan may be older than the change that opened a way, or than the target's last move. */
  private isStillCutOff(plan: Plan, goal: Location, isAtRest: boolean): boolean {
    const { navigator, traveller, body, mayReplan } = this.journey;
    if (plan.version === navigator.version && distance(plan.goal, goal.point) <= DIRECT_DISTANCE) return true;
    if (!mayReplan) return isAtRest;
    const start = this.journey.startAt(body.position);
    return !start || !navigator.connects(start.place, goal.place, traveller);
  }

  /** Brakes so as to stand `range` metres from a target that is in sight. */
  private keepRange(steering: Steering, target: TargetTracker, range: number): void {
    const { navigator, body } = this.journey;
    const { profile, probe } = navigator;
    const point = target.isOffGrid || target.platform || !target.location ? target.point : target.location.point;
    const toGo = distance(body.position, point) - range;
    const topSpeed = speedToBrake(profile.acceleration, toGo);
    const chest = profile.height / 2;
    const { x, y, z } = body.position;
    const isInRange = toGo <= 0;
    const isInSight =
      (isInRange || topSpeed < profile.runSpeed) &&
      !probe.ray(set(eye, x, y + chest, z), set(mark, point.x, point.y + chest, point.z));
    if (!isInSight) {
      if (steering.ending === 'arrived' && !target.platform) steering.ending = undefined;
      return;
    }
    steering.topSpeed = Math.min(steering.topSpeed, topSpeed);
    if (!isInRange) return;
    steering.mode = 'stand';
    steering.move = undefined;
    steering.isCutOff = false;
    steering.ending = 'arrived';
  }
}

/** Within `metres` across, and no farther up or down than a slope could put it. */
function isBeside(feet: Vec3, point: Vec3, metres: number): boolean {
  return distanceAcross(feet, point) <= metres && Math.abs(feet.y - point.y) <= metres + ARM_LENGTH / 2;
}
