import { type Vec3, vec3 } from 'hotfoot/math';
import type { Piece } from '../../layout/layout.ts';

/** Each fills an arch, up to its crown. */
export const DOORWAYS: readonly Piece[] = [
  // The caravanserai's gate, which leaves only its drains.
  { kind: 'beam', x: [-17.7, -17.4], y: [0, 4.4], z: [-1.6, 1.6], facing: 'west' },
  // The brute's only way between the market and the palace.
  { kind: 'beam', x: [12.4, 16.6], y: [0, 4.4], z: [-11, -10.7], facing: 'south' },
];

/** In the street below the palace. The market, the caravanserai and the exit are all on its ground. */
export const BRUTE_LAIR: Vec3 = vec3(0, 0, -14.5);
