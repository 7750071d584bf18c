import { steepestNormalY } from '../../motor/body-shapes.ts';
import type { Surroundings } from '../../motor/move-motor.ts';
import { along, clone, UP, type Vec3 } from '../../vec3.ts';

/** The highest surface from `above` metres over a point to `below` metres under it, if it is flat enough to stand on. */
export function floorAt(
  { probe, profile }: Pick<Surroundings, 'probe' | 'profile'>,
  point: Vec3,
  above: number,
  below: number,
): Vec3 | undefined {
  const hit = probe.ray(along(point, UP, above), along(point, UP, -below));
  return hit && hit.normal.y >= steepestNormalY(profile) ? clone(hit.point) : undefined;
}
