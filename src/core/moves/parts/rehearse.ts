import { Motor } from '../../motor/motor.ts';
import type { MoveMotor, Surroundings } from '../../motor/move-motor.ts';
import { TICK } from '../../time.ts';
import { clone, type Vec3 } from '../../vec3.ts';
import type { MoveRun } from '../move.ts';

export const LONGEST_REHEARSAL_SECONDS = 10;

/**
 * Performs a move with a spare body that starts at rest. Gives its feet at the start and after each tick, or undefined
 * if the move failed or took more than ten seconds. The surest proof, and the slowest.
 */
export function rehearse(
  { probe, profile }: Surroundings,
  from: Vec3,
  perform: (motor: MoveMotor) => MoveRun,
): Vec3[] | undefined {
  const motor = new Motor(probe, profile, from);
  motor.keepsToGround = true;
  const line = [clone(from)];
  const run = perform(motor);
  while (line.length * TICK < LONGEST_REHEARSAL_SECONDS) {
    const { done, value } = run.next();
    if (done) return value ? line : undefined;
    line.push(clone(motor.body.position));
  }
  return undefined;
}
