import type { RouteStatus } from '../../../nav/routes/route.ts';
import type { Vec3 } from '../../../nav/vec3.ts';
import { METHODS, type Method, type Settings } from './lab-case.ts';
import { beginTrial, type Trial } from './trial.ts';
import type { Yard } from './yard.ts';

export interface Score {
  readonly status: RouteStatus;
  readonly expansions: number;
  readonly hops: number;
  /** In seconds. */
  readonly cost: number;
  /** The time to find and smooth the route. */
  readonly ms: number;
}

/** The waypoint table has no score while it is being built. */
export type Comparison = Readonly<Partial<Record<Method, Score>>>;

/** Browsers round their clocks, so a quick search is run again until this long has passed, and its time averaged. */
const LEAST_TIMED_MS = 2;

/** Runs every method on one trip, to its end. */
export function compare(yard: Yard, settings: Settings, from: Vec3, to: Vec3): Comparison {
  const scoreOf = (method: Method): Score | undefined =>
    score(() => beginTrial(yard, { ...settings, method }, from, to));
  return Object.fromEntries(METHODS.map((method) => [method, scoreOf(method)]));
}

function score(begin: () => Trial): Score | undefined {
  const startedAt = performance.now();
  for (let runs = 1; ; runs++) {
    const trial = begin();
    trial.step(Infinity);
    const ms = performance.now() - startedAt;
    if (!trial.route) return undefined;
    const { status, cost, search } = trial.route;
    if (ms >= LEAST_TIMED_MS) return { status, cost, expansions: search.expansions, hops: trial.hops, ms: ms / runs };
  }
}
