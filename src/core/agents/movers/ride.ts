import type { MoveRun, Step } from '../../moves/move.ts';
import { SURE_FOOTED } from '../../moves/parts/run-to.ts';
import { TICK } from '../../time.ts';
import { along, clone, directionAcross, distance, distanceAcross, lerp, set, type Vec3, vec3 } from '../../vec3.ts';
import type { Avoidance, Neighbour } from '../avoidance/avoidance.ts';
import type { Journey } from '../journey.ts';
import { RESTART_DISTANCE } from '../steering.ts';
import { floorUnder } from './carry.ts';
import { chooseExit } from './choose-exit.ts';
import { highestHop, type Landing, WIDEST_GAP } from './landings.ts';
import type { Platform } from './platform.ts';

/** What a ride needs of its agent. */
export interface Rider extends Neighbour {
  readonly journey: Journey;
  readonly stopDistance: number;
  readonly givesWay: boolean;
  status: string;
}

/** Getting on or off is given up after this long. */
const MOST_CROSSING_SECONDS = 4;
const AT_SPOT = 0.05;
const AT_LANDING = 0.4;
/** This close to its spot a rider no longer gives way, or it would never come to rest between its neighbours. */
const NEAR_SPOT = 0.5;
/** How far ahead it looks for the edge of a gap, and how far past the other edge it sets foot. */
const LOOK_AHEAD = 0.12;
const FOOTHOLD = 0.15;
/** It thinks again about where to get off when a target has moved this far, but no more often than this. */
const TARGET_DRIFT = 1;
const RETHINK_SECONDS = 0.5;

/**
 * One agent's time on a platform: it gets on, keeps to a spot of the deck, and gets off where that suits its target.
 * It may also begin on the deck, for an agent that has been put or pushed there.
 */
export class Ride {
  private exit: Landing | undefined;
  private chosenFor: { goals: Vec3[]; version: number } | undefined;
  private seconds = 0;
  /** The platform has left before it was off. It waits by the exit, and runs next time. */
  private isHurried = false;
  private thoughtAt = -Infinity;

  constructor(
    private readonly rider: Rider,
    private readonly platform: Platform,
    private readonly avoidance: Avoidance,
  ) {}

  *perform(step: Step): MoveRun {
    const { rider, platform } = this;
    const { motor } = rider;
    const start = platform.landingAt(motor.profile, step.from);
    this.exit = platform.landingAt(motor.profile, step.to);
    if (this.exit && this.exit !== start) this.noteChoice();
    // Riders queue behind nobody: each has a spot to go to.
    rider.steering.reset();
    rider.steering.secondsLeft = -Infinity;
    motor.keepsToGround = true;
    try {
      if (start && !this.isAboard) yield* this.board(start);
      while (this.isAboard && platform.isInService) {
        const exit = this.exitHere();
        if (exit) yield* this.alight(exit);
        else yield* this.keepToSpot();
      }
      return true;
    } finally {
      platform.claims.delete(motor);
      platform.alighting.delete(motor);
    }
  }

  private get isAboard(): boolean {
    return this.platform.aboard.has(this.rider.motor);
  }

  /** Where its target is, if that stands on the deck. */
  private get quarry(): Vec3 | undefined {
    return this.rider.journey.targets.find((target) => target.platform === this.platform)?.point;
  }

  private *board(landing: Landing): Generator<void> {
    const { platform } = this;
    const { motor } = this.rider;
    const spot = platform.spotToBoard(motor, landing, this.quarry !== undefined);
    if (!spot) return;
    platform.claims.set(motor, spot);
    const deadline = this.seconds + MOST_CROSSING_SECONDS;
    while (!this.isAboard && platform.isInService && platform.stop === landing.stop && this.seconds < deadline) {
      yield* this.stride(() => platform.deck.toWorld(landing.entry));
    }
  }

  private *alight(exit: Landing): Generator<void> {
    const { rider, platform } = this;
    const { motor, body } = rider;
    rider.status = 'moving';
    platform.alighting.add(motor);
    const deadline = this.seconds + MOST_CROSSING_SECONDS;
    do {
      // It keeps its spot until it is off, since the platform may leave first.
      if (!this.isAboard) platform.claims.delete(motor);
      // The landing is proven only from its entry.
      const entry = platform.deck.toWorld(exit.entry);
      const isLinedUp = distanceAcross(body.position, exit.point) <= distanceAcross(entry, exit.point) + FOOTHOLD;
      const isDirect =
        !this.isAboard || isLinedUp || rider.journey.navigator.context.standing.canRun(body.position, exit.point);
      yield* this.stride(() => (isDirect ? exit.point : entry));
    } while (
      this.seconds < deadline &&
      (this.isAboard ? platform.stop === exit.stop : distanceAcross(body.position, exit.point) > AT_LANDING)
    );
    platform.alighting.delete(motor);
    if (!this.isAboard) return;
    this.isHurried = true;
    this.claimSpotNear(exit.entry);
  }

  /** `wanted` is a point of the deck. On one that is overfull, it stays where it is. */
  private claimSpotNear(wanted: Vec3): void {
    const { platform } = this;
    const { motor, body } = this.rider;
    const here = platform.deck.fromWorld(body.position);
    const spot = platform.freeSpot(motor, here, (each) => distanceAcross(each, wanted), this.quarry !== undefined);
    platform.claims.set(motor, spot ?? platform.claims.get(motor) ?? here);
  }

  private *keepToSpot(): Generator<void> {
    const { rider, platform, quarry } = this;
    const { deck, claims } = platform;
    const { motor, body, journey } = rider;
    const here = deck.fromWorld(body.position);
    const isWithin = (metres: number): boolean =>
      quarry !== undefined && distanceAcross(body.position, quarry) <= metres + RESTART_DISTANCE;
    if (quarry && !isWithin(rider.stopDistance) && this.mayRethink()) this.claimSpotNear(deck.fromWorld(quarry));
    if (!claims.has(motor)) this.claimSpotNear(here);
    const spot = (): Vec3 => deck.toWorld(claims.get(motor) ?? here);
    const isAtSpot = distanceAcross(body.position, spot()) <= AT_SPOT;
    // A target that is an agent has a spot of its own, and the next one to that is as near as can be.
    const isBeside = isWithin(rider.stopDistance) || (isAtSpot && isWithin(2 * motor.profile.radius));
    if (quarry) rider.status = isBeside ? 'arrived' : isAtSpot ? 'waiting' : 'moving';
    else rider.status = journey.targets.length > 0 || this.exit ? 'moving' : 'idle';
    platform.isAwaited ||= !quarry && rider.status === 'moving';
    if (!isAtSpot) return yield* this.stride(spot);
    motor.run(0, 0, SURE_FOOTED);
    this.seconds += TICK;
    yield;
  }

  private exitHere(): Landing | undefined {
    const { platform } = this;
    const { journey } = this.rider;
    const { stop } = platform;
    for (const target of journey.targets) target.update(0);
    if (stop === undefined || this.quarry) return undefined;
    if (journey.targets.length > 0 && this.isChoiceStale && this.mayRethink()) {
      this.exit = chooseExit(journey, platform, stop);
      if (this.exit) this.noteChoice();
    }
    const isSure = journey.targets.length === 0 || !this.isChoiceStale;
    return isSure && this.exit?.stop === stop ? this.exit : undefined;
  }

  private get isChoiceStale(): boolean {
    const { targets, navigator } = this.rider.journey;
    const { goals = [], version } = this.chosenFor ?? {};
    if (version !== navigator.version || goals.length !== targets.length) return true;
    return targets.some(({ point }, index) => distance(point, goals[index]) > TARGET_DRIFT);
  }

  private noteChoice(): void {
    const { targets, navigator } = this.rider.journey;
    const goals = this.quarry ? [] : targets.map(({ point }) => clone(point));
    this.chosenFor = { goals, version: navigator.version };
  }

  private mayRethink(): boolean {
    if (this.seconds - this.thoughtAt < RETHINK_SECONDS) return false;
    this.thoughtAt = this.seconds;
    return true;
  }

  /** One tick towards a point, or the few that it takes to cross the gap or the sill between the deck and the dock. */
  private *stride(aim: () => Vec3): Generator<void> {
    const { rider } = this;
    const { motor, body } = rider;
    const metres = distanceAcross(body.position, aim());
    const ahead = directionAcross(body.position, aim());
    const foothold = body.grounded && metres > LOOK_AHEAD ? this.footholdAcross(ahead, metres) : undefined;
    if (foothold) return yield* this.cross(foothold);
    const speed = motor.profile.runSpeed * (this.isHurried ? 1 : rider.pace);
    const wish = along(vec3(), ahead, Math.min(speed, metres / TICK));
    const givesWay = rider.givesWay && !this.isHurried && this.platform.stop !== undefined;
    if (givesWay && metres > NEAR_SPOT) this.avoidance.adjust(rider, wish);
    motor.run(wish.x, wish.z, SURE_FOOTED);
    this.seconds += TICK;
    yield;
  }

  /** Where to set foot, if the floor just ahead is missing or too high for a step. */
  private footholdAcross(ahead: Vec3, metresToAim: number): Vec3 | undefined {
    const { probe, profile, body } = this.rider.motor;
    const hop = highestHop(profile) + FOOTHOLD;
    const floorAt = (metres: number): Vec3 | undefined => {
      const point = along(body.position, ahead, metres);
      const y = floorUnder(probe, point, hop, hop);
      return y === undefined ? undefined : vec3(point.x, y, point.z);
    };
    const riseTo = (floor: Vec3 | undefined): number => (floor?.y ?? -Infinity) - body.position.y;
    const sill = floorAt(Math.min(metresToAim, profile.radius + LOOK_AHEAD));
    if (riseTo(sill) > profile.stepHeight) return sill;
    if (riseTo(floorAt(LOOK_AHEAD)) >= -profile.stepHeight) return undefined;
    for (let metres = LOOK_AHEAD; metres < Math.min(metresToAim, WIDEST_GAP + 4 * FOOTHOLD); metres += LOOK_AHEAD) {
      const beyond = floorAt(metres) && floorAt(metres + FOOTHOLD);
      if (beyond) return beyond;
    }
    return undefined;
  }

  /** If the way is cut off in mid-stride, it goes back to where it set out. */
  private *cross(foothold: Vec3): Generator<void> {
    const { motor, body } = this.rider;
    const state = Math.abs(foothold.y - body.position.y) > motor.profile.stepHeight ? 'jump' : 'run';
    const start = this.pinned(clone(body.position));
    if (!(yield* this.pullTo(this.pinned(foothold), state))) yield* this.pullTo(start, state);
    // The pull may have been far faster than a run, to catch up with the deck.
    if (this.platform.stop === undefined) set(body.velocity, 0, 0, 0);
    motor.release();
    yield;
  }

  /** The deck may leave in mid-stride, and a point that is on it goes along. */
  private pinned(point: Vec3): () => Vec3 {
    const { platform } = this;
    const deckY = platform.deckUnder(point)?.y ?? -Infinity;
    const onDeck = platform.deck.fromWorld(point);
    return Math.abs(deckY - point.y) < AT_SPOT ? () => platform.deck.toWorld(onDeck) : () => point;
  }

  /** Up first, and then across. It does not yield after its last tick. */
  private *pullTo(goal: () => Vec3, state: string): MoveRun {
    const { motor, body } = this.rider;
    const { position } = body;
    const { stepHeight, runSpeed } = motor.profile;
    for (const deadline = this.seconds + MOST_CROSSING_SECONDS; this.seconds < deadline; this.seconds += TICK) {
      const { x, y, z } = goal();
      const isRising = y - position.y > stepHeight / 2;
      const end = isRising ? vec3(position.x, y, position.z) : vec3(x, Math.max(y, position.y), z);
      const stride = (runSpeed + distance(this.platform.velocity, vec3())) * TICK;
      const share = Math.min(1, stride / (distance(position, end) || 1));
      if (!motor.pull(lerp(vec3(), position, end, share), state)) return false;
      if (share === 1 && !isRising) return true;
      yield;
    }
    return false;
  }
}
