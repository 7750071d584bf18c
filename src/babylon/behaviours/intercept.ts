import { NONE } from '../../core/graph/graph-fields.ts';
import { Flood } from '../../core/search/routes/flood.ts';
import { TICK } from '../../core/time.ts';
import { clone, copy, distance, length2d, type Vec3, vec3 } from '../../core/vec3.ts';
import type { Behaviour, BehaviourRun } from '../navigation/bodies/behaviour.ts';
import type { NavigationAgent } from '../navigation/bodies/navigation-agent.ts';
import { TrackedTarget } from '../navigation/bodies/tracked-target.ts';
import type { Navigation } from '../navigation/navigation.ts';
import type { Target } from '../navigation/options.ts';
import { floodFrom, locationOf, samePlace, type Walker, walkerOf, walkerOfTarget } from './ground.ts';
import { arcOf, type Motion, type Track, tracksOf } from './tracks.ts';

/** The target's velocity is measured over this many ticks, and its ways are worked out anew as often. */
const SAMPLE_TICKS = 15;
const SAMPLES_A_ROUND = 3;
/** How many seconds of running are looked ahead. */
const HORIZON = 8;
/** Slower than this, in m/s, a target stands; faster than this, it has been teleported. */
const STANDING = 1;
const TELEPORTED = 40;
/** A turn that changes by more than this between two samples, in radians a second, is a corner and not a curve. */
const STEADY_TURN = 0.3;
/** This close, in metres, an agent goes straight at the target, and this close to its post it has got there. */
const POUNCE_DISTANCE = 3;
const AT_POST = 1.5;
/** The seconds that it is worth to take a way that nobody else has, and that each less likely way costs. */
const SHARED_WAY_SECONDS = 2.5;
const UNLIKELY_SECONDS = 1.5;
/** To close an exit of a target that stands, an agent goes this many seconds out of its way, and no farther along it. */
const DETOUR_SECONDS = 4;
const EXIT_METRES = 12;

const [targetFlood, ownFlood] = [new Flood(), new Flood()];
const hunts = new WeakMap<Navigation, WeakMap<Target, Hunt>>();

/** Runs to where it can meet the target. Agents that intercept one target share out its ways between them. */
export function intercept(target: Target): Behaviour {
  const tracked = new TrackedTarget(target);
  return {
    start(agent: NavigationAgent): BehaviourRun {
      const byTarget = hunts.get(agent.navigation) ?? new WeakMap<Target, Hunt>();
      const hunt = byTarget.get(target) ?? new Hunt(agent.navigation, tracked);
      hunts.set(agent.navigation, byTarget.set(target, hunt));
      return new Interception(agent, hunt);
    },
  };
}

/** What all who intercept one target know of it. Its first member keeps its clock. */
class Hunt implements Motion {
  readonly members: Interception[] = [];
  readonly position: Vec3;
  readonly velocity = vec3();
  turnRate = 0;
  tracks: Track[] = [];
  /** The version of the level that the tracks' places belong to. */
  version = NONE;
  ticks = 0;
  readonly walker: Walker;
  private readonly sampled: Vec3;
  private lastTurn = 0;

  constructor(
    private readonly navigation: Navigation,
    readonly tracked: TrackedTarget,
  ) {
    this.position = tracked.position;
    this.sampled = clone(tracked.position);
    this.walker = walkerOfTarget(navigation, tracked.target);
  }

  get speed(): number {
    return length2d(this.velocity.x, this.velocity.z);
  }

  tick(): void {
    this.tracked.read(this.navigation.reportError);
    if (++this.ticks % SAMPLE_TICKS === 0) this.measure();
    if (this.ticks % (SAMPLE_TICKS * SAMPLES_A_ROUND) === SAMPLE_TICKS) this.findTracks();
  }

  private measure(): void {
    const { position, sampled, velocity } = this;
    const seconds = SAMPLE_TICKS * TICK;
    const headingBefore = Math.atan2(velocity.x, velocity.z);
    const isPlausible = distance(position, sampled) / seconds < TELEPORTED;
    velocity.x = isPlausible ? (position.x - sampled.x) / seconds : 0;
    velocity.z = isPlausible ? (position.z - sampled.z) / seconds : 0;
    const turn = Math.asin(Math.sin(Math.atan2(velocity.x, velocity.z) - headingBefore)) / seconds;
    this.turnRate = Math.abs(turn - this.lastTurn) < STEADY_TURN ? turn : 0;
    this.lastTurn = turn;
    copy(sampled, position);
  }

  private findTracks(): void {
    const { walker, speed } = this;
    const start = locationOf(walker, this.position);
    this.tracks = [];
    this.version = walker.navigator.version;
    if (start === undefined) return;
    floodFrom(targetFlood, walker, [start], HORIZON);
    // On a plain, the middles of the tiles are too far apart to show where a straight run leads.
    const keepsOn = this.turnRate !== 0 || walker.navigator.graph.isWide(start.place);
    const arc = speed >= STANDING && keepsOn ? arcOf(targetFlood, walker.navigator, this, speed * HORIZON) : [];
    const isCurving = (arc.at(-1)?.metres ?? 0) > (speed * HORIZON) / 2;
    this.tracks = [...(isCurving ? [arc] : []), ...tracksOf(targetFlood, walker.navigator, this)];
  }
}

interface Post {
  readonly point: Vec3;
  /** Where its way is after `EXIT_METRES`, by which the others know that it is taken. */
  readonly way: Vec3;
  /** Where the target stood, if it did. */
  readonly standingAt: Vec3 | undefined;
}

class Interception implements BehaviourRun {
  post: Post | undefined;
  /** The exit that it has come round to. It goes straight in from there for as long as the target stands. */
  private closingFrom: Post | undefined;

  constructor(
    private readonly agent: NavigationAgent,
    private readonly hunt: Hunt,
  ) {
    hunt.members.push(this);
  }

  get activity(): string {
    return this.post ? 'intercept' : 'chase';
  }

  update(): void {
    const { agent, hunt } = this;
    const { members } = hunt;
    if (members.find((member) => member.agent.core.isActive) === this) hunt.tick();
    const { position } = agent.body;
    const isClose = distance(position, hunt.position) < agent.stopDistance + POUNCE_DISTANCE;
    if (
      this.post?.standingAt &&
      (distance(position, this.post.point) < agent.stopDistance + AT_POST || agent.status === 'unreachable')
    ) {
      this.closingFrom = this.post;
      this.post = undefined;
    }
    // Each thinks in a tick of its own, soon after the tracks are found, which spreads the floods over the frames.
    const round = SAMPLE_TICKS * SAMPLES_A_ROUND;
    if (isClose) this.post = undefined;
    else if (hunt.ticks % round === (SAMPLE_TICKS + 1 + members.indexOf(this)) % round) this.rethink();
    agent.setTarget(hunt.tracked.isGone ? null : (this.post?.point ?? hunt.tracked.target));
  }

  stop(): void {
    this.hunt.members.splice(this.hunt.members.indexOf(this), 1);
  }

  private rethink(): void {
    const { hunt } = this;
    const isStanding = hunt.speed < STANDING;
    const stillHolds = (point: Vec3 | undefined): boolean =>
      isStanding && point !== undefined && distance(point, hunt.position) < POUNCE_DISTANCE;
    if (stillHolds(this.post?.standingAt) || stillHolds(this.closingFrom?.standingAt)) return;
    this.closingFrom = undefined;
    const own = walkerOf(this.agent);
    const start = locationOf(own, this.agent.body.position);
    const isAlone = isStanding && hunt.members.length === 1;
    this.post = undefined;
    if (start === undefined || isAlone || hunt.version !== hunt.walker.navigator.version) return;
    floodFrom(ownFlood, own, [start], HORIZON);
    const offers = hunt.tracks.flatMap((track, rank) => {
      const offer = isStanding ? this.exitOn(track) : this.meetingOn(track);
      if (!offer) return [];
      const way = (track.find(({ metres }) => metres >= EXIT_METRES) ?? track[track.length - 1]).point;
      const sharers = hunt.members.filter((member) => member.hasTaken(way)).length;
      const price =
        offer.seconds +
        sharers * (isStanding ? DETOUR_SECONDS : SHARED_WAY_SECONDS) +
        (isStanding ? 0 : rank * UNLIKELY_SECONDS);
      return [{ price, post: { point: offer.point, way, standingAt: isStanding ? clone(hunt.position) : undefined } }];
    });
    this.post = offers.sort((a, b) => a.price - b.price)[0]?.post;
  }

  private hasTaken(way: Vec3): boolean {
    const post = this.post ?? this.closingFrom;
    return post !== undefined && distance(post.way, way) < EXIT_METRES / 2;
  }

  /** The first place on a track where it can be before the target, or else where it is the least late. */
  private meetingOn(track: Track): { point: Vec3; seconds: number } | undefined {
    const { hunt } = this;
    let best: { point: Vec3; lateness: number; seconds: number } | undefined;
    for (const stop of track) {
      const seconds = this.secondsTo(stop);
      const lateness = seconds - stop.metres / hunt.speed;
      if (lateness < (best?.lateness ?? Infinity)) best = { point: stop.point, lateness, seconds };
      if (lateness <= 0) break;
    }
    if (!best) return undefined;
    // Being late on a way is as bad as not being on it.
    return {
      point: best.point,
      seconds: best.lateness > 0 ? HORIZON + best.lateness : best.seconds / 2,
    };
  }

  /** The place on a track from which to come in, as far out as its detour allows. */
  private exitOn(track: Track): { point: Vec3; seconds: number } | undefined {
    const { runSpeed } = this.agent.profile;
    const direct = this.secondsTo(track[0]);
    const secondsBy = (stop: Track[number]): number => this.secondsTo(stop) + stop.metres / runSpeed;
    const exit = track.findLast((stop) => stop.metres <= EXIT_METRES && secondsBy(stop) <= direct + DETOUR_SECONDS);
    if (!exit || direct === Infinity || exit.metres < POUNCE_DISTANCE) return undefined;
    return { point: exit.point, seconds: secondsBy(exit) - direct };
  }

  private secondsTo({ place, point }: Track[number]): number {
    const { agent, hunt } = this;
    const same = samePlace(hunt.walker.navigator, place, agent.navigator);
    return same === NONE ? Infinity : ownFlood.costAt({ place: same, point }) / (agent.pace || 1);
  }
}
