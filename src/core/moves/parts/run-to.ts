import type { MoveMotor } from '../../motor/move-motor.ts';
import { TICK, TICKS_PER_SECOND } from '../../time.ts';
import { distanceAcross, type Vec3 } from '../../vec3.ts';
import type { MoveRun } from '../move.ts';

/** Multiplies the acceleration where a body must hold a line rather than swing round to it. */
export const SURE_FOOTED = 5;
const CLOSE_ENOUGH = 0.05;
const LEAST_GAIN = 0.005;
const MOST_TICKS_WITHOUT_GAIN = TICKS_PER_SECOND / 5;

/** One tick straight at a point, never past it. */
export function strideTowards(motor: MoveMotor, point: Vec3, speed: number = motor.profile.runSpeed): void {
  const { position } = motor.body;
  const scale = Math.min(speed / (distanceAcross(position, point) || 1), 1 / TICK);
  motor.run((point.x - position.x) * scale, (point.z - position.z) * scale, SURE_FOOTED);
}

/** Runs to a point close by. Fails when it stops getting closer. */
export function* runTo(motor: MoveMotor, point: Vec3, tolerance: number = CLOSE_ENOUGH): MoveRun {
  const { position } = motor.body;
  let closest = distanceAcross(position, point);
  let ticksWithoutGain = 0;
  while (distanceAcross(position, point) > tolerance) {
    if (ticksWithoutGain++ > MOST_TICKS_WITHOUT_GAIN) return false;
    strideTowards(motor, point);
    yield;
    const left = distanceAcross(position, point);
    if (left > Math.max(tolerance, closest - LEAST_GAIN)) continue;
    closest = left;
    ticksWithoutGain = 0;
  }
  return true;
}
