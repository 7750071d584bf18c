import type { Motor } from '../../motor/motor.ts';
import type { Profile } from '../../motor/profile.ts';
import type { GivenLink, LinkSetting } from '../../moves/given-link.ts';
import type { Move } from '../../moves/move.ts';
import { TICK } from '../../time.ts';
import {
  agreement,
  type Bounds,
  directionAcross,
  distance,
  distanceAcross,
  isWithin,
  type Vec3,
  vec3,
} from '../../vec3.ts';
import { type Area, boundsOfArea } from '../../world/area.ts';
import type { Mover } from '../../world/mover.ts';
import { floorUnder } from './carry.ts';
import { Deck } from './deck.ts';
import { FollowedMover } from './followed-mover.ts';
import { findLandings, type Landing } from './landings.ts';

export const RIDE = 'ride';

/** A platform this close to a stop, and this slow in m/s, is at it. One that is eased in and out never quite halts. */
const STOP_TOLERANCE = 0.3;
const BOARDING_SPEED = 1;
/** Unless the user knows better, a ride costs a wait and a round trip at this speed, in m/s. */
const WAIT_SECONDS = 2;
const GUESSED_SPEED = 3;
/** It has stalled after this long at rest between stops. */
const STALL_SECONDS = 4;
/** One that has been seen to go on after a long rest is given this many times as long, up to a limit. */
const PATIENCE_FACTOR = 1.5;
const MOST_PATIENCE_SECONDS = 30;
/** Riders have this long to get off one that has stalled at a stop, before it turns into ground. */
const CLEARING_SECONDS = 3;
/** Those who get off go first, but hold up the others no longer than this. */
const ALIGHTING_SECONDS = 0.3;
/** The room between two riders. */
const ELBOW_ROOM = 0.05;
/** A point from this far below the deck to this far above it means the deck. */
const BELOW_DECK = 0.32;
const ABOVE_DECK = 2.02;
/** Landings whose ways on to the deck agree less than this are on different sides of it. */
const OTHER_SIDE = 0.3;
const SAME_POINT = 0.05;

/** All that is known beforehand of how a platform moves. */
export interface Timetable {
  readonly stops: readonly Vec3[];
  /** What a ride from one stop to the next costs, with the wait for it. */
  readonly seconds: number | undefined;
  /** It has stalled once somebody has waited this long for it to move. */
  readonly patienceSeconds: number;
}

/** A ferry or a lift: where it can be boarded, where it is, and who has room on it. */
export class Platform extends FollowedMover {
  readonly stops: readonly Vec3[];
  readonly deck: Deck;
  readonly shaft: Area;
  /** The ground that agents keep out of just now: the shaft, or only what lies under a deck that is baked. */
  forbidden: Area;
  readonly link: GivenLink;
  /** The bodies that stand on it. */
  readonly aboard = new Set<Motor>();
  /** The spot of the deck that is kept for each rider. */
  readonly claims = new Map<Motor, Vec3>();
  /** The riders who are getting off. */
  readonly alighting = new Set<Motor>();
  /** The agents who stand in the queue for it. */
  readonly queue = new Set<Motor>();
  /** The stop that it is at. */
  stop: number | undefined;
  /** Set on each tick on which somebody is waiting for it to move. */
  isAwaited = false;
  private readonly landings = new Map<Profile, Landing[]>();
  private readonly legSeconds: number | undefined;
  private secondsAtStop = 0;
  private secondsAwaited = 0;
  private secondsStalled = 0;
  private patienceSeconds: number;

  constructor(
    mover: Mover,
    { stops, seconds, patienceSeconds }: Timetable,
    profiles: readonly Profile[],
    perform: Move['perform'],
  ) {
    super(mover);
    this.stops = stops;
    this.legSeconds = seconds;
    this.patienceSeconds = patienceSeconds;
    this.deck = new Deck(mover, profiles);
    this.shaft = this.deck.shaftThrough(stops);
    this.forbidden = this.shaft;
    const regions: Bounds[] = [boundsOfArea(this.shaft)];
    this.link = { move: { name: RIDE, perform }, regions, isEnabled: true, findLinks: (to) => this.findLinks(to) };
  }

  /** False once it is baked as ground, which those who are left on it get off as they can, or is disposed. */
  get isInService(): boolean {
    return !this.mover.isBaked && this.mover.isSolid;
  }

  /** Nobody counts on it any longer, until it moves. */
  get isStalled(): boolean {
    return this.secondsStalled > 0;
  }

  override follow(frameSeconds: number): boolean {
    const { restSeconds } = this;
    if (!super.follow(frameSeconds)) return false;
    if (this.restSeconds > 0) return true;
    const seen = (this.isStalled && this.secondsAwaited > 0 ? restSeconds : this.secondsAwaited) * PATIENCE_FACTOR;
    this.patienceSeconds = Math.max(this.patienceSeconds, Math.min(seen, MOST_PATIENCE_SECONDS));
    this.secondsAwaited = 0;
    this.secondsStalled = 0;
    return true;
  }

  override tick(): void {
    super.tick();
    this.stop = distance(this.velocity, vec3()) < BOARDING_SPEED ? this.stopAtHand : undefined;
    this.secondsAtStop = this.stop === undefined ? 0 : this.secondsAtStop + TICK;
    if (this.isAwaited) this.secondsAwaited += TICK;
    this.isAwaited = false;
    if (!this.isStalled && !this.isOverdue) return;
    this.secondsStalled += TICK;
    // A ride can cross a gap at the dock that the bake would not, so the riders get off first.
    const isClear = this.stop === undefined || this.claims.size + this.alighting.size === 0;
    if (isClear || this.secondsStalled > CLEARING_SECONDS) this.mover.isBaked = true;
  }

  landingsFor(profile: Profile): readonly Landing[] {
    return this.landings.get(profile) ?? [];
  }

  landingAt(profile: Profile, point: Vec3): Landing | undefined {
    return this.landingsFor(profile).find((landing) => distance(landing.point, point) < SAME_POINT);
  }

  /** The point of the deck that a point on it or a little above it means. */
  deckUnder(point: Vec3): Vec3 | undefined {
    if (!this.isInService || !isWithin(this.mover.bounds, point, ABOVE_DECK)) return undefined;
    const y = floorUnder(this.mover.probe, point, BELOW_DECK, ABOVE_DECK);
    return y === undefined ? undefined : vec3(point.x, y, point.z);
  }

  /** Where a body stands that is put at a point on the deck: there, or as near to it as it fits. */
  spotAt(profile: Profile, point: Vec3): Vec3 | undefined {
    const spots = this.deck.spotsFor(profile).map((spot) => this.deck.toWorld(spot));
    const [nearest] = spots.sort((a, b) => distanceAcross(a, point) - distanceAcross(b, point));
    return nearest && distanceAcross(nearest, point) < profile.radius / 2 ? this.deckUnder(point) : nearest;
  }

  /** The spot that a body at a landing may go to now, if any: the farthest in, so that the next need not push past. */
  spotToBoard(motor: Motor, { stop, entry }: Landing, isChasing: boolean): Vec3 | undefined {
    if (stop !== this.stop || (this.alighting.size > 0 && this.secondsAtStop < ALIGHTING_SECONDS)) return undefined;
    return this.freeSpot(motor, entry, (spot) => -distanceAcross(spot, entry), isChasing);
  }

  /**
   * Of the spots that nobody else has, and that a straight run from `from` reaches, the one with the least score.
   * One who is chasing somebody on the deck leaves players no room, or a small lift would be a safe place.
   */
  freeSpot(motor: Motor, from: Vec3, scoreOf: (spot: Vec3) => number, isChasing: boolean): Vec3 | undefined {
    const { deck, claims } = this;
    const standing = isChasing ? [] : [...this.aboard].filter((other) => !claims.has(other));
    const taken = [...claims, ...standing.map((other) => [other, deck.fromWorld(other.body.position)] as const)];
    const isFree = (spot: Vec3): boolean =>
      taken.every(
        ([other, its]) =>
          other === motor || distanceAcross(spot, its) >= motor.profile.radius + other.profile.radius + ELBOW_ROOM,
      );
    const start = deck.toWorld(from);
    return deck
      .spotsFor(motor.profile)
      .filter(isFree)
      .sort((a, b) => scoreOf(a) - scoreOf(b))
      .find((spot) => !this.mover.probe.sweep(motor.shapes.standing, start, deck.toWorld(spot)));
  }

  private get isOverdue(): boolean {
    if (this.secondsAwaited >= this.patienceSeconds) return true;
    return this.hasEverMoved && this.restSeconds >= STALL_SECONDS && this.stopAtHand === undefined;
  }

  private get stopAtHand(): number | undefined {
    const distances = this.stops.map((stop) => distance(stop, this.mover.pose.position));
    const least = Math.min(...distances);
    return least <= STOP_TOLERANCE ? distances.indexOf(least) : undefined;
  }

  private secondsBetween(from: number, to: number): number {
    const { stops, legSeconds } = this;
    // To cross the deck at one stop, an agent has to wait for it to come all the same.
    if (from === to) return WAIT_SECONDS + this.secondsBetween(from, from === 0 ? 1 : from - 1);
    if (legSeconds !== undefined) return legSeconds * Math.abs(to - from);
    return WAIT_SECONDS + (2 * distance(stops[from], stops[to])) / GUESSED_SPEED;
  }

  private findLinks({ context, profile, addLink }: LinkSetting): void {
    const { deck, stops } = this;
    const landings = findLandings({ ...context, profile }, deck, this.shaft, stops);
    this.landings.set(profile, landings);
    const exits = landings.filter(({ isExit }) => isExit);
    // The shaft may cut a corridor in two, and the way on is then over the deck.
    const wayIn = ({ stop, point, entry }: Landing): Vec3 => directionAcross(point, deck.toStop(stops[stop], entry));
    const areOpposite = (a: Landing, b: Landing): boolean => agreement(wayIn(a), wayIn(b)) < OTHER_SIDE;
    for (const from of landings) {
      for (const to of exits.filter((exit) => exit.stop !== from.stop || areOpposite(exit, from))) {
        const via = [deck.toStop(stops[from.stop], from.entry), deck.toStop(stops[to.stop], to.entry)];
        const walk = distance(from.point, via[0]) + distance(from.entry, to.entry) + distance(via[1], to.point);
        const seconds = this.secondsBetween(from.stop, to.stop) + walk / profile.runSpeed;
        addLink({ from: from.place, to: to.place, via, seconds });
      }
    }
  }
}
