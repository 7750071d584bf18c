import { type Material, UNBREAKABLE } from '../../../core/world/blocks/material.ts';

export const MATERIALS: readonly Material[] = [
  { name: 'earth', durability: 3, crossCost: 1, colour: [0.76, 0.5, 0.34] },
  { name: 'wood', durability: 5, crossCost: 1, colour: [0.74, 0.51, 0.29] },
  { name: 'stone', durability: 12, crossCost: 1, colour: [0.93, 0.82, 0.66] },
  { name: 'sand', durability: 2, crossCost: 1, colour: [0.925, 0.753, 0.518] },
  UNBREAKABLE,
  { ...UNBREAKABLE, name: 'hardpan', colour: [0.88, 0.71, 0.49] },
];

/** Their numbers in the volume. */
export const [EARTH, WOOD, STONE, SAND, BEDROCK, HARDPAN] = MATERIALS.map((_, index) => index + 1);
