import { distance, type Vec3 } from 'hotfoot/math';
import { TENTS } from './layout.ts';

export const TENT_RADIUS = 1.1;

/** The tent that somebody stands in. Its cloth hides, but stops nobody. */
export function tentAround(feet: Vec3): Vec3 | undefined {
  return TENTS.find((tent) => distance(tent, feet) < TENT_RADIUS);
}
