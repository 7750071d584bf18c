import { NONE } from '../graph/graph-fields.ts';
import type { Motor } from '../motor/motor.ts';
import { DIG, strikeAt } from '../moves/dig.ts';
import type { Move, MoveRun, Step } from '../moves/move.ts';
import { SURE_FOOTED } from '../moves/parts/run-to.ts';
import { TICK } from '../time.ts';
import { along, clone, copy, directionAcross, set, type Vec3, vec3 } from '../vec3.ts';
import { Blows } from '../world/breakable.ts';
import type { Door } from '../world/door.ts';
import { Approach } from './approach.ts';
import type { Avoidance, Neighbour } from './avoidance/avoidance.ts';
import { Impatience } from './avoidance/impatience.ts';
import { Turns } from './avoidance/turns.ts';
import { BodyController } from './body-controller.ts';
import { doorAhead, exitFromDoors, isToBreak, pointToStrike } from './doorways.ts';
import { ESCAPE, escapeFrom, LONGEST_ESCAPE_SECONDS, TrapWatch } from './escape.ts';
import { Journey, type Plan, type Planner } from './journey.ts';
import { Boarding, openRide } from './movers/boarding.ts';
import { Detour } from './movers/detour.ts';
import type { Navigator } from './navigator/navigator.ts';
import { StallWatch } from './setbacks.ts';
import { Steering } from './steering.ts';
import { canKeepCourse, isJostledIntoArea, metresToStop, wishToReachAim } from './wish.ts';

/** `waiting` is waiting its turn, or for a door; `unreachable` is standing as near as it can get. */
export type AgentStatus = 'idle' | 'moving' | 'waiting' | 'arrived' | 'unreachable';

/** A baked move is given up after this many times its expected length, and a second. */
const DEADLINE_FACTOR = 2;
const DEADLINE_SECONDS = 1;
/** After a given link has failed, the agent waits this long before it tries one again. */
const RETRY_SECONDS = 1;
/** The size of the spot that routes keep away from, after the agent has run there and got nowhere. */
const SNAG_RADIUS = 1;
/** An agent that gets nowhere, with no ground of the bake within this many metres, has left the level. */
const STRANDED_DISTANCE = 4;

/** A body that follows the steps of any planner: it runs, gives way to others, and performs the moves on its way. */
export class Agent extends BodyController implements Neighbour {
  readonly journey: Journey;
  readonly steering = new Steering();
  readonly impatience = new Impatience();
  status: AgentStatus = 'idle';
  /** It stops this many metres from the target. */
  stopDistance = 0.1;
  /** When false it ignores the other agents, though they still avoid it: for the one whom they chase. */
  givesWay = true;
  /** The move under way. */
  move: Step | undefined;
  /** The last move that failed, until somebody takes note of it. */
  failedMove: Step | undefined;
  /** The shut door before which it waits. */
  awaitedDoor: Door | undefined;
  row = NONE;
  hasNews = true;
  /** Its last wish holds until it is time to steer again. */
  private keepsCourse = false;
  private ticksSinceSteering = 0;
  private readonly approach: Approach;
  private readonly boarding: Boarding;
  private readonly detour: Detour;
  private readonly stallWatch = new StallWatch();
  private readonly turns = new Turns();
  private readonly trapWatch = new TrapWatch();
  private moveRun: MoveRun | undefined;
  private secondsToDeadline = 0;
  private retryAt = 0;
  /** At the door that it is breaking. */
  private blows: Blows | undefined;
  private planOfLastDig: Plan | undefined;
  private readonly wish = vec3();

  constructor(
    motor: Motor,
    readonly navigator: Navigator,
    planner: Planner,
  ) {
    super(motor);
    motor.knownGround = navigator.ground;
    this.journey = new Journey(navigator, this.body, planner);
    this.approach = new Approach(this.journey);
    this.boarding = new Boarding(motor, this.journey);
    this.detour = new Detour(motor, this.journey);
  }

  get moveName(): string | undefined {
    return this.blows ? DIG : this.move?.move;
  }

  /** The share of its run speed at which it runs. Moves keep their own speed. */
  get pace(): number {
    return this.journey.traveller.pace;
  }

  set pace(share: number) {
    this.journey.traveller.pace = share;
  }

  /** Where the target that it is going for is. */
  get target(): Readonly<Vec3> | undefined {
    return this.journey.target?.point;
  }

  /** May be called on every tick. Without a target the agent finishes its move and stands. */
  setTarget(target: Vec3 | undefined): void {
    this.journey.setTargets(target ? [target] : []);
  }

  /** Forgets how the last journey ended, so that the next one's end is news. */
  beginAnew(): void {
    this.status = 'idle';
    this.keepsCourse = false;
    this.approach.reset();
    this.turns.reset();
    this.journey.reset();
  }

  interrupt(): void {
    this.moveRun?.return(false);
    this.move = undefined;
    this.moveRun = undefined;
    this.awaitedDoor = undefined;
    this.boarding.leaveQueue();
    this.blows = undefined;
    this.beginAnew();
  }

  tick(avoidance: Avoidance): void {
    const { motor, journey, wish } = this;
    if (this.damage > 0) journey.spend(this.damage);
    const keepsCourse = this.keepsCourse && motor.isOnKnownGround && !avoidance.cadence.isTimeToSteer(this.row);
    if (keepsCourse && !journey.planner.hasNews) {
      this.ticksSinceSteering++;
      motor.run(wish.x * this.areaSpeed, wish.z * this.areaSpeed);
    } else {
      this.act(avoidance);
      avoidance.notice(this);
    }
  }

  private act(avoidance: Avoidance): void {
    const { body, motor, steering, journey } = this;
    const ticks = this.ticksSinceSteering + 1;
    this.ticksSinceSteering = 0;
    this.keepsCourse = false;
    this.hasNews = true;
    if (this.continueForced() || this.continueMove()) return;
    const { blows } = this;
    this.blows = undefined;
    if (!motor.hasFooting) {
      motor.run(body.velocity.x, body.velocity.z);
      return;
    }
    this.boarding.leaveQueue();
    if (this.rideOn()) return;
    journey.mayReplan = avoidance.cadence.isTimeToReplan(this.row);
    this.steer(ticks);
    // Steering may have begun an escape.
    if (this.continueMove()) return;
    const isItsTurn = this.turns.check(this, this.navigator, avoidance);
    motor.keepsToGround = !this.isPerched;
    if (
      isItsTurn &&
      steering.move &&
      !(this.givesWay && avoidance.isTaken(this, steering.move)) &&
      this.startMove(steering.move)
    )
      return;
    if (!this.breakDoor(blows)) this.run(avoidance, ticks);
  }

  /** Says whether it has used this tick on the door in its way. It decides anew each tick, so a new route stops it. */
  private breakDoor(lastBlows: Blows | undefined): boolean {
    const { awaitedDoor: door, motor } = this;
    if (!door || !isToBreak(door, motor.profile)) return false;
    this.blows = lastBlows?.target === door ? lastBlows : new Blows(door, motor.profile.digRate);
    this.awaitedDoor = undefined;
    this.status = 'moving';
    strikeAt(motor, this.blows, pointToStrike(door, motor));
    return true;
  }

  private steer(ticks: number): void {
    const { body, motor, steering, journey, navigator } = this;
    const speedShare = this.pace * body.surface.speed * this.areaSpeed;
    if (this.stallWatch.hasStalled(body, this.status === 'moving' && body.state !== DIG, speedShare, ticks))
      this.noticeStall();
    steering.reset();
    this.awaitedDoor = undefined;
    if (journey.targets.length > 0) {
      journey.update(ticks * TICK);
      this.approach.steer(steering, this.stopDistance, this.isAtRest, ticks);
    }
    const { doors, platforms } = navigator.features;
    if (doors.length + platforms.length === 0) return;
    this.boarding.steer(steering, this.stopDistance);
    const exit = exitFromDoors(navigator, motor) ?? this.boarding.exitFromShafts();
    if (exit) {
      steering.reset();
      steering.mode = 'run';
      steering.isTight = true;
      copy(steering.aim, exit);
    } else if (steering.mode !== 'stand' && !steering.move) {
      this.awaitedDoor = doorAhead(navigator, motor, steering.aim);
    }
  }

  /** An agent that finds itself on a deck rides, however it got there. Says whether that used this tick. */
  private rideOn(): boolean {
    const platform = this.boarding.platformUnderfoot;
    if (!platform) return false;
    this.journey.reset();
    return this.perform(platform.link.move, openRide(this.body.position), true);
  }

  private noticeStall(): void {
    const { journey, navigator } = this;
    const { position } = this.body;
    if (this.trapWatch.isTrapped(navigator, position, journey.seconds)) this.beginEscape();
    if (this.approach.noticeStall()) return;
    const ahead = along(position, directionAcross(position, this.steering.aim), SNAG_RADIUS / 2);
    journey.setbacks.rememberSnag({ point: ahead, radius: SNAG_RADIUS }, journey.seconds);
    journey.planner.noticeStall?.();
    journey.replan();
    const isOnMover = navigator.features.isNearMover(position, navigator.profile.height);
    if (!isOnMover && !navigator.nearestLocation(position, STRANDED_DISTANCE + navigator.profile.maxDrop)) this.lose();
  }

  private beginEscape(): void {
    const from = clone(this.body.position);
    this.move = { move: ESCAPE, from, to: from, via: [], cost: 0, turn: 0 };
    this.moveRun = escapeFrom(this.motor, this.navigator, this.target);
    this.secondsToDeadline = LONGEST_ESCAPE_SECONDS;
  }

  private run(avoidance: Avoidance, ticks: number): void {
    const { steering, wish, journey } = this;
    const isGoing = wishToReachAim(this, wish);
    const { x, z } = wish;
    this.impatience.update(this.body.position, steering, ticks * TICK);
    const isHeldUp = this.givesWay && avoidance.adjust(this, wish);
    if ((wish.x !== x || wish.z !== z) && isJostledIntoArea(journey, wish))
      set(wish, isHeldUp ? 0 : x, 0, isHeldUp ? 0 : z);
    const isBlocked = this.navigator.features.obstacles.length > 0 && this.detour.adjust(wish, metresToStop(this));
    if (steering.move || this.isAwaiting || this.turns.isMakingWay || (isGoing && (isHeldUp || isBlocked)))
      this.status = 'waiting';
    else if (isGoing) this.status = 'moving';
    else this.status = this.ending ?? 'idle';
    if (this.status === 'arrived') this.journey.renewBudget();
    this.keepsCourse = !isBlocked && !this.turns.isMakingWay && canKeepCourse(this, journey, wish);
    this.motor.run(wish.x * this.areaSpeed, wish.z * this.areaSpeed, steering.isTight ? SURE_FOOTED : 1);
  }

  /** A change that is still being baked may open a way, so it is too early to give up. */
  private get ending(): AgentStatus | undefined {
    const { ending } = this.steering;
    const isNews = ending === 'unreachable' && this.status !== 'unreachable';
    return isNews && this.navigator.features.pendingChanges.length > 0 ? 'waiting' : ending;
  }

  get isAwaiting(): boolean {
    return this.awaitedDoor !== undefined || this.boarding.isQueueing;
  }

  get isUnderWay(): boolean {
    return this.status === 'moving';
  }

  get isAtRest(): boolean {
    return this.status === 'arrived' || this.status === 'unreachable';
  }

  /** Its way begins below it, and it gets nowhere: it has landed on something too small to be on the grid. */
  private get isPerched(): boolean {
    const { body, steering, motor } = this;
    const { stepHeight } = motor.profile;
    if (steering.move) return body.position.y - steering.move.from.y > stepHeight;
    const isStalled = this.status === 'moving' && body.state === 'idle' && steering.mode !== 'stand';
    return isStalled && body.position.y - steering.aim.y > stepHeight / 2;
  }

  /** Says whether the move has begun, and used this tick. */
  private startMove(step: Step): boolean {
    const { journey } = this;
    const platform = this.boarding.platformOf(step);
    if (platform) return this.boarding.boardOrQueue(platform, step) && this.perform(platform.link.move, step, true);
    const possible = this.navigator.possibleMove(step, journey.traveller);
    if (!possible) {
      this.steering.reset();
      journey.reset();
      return false;
    }
    this.awaitedDoor = possible.shutDoor;
    if (possible.shutDoor || (possible.isGiven && journey.seconds < this.retryAt)) return false;
    if (step.move === DIG) {
      // One dig leads straight into the next, so without a pause it would tunnel on to where its target once was.
      if (journey.plan === this.planOfLastDig && journey.planner.isPlanning) return false;
      this.planOfLastDig = journey.plan;
    }
    return this.perform(possible.move, step, possible.isGiven);
  }

  private perform(move: Move, step: Step, isGiven: boolean): boolean {
    const { journey } = this;
    this.move = step;
    this.status = 'moving';
    this.moveRun = move.perform(this.motor, step);
    const secondsAllowed = step.cost * DEADLINE_FACTOR + DEADLINE_SECONDS + (move.patienceSeconds ?? 0);
    this.secondsToDeadline = isGiven ? Infinity : secondsAllowed;
    journey.follower.skipMove();
    journey.planner.noticeMoveStart?.(journey, step);
    return this.continueMove();
  }

  /** Says whether the move used this tick. */
  private continueMove(): boolean {
    const { move, moveRun, journey } = this;
    if (!move || !moveRun) return false;
    this.secondsToDeadline -= TICK;
    const tick = this.secondsToDeadline > 0 ? moveRun.next() : moveRun.return(false);
    if (!tick.done) return true;
    this.move = undefined;
    this.moveRun = undefined;
    this.motor.wantsLow = false;
    journey.seconds += move.cost;
    // Nobody has proven where a given link or an escape leaves the body.
    const isGiven = this.secondsToDeadline === Infinity;
    if (isGiven || !tick.value || move.move === ESCAPE) journey.reset();
    if (tick.value) return false;
    this.failedMove = move;
    this.retryAt = journey.seconds + RETRY_SECONDS;
    journey.setbacks.rememberFailure(move, journey.seconds);
    return false;
  }
}
