import type { VoxelMaterial } from 'hotfoot';

export const MATERIALS = {
  earth: { durability: 3, colour: [0.76, 0.5, 0.34] },
  wood: { durability: 5, colour: [0.74, 0.51, 0.29] },
  stone: { durability: 12, colour: [0.93, 0.82, 0.66] },
  sand: { durability: 2, colour: [0.925, 0.753, 0.518] },
  bedrock: { durability: Infinity, colour: [0.3, 0.26, 0.28] },
  hardpan: { durability: Infinity, colour: [0.88, 0.71, 0.49] },
} as const satisfies Record<string, VoxelMaterial>;

export type Material = keyof typeof MATERIALS;
