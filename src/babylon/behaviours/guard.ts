import { eyeOf, type Sight } from '../../core/agents/navigator/senses.ts';
import { Flood } from '../../core/search/routes/flood.ts';
import { along, clone, directionAcross, distance, headingTo, type Vec3, vec3 } from '../../core/vec3.ts';
import { checkNumber, isFinitePoint } from '../navigation/arguments.ts';
import type { Behaviour, BehaviourRun, Noise } from '../navigation/bodies/behaviour.ts';
import type { NavigationAgent } from '../navigation/bodies/navigation-agent.ts';
import { TrackedTarget } from '../navigation/bodies/tracked-target.ts';
import type { Target } from '../navigation/options.ts';
import { Errand } from './errand.ts';
import { floodFrom, locationOf, roundTripsFrom, walkerOf } from './ground.ts';
import { checkRoute, inTurn, Round } from './rounds.ts';

export interface GuardOptions {
  /** The points that it patrols. Without them it keeps to where it began, facing as it did. */
  route?: readonly Target[];
  /** How long it stands at each. 0 by default. */
  pauseSeconds?: number;
  /** 20 m and 120° by default. */
  sightRange?: number;
  sightDegrees?: number;
  /** How long it must see the target before it gives chase. After a shorter glimpse it investigates. 0 by default. */
  noticeSeconds?: number;
  /** How long it searches before it gives up. 8 by default. */
  searchSeconds?: number;
  /** While this says so, the guard does not see the target: for darkness, a disguise, or cover with no collider. */
  isConcealed?: (from: NavigationAgent) => boolean;
}

interface Orders {
  readonly target: TrackedTarget;
  readonly route: readonly TrackedTarget[] | undefined;
  readonly sight: Sight;
  readonly pauseSeconds: number;
  readonly noticeSeconds: number;
  readonly searchSeconds: number;
  readonly isConcealed: (from: NavigationAgent) => boolean;
}

/** At the place of a noise it turns once right round, in this many seconds. */
const LOOK_ROUND_SECONDS = 2.5;
/** It searches this many seconds of running around where it lost the target. */
const SEARCH_REACH = 2.5;
/** Of the ground there, every so many places are tried as hiding places. */
const PLACES_A_TRY = 5;
/** A hiding place this close to one that it has been to is searched already. */
const SEARCHED_RADIUS = 3;
/** Hiding places that lie the way that the target was going count as this many metres nearer. */
const ONWARD_METRES = 6;

const flood = new Flood();

/** Patrols, and chases what it sees or hears. It never acts on what it has not sensed. */
export function guard(target: Target, options: GuardOptions = {}): Behaviour {
  const {
    route,
    pauseSeconds = 0,
    sightRange = 20,
    sightDegrees = 120,
    noticeSeconds = 0,
    searchSeconds = 8,
    isConcealed = (): boolean => false,
  } = options;
  if (typeof isConcealed !== 'function') throw new TypeError('isConcealed must be a function.');
  const orders: Orders = {
    target: new TrackedTarget(target),
    route: route && route.length !== 0 ? checkRoute('route', route) : undefined,
    sight: {
      range: checkNumber('sightRange', sightRange, 0),
      degrees: checkNumber('sightDegrees', sightDegrees, 0, 360),
    },
    pauseSeconds: checkNumber('pauseSeconds', pauseSeconds, 0),
    noticeSeconds: checkNumber('noticeSeconds', noticeSeconds, 0),
    searchSeconds: checkNumber('searchSeconds', searchSeconds, 0),
    isConcealed,
  };
  return { start: (agent) => new Watch(agent, orders) };
}

class Watch implements BehaviourRun {
  activity: 'patrol' | 'investigate' | 'chase' | 'search' = 'patrol';
  lastKnown: Vec3 | null = null;
  readonly sight: Sight;
  private readonly post: { route: readonly TrackedTarget[]; heading: number };
  private readonly hearing: { remove(defer: boolean): void };
  private round: Round;
  private errand: Errand | undefined;
  private noise: Noise | undefined;
  /** The way that the target was going when it was last seen. */
  private onward = vec3();
  private secondsSeen = 0;
  private secondsLeft = 0;
  private hidingPlaces: Vec3[] = [];

  constructor(
    private readonly agent: NavigationAgent,
    private readonly orders: Orders,
  ) {
    this.sight = orders.sight;
    this.post = { route: orders.route ?? [new TrackedTarget(clone(agent.body.position))], heading: agent.heading };
    this.round = this.beginRound(0);
    this.hearing = agent.onHeardObservable.add((noise) => {
      this.noise = noise;
    });
  }

  update(seconds: number): void {
    const { noise } = this;
    this.noise = undefined;
    if (this.look(seconds)) return;
    if (noise && this.activity !== 'chase') this.investigate(noise.point);
    if (this.activity === 'patrol') this.patrol(seconds);
    else if (this.activity === 'search') this.search(seconds);
    else this.goToLastKnown(seconds);
  }

  stop(): void {
    this.hearing.remove(true);
  }

  /** Says whether the target is in sight, and if so acts on that. */
  private look(seconds: number): boolean {
    const { agent, orders, lastKnown } = this;
    const { target } = orders;
    target.read(agent.navigation.reportError);
    const seen = 'isDisposed' in target.target && !target.isGone && isFinitePoint(target.target.absolutePosition);
    if (
      target.isGone ||
      orders.isConcealed(agent) ||
      !agent.canSee(seen ? target.target : target.position, this.sight)
    ) {
      this.secondsSeen = Math.max(0, this.secondsSeen - seconds);
      return false;
    }
    const isAlert = this.activity === 'chase' || this.activity === 'search';
    if (isAlert && lastKnown && distance(lastKnown, target.position) > 0)
      this.onward = directionAcross(lastKnown, target.position);
    this.secondsSeen += seconds;
    this.activity = isAlert || this.secondsSeen >= orders.noticeSeconds ? 'chase' : 'investigate';
    this.lastKnown = clone(target.position);
    this.errand = undefined;
    this.secondsLeft = LOOK_ROUND_SECONDS;
    agent.setTarget(this.activity === 'chase' ? this.lastKnown : null);
    if (agent.state === 'idle') agent.heading = headingTo(agent.body.position, target.position);
    return true;
  }

  private investigate(point: Vec3): void {
    this.activity = 'investigate';
    this.lastKnown = clone(point);
    this.errand = undefined;
    this.secondsLeft = LOOK_ROUND_SECONDS;
  }

  private patrol(seconds: number): void {
    const { agent, orders, post } = this;
    const isAtPost = !orders.route && agent.status === 'arrived';
    if (!isAtPost) this.round.update(seconds);
    else if (agent.state === 'idle') agent.heading = post.heading;
  }

  private goToLastKnown(seconds: number): void {
    const { agent, lastKnown } = this;
    if (lastKnown) this.errand ??= new Errand(agent, lastKnown);
    if (this.errand?.isOver(seconds) === false) return;
    if (this.activity === 'chase') this.beginSearch();
    else if (!this.lookRound(seconds)) this.giveUp();
  }

  /** Says whether there is time left. */
  private lookRound(seconds: number): boolean {
    this.agent.heading += (2 * Math.PI * seconds) / LOOK_ROUND_SECONDS;
    this.secondsLeft -= seconds;
    return this.secondsLeft > 0;
  }

  private beginSearch(): void {
    this.activity = 'search';
    this.secondsLeft = this.orders.searchSeconds;
    this.errand = undefined;
    this.hidingPlaces = hidingPlacesAround(this.agent);
  }

  private search(seconds: number): void {
    const { agent } = this;
    if (this.errand?.isOver(seconds)) this.errand = undefined;
    if (!this.errand && this.hidingPlaces.length > 0) {
      const likeliest = along(agent.body.position, this.onward, ONWARD_METRES);
      const next = this.hidingPlaces.reduce((a, b) => (distance(a, likeliest) <= distance(b, likeliest) ? a : b));
      this.hidingPlaces = this.hidingPlaces.filter((place) => distance(place, next) > SEARCHED_RADIUS);
      this.errand = new Errand(agent, next);
    }
    if (this.errand) this.secondsLeft -= seconds;
    else this.lookRound(seconds);
    if (this.secondsLeft <= 0) this.giveUp();
  }

  private giveUp(): void {
    const away = this.post.route.map(({ position }) => distance(position, this.agent.body.position));
    this.activity = 'patrol';
    this.lastKnown = null;
    this.errand = undefined;
    this.agent.setTarget(null);
    this.round = this.beginRound(away.indexOf(Math.min(...away)));
  }

  private beginRound(first: number): Round {
    const { agent, orders, post } = this;
    return new Round(agent, 'patrol', orders.pauseSeconds, inTurn(agent, post.route, first));
  }
}

/** Places close by where somebody could crouch unseen from where the agent stands. */
function hidingPlacesAround(agent: NavigationAgent): Vec3[] {
  const walker = walkerOf(agent);
  const { navigator } = walker;
  const start = locationOf(walker, agent.body.position);
  if (start === undefined) return [];
  const eye = eyeOf(agent.body, navigator);
  const isRoundTrip = roundTripsFrom(walker, start.place);
  const isHidden = ({ x, y, z }: Vec3): boolean =>
    !!navigator.probe.ray(eye, vec3(x, y + navigator.profile.height / 2, z));
  return floodFrom(flood, walker, [start], SEARCH_REACH)
    .places.filter((place, index) => index % PLACES_A_TRY === 0 && isRoundTrip(place))
    .map((place) => navigator.graph.pointOf(place))
    .filter(isHidden);
}
