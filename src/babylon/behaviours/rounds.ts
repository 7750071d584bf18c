import { boxAround } from '../../core/graph/layout.ts';
import { TILE_COLUMNS } from '../../core/graph/tile-map.ts';
import { cellsOf, pointOfCell } from '../../core/graph/wide-cells.ts';
import type { Random } from '../../core/random.ts';
import { clone, distance, type Vec3, vec3 } from '../../core/vec3.ts';
import { checkNumber, checkPositive } from '../navigation/arguments.ts';
import type { Behaviour, BehaviourRun } from '../navigation/bodies/behaviour.ts';
import type { NavigationAgent } from '../navigation/bodies/navigation-agent.ts';
import { TrackedTarget } from '../navigation/bodies/tracked-target.ts';
import type { Target } from '../navigation/options.ts';
import { Errand } from './errand.ts';
import { placeOf, roundTripsFrom, walkerOf } from './ground.ts';

export interface PatrolOptions {
  /** How long it stands at each point. 0 by default. */
  pauseSeconds?: number;
}

export interface WanderOptions extends PatrolOptions {
  /** How far it strays from where it began, in metres. 10 by default. */
  radius?: number;
  /** Gives numbers from 0 up to 1. `Math.random` by default. */
  random?: Random;
}

/** With nowhere to go, it looks again this often. */
const RETRY_SECONDS = 0.5;
/** A stroll is at least this share of the radius, where there is room. */
const LEAST_STROLL = 0.25;

/** Goes from one place to the next for ever, with a pause at each. */
export class Round implements BehaviourRun {
  private errand: Errand | undefined;
  private secondsToWait = 0;

  constructor(
    private readonly agent: NavigationAgent,
    readonly activity: string,
    private readonly pauseSeconds: number,
    private readonly chooseNext: () => Vec3 | undefined,
  ) {}

  update(seconds: number): void {
    if (this.errand && !this.errand.isOver(seconds)) return;
    if (this.errand) this.secondsToWait = this.pauseSeconds;
    this.errand = undefined;
    this.secondsToWait -= seconds;
    if (this.secondsToWait > 0) return;
    const next = this.chooseNext();
    if (next) this.errand = new Errand(this.agent, next);
    else this.secondsToWait = RETRY_SECONDS;
  }
}

/** Visits the points in turn, for ever. It passes over any that it cannot reach, or could not come back from. */
export function patrol(points: readonly Target[], { pauseSeconds = 0 }: PatrolOptions = {}): Behaviour {
  const route = checkRoute('points', points);
  checkNumber('pauseSeconds', pauseSeconds, 0);
  return { start: (agent) => new Round(agent, 'patrol', pauseSeconds, inTurn(agent, route)) };
}

/** Strolls between random places that it can reach and come back from. */
export function wander({ radius = 10, random = Math.random, pauseSeconds = 0 }: WanderOptions = {}): Behaviour {
  checkPositive('radius', radius);
  checkNumber('pauseSeconds', pauseSeconds, 0);
  if (typeof random !== 'function') throw new TypeError('random must be a function.');
  return {
    start(agent: NavigationAgent): BehaviourRun {
      const home = clone(agent.body.position);
      return new Round(agent, 'wander', pauseSeconds, () => strollFor(agent, home, radius, random));
    },
  };
}

export function checkRoute(name: string, points: readonly Target[]): TrackedTarget[] {
  if (!Array.isArray(points) || points.length === 0)
    throw new TypeError(`${name} must be a list of at least one point.`);
  return points.map((point) => new TrackedTarget(point));
}

/** Gives the route's next point each time that it is called, beginning with the one at `first`. */
export function inTurn(agent: NavigationAgent, route: readonly TrackedTarget[], first = 0): () => Vec3 | undefined {
  let turn = first;
  return () => {
    const walker = walkerOf(agent);
    const start = placeOf(walker, agent.body.position);
    if (start === undefined) return undefined;
    for (const point of route) point.read(agent.navigation.reportError);
    const places = route.map(({ position, isGone }) => (isGone ? undefined : placeOf(walker, position)));
    const isRoundTrip = roundTripsFrom(walker, start);
    // An agent that starts off its beat, as on a roof, may take a way down that it cannot come back by.
    const isOnBeat = places.some((place) => place !== undefined && isRoundTrip(place));
    const mayGo = (place: number): boolean =>
      isOnBeat ? isRoundTrip(place) : walker.navigator.connects(start, place, walker.traveller);
    for (let tries = 0; tries < route.length; tries++) {
      const index = turn++ % route.length;
      const place = places[index];
      if (place !== undefined && mayGo(place)) return route[index].position;
    }
    return undefined;
  };
}

function strollFor(agent: NavigationAgent, home: Vec3, radius: number, random: Random): Vec3 | undefined {
  const walker = walkerOf(agent);
  const { graph } = walker.navigator;
  const { position } = agent.body;
  const start = placeOf(walker, position);
  if (start === undefined) return undefined;
  const isRoundTrip = roundTripsFrom(walker, start);
  const around = boxAround(graph.layout, {
    min: vec3(home.x - radius, home.y, home.z - radius),
    max: vec3(home.x + radius, home.y, home.z + radius),
  });
  // A place's number and one of its cells make one number, since a plain has too many cells to keep as points.
  const [near, fartherOff]: number[][] = [[], []];
  const point = vec3();
  graph.forEachPlace(around, (place) => {
    if (!isRoundTrip(place)) return;
    for (let cell = 0; cell < cellsOf(graph, place); cell++) {
      if (distance(pointOfCell(graph, place, cell, point), home) > radius) continue;
      const isFar = distance(point, position) > agent.stopDistance + radius * LEAST_STROLL;
      (isFar ? fartherOff : near).push(place * TILE_COLUMNS + cell);
    }
  });
  const choices = fartherOff.length > 0 ? fartherOff : near;
  const chosen = choices[Math.floor(random() * choices.length)];
  return chosen === undefined
    ? undefined
    : pointOfCell(graph, Math.floor(chosen / TILE_COLUMNS), chosen % TILE_COLUMNS);
}
