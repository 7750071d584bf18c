import { SKIN } from '../../motor/body-shapes.ts';
import type { Motor } from '../../motor/motor.ts';
import { TICK } from '../../time.ts';
import { along, clone, directionAcross, distanceAcross, length2d, type Vec3, vec3 } from '../../vec3.ts';
import { facingOf, type Intent, type MoveRun } from '../move.ts';
import { longestCover } from './cover.ts';
import { lengthAcross } from './line.ts';
import { runTo } from './run-to.ts';

/** The share of `slideLength` that a slide lasts in the open: at a run, and with no direction held. */
const RUNNING_SHARE = 0.7;
const STANDING_SHARE = 0.35;
/** How much of the player's steering bends a slide, each tick. */
const STEERING = 0.06;
/** A slide that keeps less than this share of run speed has met a wall. */
const BLOCKED_PACE = 0.1;

/** A player's slide. It carries on under cover, but at a dead end or under too long a cover it goes back out. */
export function* slideFreely(motor: Motor, intent: Intent): MoveRun {
  const { body, profile, stance } = motor;
  const share = length2d(intent.direction.x, intent.direction.z) > 0 ? RUNNING_SHARE : STANDING_SHARE;
  const ticksInTheOpen = (profile.slideLength * share) / profile.runSpeed / TICK;
  /** From the last point at which it could have stood up. */
  let trail = [clone(body.position)];
  let heading = facingOf(body, intent);
  let isBlocked = false;
  for (let tick = 0; tick === 0 || motor.isSliding; tick++) {
    motor.wantsLow = tick === 0 || (tick < ticksInTheOpen && body.grounded && !intent.jump && !isBlocked);
    heading = directionAcross(vec3(), along(heading, intent.direction, STEERING));
    motor.run(heading.x * profile.runSpeed, heading.z * profile.runSpeed, Infinity);
    body.progress = Math.min(1, tick / ticksInTheOpen);
    yield;
    if (stance.hasRoomToStand) trail = [];
    trail.push(clone(body.position));
    isBlocked = length2d(body.velocity.x, body.velocity.z) < profile.runSpeed * body.surface.speed * BLOCKED_PACE;
    // The body is under a cover from a radius before it to a radius after it.
    const isTooLong = lengthAcross(trail) > longestCover(profile) + 2 * profile.radius;
    const isAtDeadEnd = isBlocked && !leadsOn(motor, intent.direction);
    if (trail.length > 1 && (isAtDeadEnd || isTooLong)) return yield* backOut(motor, trail);
    // A wall that it glances off turns it, which takes it round the bend of a tunnel.
    heading = isBlocked ? facingOf(body, intent) : directionAcross(vec3(), body.velocity);
  }
  return true;
}

function leadsOn({ body, probe, profile, shapes }: Motor, direction: Vec3): boolean {
  const ahead = along(body.position, direction, profile.radius);
  return distanceAcross(body.position, ahead) > SKIN && !probe.sweep(shapes.sliding, body.position, ahead);
}

function* backOut(motor: Motor, trail: Vec3[]): MoveRun {
  motor.wantsLow = false;
  for (const point of trail.toReversed()) {
    if (motor.isSliding && !(yield* runTo(motor, point, SKIN))) break;
  }
  return false;
}
