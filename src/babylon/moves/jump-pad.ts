import { clone, length2d, TICK, type Vec3 } from '../math/index.ts';
import { type MoveMotor, type MoveRun, rehearse, runTo, type Surroundings } from './parts.ts';

/** An agent goes to the very middle of the pad, so that it flies exactly as the rehearsal did. */
const ON_THE_SPOT = 0.002;
/** A flight that something has knocked off its course becomes a plain fall, this long after it should have ended. */
const OVERDUE_SECONDS = 0.3;

/** What a pad does to a body of one profile. */
export interface Flight {
  /** The middle of the pad. */
  readonly start: Vec3;
  readonly velocity: Vec3;
  /** The feet on each tick, up to the landing. Undefined if it never lands. */
  readonly line: readonly Vec3[] | undefined;
}

/** Finds the landing by flying there. */
export function findFlight(around: Surroundings, start: Vec3, velocity: Vec3): Flight {
  return { start, velocity, line: rehearse(around, start, (motor) => fly(motor, velocity, Number.POSITIVE_INFINITY)) };
}

/** An agent's use of a pad. */
export function* takeFlight(motor: MoveMotor, flight: Flight): MoveRun {
  return (yield* runTo(motor, flight.start, ON_THE_SPOT)) && (yield* beLaunched(motor, flight));
}

/** From wherever on the pad the body is. It drifts on to the proven line, so that it lands where agents do. */
export function beLaunched(motor: MoveMotor, { start, velocity, line }: Flight): MoveRun {
  const { position } = motor.body;
  const seconds = line ? line.length * TICK : (2 * velocity.y) / motor.profile.gravity;
  const corrected = clone(velocity);
  corrected.x += (start.x - position.x) / seconds;
  corrected.z += (start.z - position.z) / seconds;
  return fly(motor, line ? corrected : velocity, seconds + OVERDUE_SECONDS);
}

function* fly(motor: MoveMotor, { x, y, z }: Vec3, mostSeconds: number): MoveRun {
  const { body, profile } = motor;
  motor.launch(y);
  for (let seconds = 0; !motor.hasFooting; seconds += TICK) {
    if (seconds > mostSeconds) return false;
    // Asked for on each tick, so that a body that scrapes up a wall goes on over its top.
    motor.run(x, z, Number.POSITIVE_INFINITY);
    yield;
  }
  // The legs take up whatever is faster than a run, or the body would skid off a small landing.
  const share = Math.min(1, profile.runSpeed / (length2d(x, z) || 1));
  body.velocity.x *= share;
  body.velocity.z *= share;
  return body.grounded;
}
