import { type Vec3, vec3 } from 'hotfoot/math';
import type { Extent, Piece } from '../../layout/layout.ts';
import { ONE_STOREY } from './districts/storeys.ts';
import { TOWER_ROOF } from './districts/watchtower.ts';
import type { PadSpot } from './jump-pad.ts';

/** Each fills an arch, up to its crown. */
export const DOORWAYS: readonly Piece[] = [
  // The caravanserai's gate, which leaves only its drains.
  { kind: 'beam', x: [-17.7, -17.4], y: [0, 4.4], z: [-1.6, 1.6], facing: 'west' },
  // The brute's only way between the market and the palace.
  { kind: 'beam', x: [12.4, 16.6], y: [0, 4.4], z: [-11, -10.7], facing: 'south' },
];

export const PAD_SPOTS: readonly PadSpot[] = [
  // These two carry the line from the pavilion on north: over the dyers' dome, and up beside the watchtower.
  { position: vec3(38.3, ONE_STOREY, 9), velocity: vec3(0, 16, -9) },
  { position: vec3(38, ONE_STOREY, -19.8), velocity: vec3(-1.2, 17, -8) },
  // Out of the caravanserai's court, towards the ruins.
  { position: vec3(-30, 0, -3.8), velocity: vec3(0, 16, -5.2) },
];

/** What the lift's deck passes through, from the yard to the watchtower's roof. */
export const LIFT_SHAFT: Extent = { x: [29.6, 32.4], y: [0, TOWER_ROOF], z: [-27.98, -25.2] };

/** In the street below the palace. The market, the caravanserai and the exit are all on its ground. */
export const BRUTE_LAIR: Vec3 = vec3(0, 0, -14.5);
