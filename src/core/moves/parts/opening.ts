import type { Surroundings } from '../../motor/move-motor.ts';
import { agreement, along, clone, directionAcross, lerp, UP, type Vec3, vec3 } from '../../vec3.ts';

/** A slit, a window or a hatch. Standing points seldom line up with one, so a move goes by its centre line. */
export interface Opening {
  readonly middle: Vec3;
  /** Level, from one side to the other. */
  readonly across: Vec3;
}

/** Each side is looked for this many radii off. Standing points do line up with anything wider. */
const SIDE_SEARCH = 3.5;
/** How far behind its face an opening is measured. */
const DEPTH = 0.04;

/** The opening that a point is in, if there are walls close by on both sides of a level direction. */
export function openingAt({ probe, profile }: Surroundings, point: Vec3, direction: Vec3): Opening | undefined {
  const sideways = vec3(direction.z, 0, -direction.x);
  const left = probe.ray(point, along(point, sideways, SIDE_SEARCH * profile.radius));
  if (!left) return undefined;
  const [side, across] = [clone(left.point), directionAcross(vec3(), left.normal)];
  const right = probe.ray(along(side, across, DEPTH), along(side, across, 2 * SIDE_SEARCH * profile.radius));
  return right && { middle: lerp(vec3(), side, right.point, 0.5), across };
}

/** The opening at whose side a leap from one point to the other is stopped, if that is what stops it. */
export function openingBetween(around: Surroundings, from: Vec3, to: Vec3): Opening | undefined {
  const { probe, profile, shapes } = around;
  const start = along(from, UP, profile.jumpHeight / 2);
  const waist = along(start, UP, profile.height / 2);
  // Most leaps are stopped by a plain wall, which a ray tells more cheaply.
  if (probe.ray(waist, vec3(to.x, waist.y, to.z))) return undefined;
  const hit = probe.sweep(shapes.standing, start, vec3(to.x, start.y, to.z));
  if (!hit) return undefined;
  const direction = directionAcross(from, to);
  const metres = agreement(hit.point, direction) - agreement(from, direction) + DEPTH;
  return openingAt(around, along(waist, direction, metres), direction);
}

/** The point moved sideways on to the opening's centre line. */
export function inLineWith({ middle, across }: Opening, point: Vec3): Vec3 {
  return along(point, across, agreement(middle, across) - agreement(point, across));
}
