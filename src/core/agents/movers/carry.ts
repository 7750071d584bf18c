// How a mover takes along the bodies that stand on it.
import { advance, glide } from '../../motor/collide.ts';
import type { Motor } from '../../motor/motor.ts';
import { along, clone, directionAcross, directionOf, headingTo, lerp, set, type Vec3, vec3 } from '../../vec3.ts';
import { movedWith } from '../../world/geometry/pose.ts';
import type { Mover } from '../../world/mover.ts';
import type { Probe } from '../../world/probe.ts';
import type { FollowedMover } from './followed-mover.ts';

/** Feet this close to a floor are on it. */
const ON_FLOOR = 0.06;
/** A body that has jumped from a mover keeps up with it while it is no higher above it than this. */
const HIGHEST_JUMP = 4;
/** A body that catches on the edge of a floor is nudged inwards by this share of its radius, this many times. */
const NUDGE = 0.5;
const MOST_NUDGES = 4;

/** The height of the floor under a point, looking from `above` it to `below` it. */
export function floorUnder(probe: Probe, { x, y, z }: Vec3, above: number, below: number): number | undefined {
  return probe.ray(vec3(x, y + above, z), vec3(x, y - below, z))?.point.y;
}

/** Whether the feet are over a mover, at most `below` metres, or hang on to its edge with nothing else under them. */
export function isOver(mover: Mover, fixed: Probe, motor: Motor, feet: Vec3, below: number): boolean {
  const { stepHeight } = motor.profile;
  if (floorUnder(mover.probe, feet, stepHeight, below) !== undefined) return true;
  if (floorUnder(fixed, motor.body.position, ON_FLOOR, stepHeight) !== undefined) return false;
  const [top, bottom] = [vec3(feet.x, feet.y + ON_FLOOR, feet.z), vec3(feet.x, feet.y - stepHeight, feet.z)];
  return mover.probe.sweep(motor.shapes.foot, top, bottom) !== undefined;
}

/**
 * Moves a body as the mover has just moved, if it stands on it, and says whether it does. The whole move is made at
 * once, and `previous` goes along, so that the body is drawn on the deck at any frame rate.
 */
export function carry({ mover, previous }: FollowedMover, fixed: Probe, motor: Motor, wasCarried: boolean): boolean {
  const { body } = motor;
  const { position } = body;
  const moved = movedWith(previous, mover.pose, position);
  const isOnGround = floorUnder(fixed, position, ON_FLOOR, ON_FLOOR / 2) !== undefined;
  const reach = body.grounded ? ON_FLOOR : HIGHEST_JUMP;
  if (!isOnGround && (body.grounded || wasCarried) && isOver(mover, fixed, motor, moved, reach)) {
    const ahead = movedWith(previous, mover.pose, along(position, directionOf(body.heading), 1));
    body.heading = headingTo(moved, ahead);
    shift(motor, fixed, mover, moved);
    return true;
  }
  // A deck that rises out of the ground, or into a body in the air, picks it up.
  const rise = moved.y - position.y;
  const deckY = rise > 0 ? floorUnder(mover.probe, position, rise + ON_FLOOR, 0) : undefined;
  if (deckY !== undefined) shift(motor, fixed, mover, vec3(position.x, deckY, position.z));
  return deckY !== undefined;
}

function shift({ body, stance, profile }: Motor, fixed: Probe, { bounds }: Mover, to: Vec3): void {
  const { position, previous } = body;
  const before = clone(position);
  glide(fixed, stance.shape, position, to.x - position.x, to.z - position.z);
  const inwards = directionAcross(position, lerp(vec3(), bounds.min, bounds.max, 0.5));
  const nudge = NUDGE * profile.radius;
  for (let nudges = 0; to.y !== position.y && nudges <= MOST_NUDGES; nudges++) {
    // The capsule floats above the feet, so it would not stop them from sinking into the ground with the deck.
    const groundY = to.y < position.y ? floorUnder(fixed, position, ON_FLOOR, position.y - to.y) : undefined;
    if (!advance(fixed, stance.shape, position, vec3(0, (groundY ?? to.y) - position.y, 0))) break;
    glide(fixed, stance.shape, position, inwards.x * nudge, inwards.z * nudge);
  }
  const { x, y, z } = position;
  set(previous, previous.x + x - before.x, previous.y + y - before.y, previous.z + z - before.z);
}
