import type { Motor } from '../motor/motor.ts';
import { along, directionAcross, distanceAcross, length2d, type Vec3, vec3 } from '../vec3.ts';
import type { Surface } from '../world/probe.ts';
import type { Move, MoveRun, Step } from './move.ts';

/** How much floor a rider wants ahead, in body radii. It stops this far from the front of the deck. */
const LOOK_AHEAD = 2.5;
/** Less than the foot is wide, so that no gap that matters slips between two looks. */
const LOOK_SPACING = 0.25;
const ARRIVAL = 0.5;

/**
 * A crossing on a moving platform. The rider knows no timetable: it walks on whenever the floor ahead is whole and
 * keeps still under it, which takes it aboard at one dock and ashore at the other.
 */
export const ride: Move = { name: 'ride', perform };

/** Whether the platform is in. */
export function canBoard(motor: Motor, { from, to }: Step): boolean {
  return isFloorSafe(motor, from, to);
}

function* perform(motor: Motor, { from, to }: Step): MoveRun {
  const { body, profile } = motor;
  const direction = directionAcross(from, to);
  let hasBoarded = false;
  while (distanceAcross(body.position, to) > ARRIVAL) {
    // Aiming along the lane, not at its far end, brings a rider who boarded askew into it.
    const covered = Math.max(0, distanceAcross(from, to) - distanceAcross(body.position, to));
    const aim = along(from, direction, Math.min(covered + LOOK_AHEAD * profile.radius, distanceAcross(from, to)));
    const { x, z } = directionAcross(body.position, aim);
    const isSafe = isFloorSafe(motor, body.position, to);
    hasBoarded ||= body.surface.drift !== undefined;
    // The platform has left without it, so it has to queue again.
    if (!isSafe && !hasBoarded) return false;
    const speed = isSafe ? profile.runSpeed : 0;
    motor.run(x * speed, z * speed);
    yield;
  }
  return true;
}

function isFloorSafe({ probe, profile, body, shapes }: Motor, from: Vec3, to: Vec3): boolean {
  const direction = directionAcross(from, to);
  const farthest = Math.min(LOOK_AHEAD * profile.radius, distanceAcross(from, to));
  for (let metres = LOOK_SPACING; metres <= farthest; metres += LOOK_SPACING) {
    const { x, y, z } = along(from, direction, metres);
    const floor = probe.sweep(shapes.foot, vec3(x, y + profile.stepHeight, z), vec3(x, y - profile.stepHeight, z));
    if (!floor || (floor.surface !== body.surface && (isMoving(floor.surface) || isMoving(body.surface)))) return false;
  }
  return true;
}

function isMoving({ drift }: Surface): boolean {
  return drift !== undefined && (drift.y !== 0 || length2d(drift.x, drift.z) > 0);
}
