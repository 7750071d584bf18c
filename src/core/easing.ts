import { clamp } from './vec3.ts';

/** Moves a value towards a goal, by the same amount in a second at any frame rate. `rate` is per second. */
export function ease(value: number, goal: number, rate: number, seconds: number): number {
  return goal + (value - goal) * Math.exp(-rate * seconds);
}

/** Eases from 0 to 1 as `value` goes from `from` to `to`. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** The turn from one heading to another, the short way round. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}
