import type { MoveMotor, Surroundings } from '../../motor/move-motor.ts';
import { TICK } from '../../time.ts';
import { distance, distanceAcross, headingTo, lerp, type Vec3, vec3 } from '../../vec3.ts';
import type { MoveRun } from '../move.ts';

/** Whether a standing body touches nothing while its feet go from point to point. */
export function isLineClear({ probe, shapes }: Surroundings, line: readonly Vec3[]): boolean {
  return line.every((point, index) => index === 0 || !probe.sweep(shapes.standing, line[index - 1], point));
}

/** The length of a line, seen from above. */
export function lengthAcross(line: readonly Vec3[]): number {
  return line.reduce((sum, point, index) => (index === 0 ? 0 : sum + distanceAcross(line[index - 1], point)), 0);
}

export interface Carry {
  /** The body's `state` meanwhile. */
  readonly state: string;
  /** In metres a second, seen from above. */
  readonly speed: number;
}

/** A stretch that is steeper than this, in metres along it for each metre across, is taken more slowly. */
const STEEPEST = 4;

/**
 * Carries the body along a line, free of gravity, facing the way that it goes, with `progress` rising from 0 to 1.
 * It lets go at the end, or fails where something is in the way.
 */
export function* followLine(motor: MoveMotor, line: readonly Vec3[], { state, speed }: Carry): MoveRun {
  const { body } = motor;
  const spans = line.slice(1).map((to, i) => Math.max(distanceAcross(line[i], to), distance(line[i], to) / STEEPEST));
  const length = spans.reduce((sum, span) => sum + span, 0);
  const ticks = length > 0 ? Math.max(1, Math.round(length / speed / TICK)) : 0;
  const next = vec3();
  let index = 0;
  let spanStart = 0;
  let isOnCourse = true;
  for (let tick = 1; tick <= ticks && isOnCourse; tick++) {
    const covered = (length * tick) / ticks;
    while (index < spans.length - 1 && covered > spanStart + spans[index]) spanStart += spans[index++];
    const [from, to] = [line[index], line[index + 1]];
    isOnCourse = motor.pull(lerp(next, from, to, (covered - spanStart) / (spans[index] || 1)), state);
    if (distanceAcross(from, to) > 0) body.heading = headingTo(from, to);
    body.progress = tick / ticks;
    yield;
  }
  motor.release();
  return isOnCourse;
}
