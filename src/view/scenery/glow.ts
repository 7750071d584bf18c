import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { type Vec3, vec3 } from 'hotfoot/math';
import type { Range } from '../../game/layout/layout.ts';
import { type Batch, UP } from './batch.ts';

const HALO_SIDES = 16;
const HALO_RINGS = 5;
const SHAFT_SIDES = 12;

/** A soft round light in the XY plane, for the glow material. Turn its mesh to the camera. */
export function addHalo(batch: Batch, centre: Vec3, radius: number, colour: Color3): void {
  batch.grid(HALO_SIDES + 1, HALO_RINGS + 1, (side, ring) => {
    const angle = (side / HALO_SIDES) * 2 * Math.PI;
    const share = ring / HALO_RINGS;
    const out = share * radius;
    const position = vec3(centre.x + Math.cos(angle) * out, centre.y + Math.sin(angle) * out, centre.z);
    return { position, normal: UP, colour: colour.scale((1 - share) ** 1.5) };
  });
}

/** A column of light above the origin that fades in and out between two heights, for the glow material. */
export function addShaft(batch: Batch, radius: number, [bottom, top]: Range, colour: Color3): void {
  const outline = [0, 0.08, 0.4, 1].map((up) => [1, up] as const);
  const paint = [Color3.Black(), colour, colour.scale(0.7), Color3.Black()];
  batch.lathe(vec3(0, bottom, 0), radius, top - bottom, outline, paint, SHAFT_SIDES);
}

/** A ring of light on the floor around the origin, for the glow material. */
export function addFloorRing(batch: Batch, radius: number, colour: Color3): void {
  const outline = [
    [1.25, 0],
    [1, 0],
    [0.85, 0],
    [0, 0],
  ] as const;
  const paint = [Color3.Black(), colour, colour.scale(0.4), colour.scale(0.2)];
  batch.lathe(vec3(0, 0.05, 0), radius, 1, outline, paint, 2 * HALO_SIDES);
}
