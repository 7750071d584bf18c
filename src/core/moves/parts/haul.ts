import type { Motor } from '../../motor/motor.ts';
import { TICK } from '../../time.ts';
import { clone, distance, lerp, type Vec3, vec3 } from '../../vec3.ts';
import type { MoveRun } from '../move.ts';

export interface Haul {
  readonly state: string;
  readonly speed: number;
  /** The body's `progress` at the start and at the end. */
  readonly progress: readonly [number, number];
}

/** Even the smallest haul takes long enough to be seen. */
const SHORTEST_SECONDS = 0.15;

export function haulSeconds(from: Vec3, to: Vec3, { speed }: Haul): number {
  return Math.max(SHORTEST_SECONDS, distance(from, to) / speed);
}

/** Pulls the body in a straight line by its hands. It lets go if something is in the way. */
export function* haulTo(motor: Motor, to: Vec3, haul: Haul): MoveRun {
  const from = clone(motor.body.position);
  const ticks = Math.ceil(haulSeconds(from, to, haul) / TICK);
  const [startProgress, endProgress] = haul.progress;
  const next = vec3();
  for (let tick = 1; tick <= ticks; tick++) {
    const isOnCourse = motor.pull(lerp(next, from, to, tick / ticks), haul.state);
    motor.body.progress = startProgress + ((endProgress - startProgress) * tick) / ticks;
    yield;
    if (!isOnCourse) return false;
  }
  return true;
}
