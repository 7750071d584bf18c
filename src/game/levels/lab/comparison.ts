import type { Path } from 'hotfoot';
import type { Vec3 } from 'hotfoot/math';
import { METHODS, type Method, type Settings } from './lab-case.ts';
import { beginTrial, type Trial } from './trial.ts';
import type { Yard } from './yard.ts';

export interface Score {
  readonly status: Path['status'];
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
const LEAST_TIMED_MS = 1;
/** The best of these counts, which leaves out compiling and other interruptions. */
const TIMINGS = 3;

/** Runs every method on one trip, to its end. */
export function compare(yard: Yard, settings: Settings, from: Vec3, to: Vec3): Comparison {
  const scoreOf = (method: Method): Score | undefined =>
    score(() => beginTrial(yard, { ...settings, method }, from, to));
  return Object.fromEntries(METHODS.map((method) => [method, scoreOf(method)]));
}

function score(begin: () => Trial): Score | undefined {
  const run = (): Trial => {
    const trial = begin();
    trial.step(Infinity);
    return trial;
  };
  const { result } = run();
  if (!result) return undefined;
  const { path, ...figures } = result;
  const ms = Math.min(...Array.from({ length: TIMINGS }, () => time(run)));
  return { status: path.status, ...figures, ms };
}

function time(work: () => unknown): number {
  const startedAt = performance.now();
  for (let runs = 1; ; runs++) {
    work();
    const ms = performance.now() - startedAt;
    if (ms >= LEAST_TIMED_MS) return ms / runs;
  }
}
