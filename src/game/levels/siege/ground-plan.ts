// Where things are in the Siege. A block is a metre, and is named by its lowest corner. North is towards -Z.
import { type Bounds, type Vec3, vec3 } from 'hotfoot/math';
import type { Place, Range } from '../../layout/layout.ts';
import { boundaries, palm, torch } from '../../layout/pieces.ts';

export const BOUNDS: Bounds = { min: vec3(-48, -6, -48), max: vec3(48, 26, 48) };

/** The fort's outermost blocks along X and along Z. */
export const FORT: Range = [-13, 12];
export const WALL_THICKNESS = 2;
/** Just above what a jump and a climb can reach. */
export const WALL_HEIGHT = 4;
/** The door is in the south wall. */
export const DOOR: Range = [-1, 0];
/** Along X and along Z. One layer of earth lies between it and the end of the cave. */
export const GARDEN: Range = [-9, -5];

export const START = { playerSpawn: vec3(0, 0, 3), playerHeading: 0 };

/** In the order in which a wave fills them. The third is in the cave, which ends under the fort's garden. */
export const DIGGER_SPAWNS: readonly Vec3[] = [
  vec3(-3, 0, 43),
  vec3(22, 0, 42),
  vec3(-30.5, 0, -27.5),
  vec3(43, 0, -6),
  vec3(-43, 0, 12),
  vec3(6, 0, -43),
  vec3(-22, 0, 43),
];

export const BURROWER_SPAWNS: readonly Vec3[] = [vec3(33.5, 0.5, 13.5), vec3(-30.5, 0.5, -9.5), vec3(9.5, 0.5, -32.5)];

/** Each stands on an unbreakable pillar, so that it is never left in the air. */
export const PROPS = [
  ...[vec3(-3.5, 0, 20.5), vec3(3.5, 0, 20.5), vec3(-3.5, 0, 9.5), vec3(3.5, 0, 9.5)].map((foot) => torch(foot)),
  ...[vec3(-3.5, 0, -8.5), vec3(-19.5, 0, 17.5), vec3(18.5, 0, 19.5), vec3(20.5, 0, -12.5)].map((foot) => palm(foot)),
];

/** All that is not made of blocks. */
export const SURROUNDS: Place = { pieces: [...PROPS, ...boundaries(BOUNDS)], bounds: BOUNDS };

/** The inner faces of the walls, along X and along Z. */
export const COURTYARD: Range = [FORT[0] + WALL_THICKNESS, FORT[1] + 1 - WALL_THICKNESS];

/** Within the walls or on them, at any height. */
export function isInFort({ x, z }: Vec3): boolean {
  return Math.min(x, z) > FORT[0] && Math.max(x, z) < FORT[1] + 1;
}

export function isInCourtyard({ x, z }: Vec3): boolean {
  return Math.min(x, z) > COURTYARD[0] && Math.max(x, z) < COURTYARD[1];
}
