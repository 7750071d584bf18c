import { type Vec3, vec3 } from '../core/vec3.ts';

/** Within half of this from an origin, single precision is good to a tenth of a millimetre. */
export const REGION_METRES = 2048;

/** The origin from which Havok is given what lies at this point. */
export function originNear({ x, y, z }: Vec3): Vec3 {
  return vec3(roundToRegion(x), roundToRegion(y), roundToRegion(z));
}

function roundToRegion(coordinate: number): number {
  return Math.round(coordinate / REGION_METRES) * REGION_METRES;
}
