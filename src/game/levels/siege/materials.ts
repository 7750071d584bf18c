import { type Material, UNBREAKABLE } from '../../../nav/voxels/material.ts';

export const MATERIALS: readonly Material[] = [
  { name: 'earth', durability: 3, crossCost: 1, colour: [0.7, 0.44, 0.28] },
  { name: 'wood', durability: 5, crossCost: 1, colour: [0.72, 0.47, 0.22] },
  { name: 'stone', durability: 12, crossCost: 1, colour: [0.8, 0.76, 0.7] },
  { name: 'sand', durability: 2, crossCost: 1, colour: [0.925, 0.753, 0.518] },
  UNBREAKABLE,
];

/** Their numbers in the volume. */
export const [EARTH, WOOD, STONE, SAND, BEDROCK] = MATERIALS.map((_, index) => index + 1);
