import { CHUNK_SIDE, IN_CHUNK } from '../../world/blocks/chunks.ts';
import { AIR, type Material, UNBREAKABLE } from '../../world/blocks/material.ts';
import type { VoxelVolume } from '../../world/blocks/volume.ts';

/** A chunk with a rim of one block. */
const PADDED = CHUNK_SIDE + 2;
const THREE_BLOCKS = 0b111;

/** Bits for a chunk's blocks and those around it, in rows along X. */
export interface Surroundings {
  /** Anything but plain air. */
  readonly rough: Int32Array;
  /** Where these equal the rows above they are the same array, which saves memory and look-ups. */
  readonly solid: Int32Array;
  readonly unbreakable: Int32Array;
}

const NO_BLOCKS = new Int32Array(PADDED * PADDED);

export const OPEN_AIR: Surroundings = { rough: NO_BLOCKS, solid: NO_BLOCKS, unbreakable: NO_BLOCKS };

function isRough({ durability, crossCost }: Material): boolean {
  return durability > 0 || crossCost > 1;
}

/** The bits of a block's neighbourhood, numbered as steps are. */
export function neighbourhood(rows: Int32Array, x: number, y: number, z: number): number {
  const shift = x & IN_CHUNK;
  const below = (y & IN_CHUNK) * PADDED + (z & IN_CHUNK);
  return (
    layerOf(rows, below, shift) |
    (layerOf(rows, below + PADDED, shift) << 9) |
    (layerOf(rows, below + 2 * PADDED, shift) << 18)
  );
}

function layerOf(rows: Int32Array, row: number, shift: number): number {
  return (
    ((rows[row] >> shift) & THREE_BLOCKS) |
    (((rows[row + 1] >> shift) & THREE_BLOCKS) << 3) |
    (((rows[row + 2] >> shift) & THREE_BLOCKS) << 6)
  );
}

export function surroundingsOf(volume: VoxelVolume, chunk: number): Surroundings {
  if (isInOpenAir(volume, chunk)) return OPEN_AIR;
  const corner = volume.layout.cornerOf(chunk);
  const layers = volume.layout.extentOf(chunk).y + 2;
  const [rough, solid, unbreakable] = [0, 1, 2].map(() => new Int32Array(layers * PADDED));
  for (let row = 0; row < rough.length; row++) {
    const y = corner.y - 1 + Math.floor(row / PADDED);
    const z = corner.z - 1 + (row % PADDED);
    for (let bit = 0; bit < PADDED; bit++) {
      const x = corner.x - 1 + bit;
      const material = volume.contains(x, y, z) ? volume.materialAt(x, y, z) : UNBREAKABLE;
      if (!isRough(material)) continue;
      rough[row] |= 1 << bit;
      if (material.durability > 0) solid[row] |= 1 << bit;
      if (material.durability === Infinity) unbreakable[row] |= 1 << bit;
    }
  }
  if (rough.every((bits) => bits === 0)) return OPEN_AIR;
  const shared = (rows: Int32Array): Int32Array => (rows.every((bits, row) => bits === rough[row]) ? rough : rows);
  return { rough, solid: shared(solid), unbreakable: shared(unbreakable) };
}

function isInOpenAir(volume: VoxelVolume, chunk: number): boolean {
  const { x, y, z } = volume.layout.cornerOf(chunk);
  const around = [-1, 0, CHUNK_SIDE];
  const isAir = (atX: number, atY: number, atZ: number): boolean =>
    volume.contains(atX, atY, atZ) && volume.chunkAt(volume.layout.chunkOf(atX, atY, atZ)) === AIR;
  return around.every((dy) => around.every((dz) => around.every((dx) => isAir(x + dx, y + dy, z + dz))));
}
