import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { clamp, length2d } from 'hotfoot/math';

/** The opacity of a sprite at a point, with x and y from -1 to 1. */
export type Sprite = (x: number, y: number) => number;

const TEXELS = 32;
const FULL = 255;

/** A soft cloud with an uneven rim. */
export function puff(x: number, y: number): number {
  const rim = 0.94 + 0.04 * Math.sin(5 * Math.atan2(y, x));
  return 1.5 * (1 - length2d(x, y) / rim);
}

/** A round spot with a soft rim. */
export function disc(x: number, y: number): number {
  return 2.2 * (1 - length2d(x, y));
}

/** A hard-edged, lopsided shard. */
export function chip(x: number, y: number): number {
  return 10 * (0.85 - Math.max(Math.abs(x + 0.3 * y), Math.abs(y - 0.15 * x) * 1.2, (x + y) * 0.9));
}

export function createSpriteTexture(scene: Scene, sprite: Sprite): RawTexture {
  const pixels = new Uint8Array(TEXELS * TEXELS * 4).fill(FULL);
  const centreOf = (texel: number): number => ((texel + 0.5) / TEXELS) * 2 - 1;
  for (let texel = 0; texel < TEXELS * TEXELS; texel++) {
    const opacity = sprite(centreOf(texel % TEXELS), centreOf(Math.floor(texel / TEXELS)));
    pixels[texel * 4 + 3] = FULL * clamp(opacity, 0, 1);
  }
  return RawTexture.CreateRGBATexture(pixels, TEXELS, TEXELS, scene);
}
