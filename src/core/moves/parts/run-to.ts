import type { MoveMotor } from '../../motor/move-motor.ts';
import { TICK, TICKS_PER_SECOND } from '../../time.ts';
import { distanceAcross, type Vec3 } from '../../vec3.ts';
import type { MoveRun } from '../move.ts';

/** Multiplies the acceleration where a body must hold a line rather than swing round to it. */
export const SURE_FOOTED = 5;
const CLOSE_ENOUGH = 0.05;
const ON_THE_POINT = 0.001;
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

/** Runs towards a point until the feet are at its height. Close by, they may yet be on the next stair. */
export function* reachLevelOf(motor: MoveMotor, point: Vec3): Generator<void, void, undefined> {
  const run = runTo(motor, point, ON_THE_POINT);
  while (Math.abs(motor.body.position.y - point.y) > CLOSE_ENOUGH && !run.next().done) yield;
}

/** Going straight keeps the stride. But only the way by the link's start is proven, so that is taken if it has to be. */
export function* runToTakeoff(motor: MoveMotor, from: Vec3, takeoff: Vec3): MoveRun {
  yield* reachLevelOf(motor, from);
  const isThere = (yield* runTo(motor, takeoff)) || ((yield* runTo(motor, from)) && (yield* runTo(motor, takeoff)));
  if (isThere) yield* reachLevelOf(motor, takeoff);
  return isThere;
}
