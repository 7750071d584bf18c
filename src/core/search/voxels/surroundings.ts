import { CHUNK_SIDE, IN_CHUNK, placeInChunk } from '../../world/blocks/chunks.ts';
import { AIR, type Material, UNBREAKABLE } from '../../world/blocks/material.ts';
import type { VoxelVolume } from '../../world/blocks/volume.ts';
import { STEP_X, STEP_Y } from './steps.ts';

/** A chunk with a rim of one block. */
const PADDED = CHUNK_SIDE + 2;
const THREE_BLOCKS = 0b111;
const WHOLE_ROW = (1 << PADDED) - 1;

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

/**
 * A bit for each block on the line through a chunk that holds this one and runs along a straight step, lowest block
 * first. It is set if the block's neighbourhood has a bit, or lies outside the volume.
 */
export function nearRoughOnLine(rows: Int32Array, x: number, y: number, z: number, step: number): number {
  const [shift, below, behind] = [x & IN_CHUNK, (y & IN_CHUNK) * PADDED, z & IN_CHUNK];
  let slices = 0;
  if (STEP_X[step] !== 0) {
    for (let layer = 0; layer < 3; layer++) slices |= threeRows(rows, below + layer * PADDED + behind, 1);
  } else {
    const isAlongY = STEP_Y[step] !== 0;
    for (let at = 0; at < PADDED; at++) {
      const row = isAlongY ? at * PADDED + behind : below + at;
      const slice = row < rows.length ? threeRows(rows, row, isAlongY ? 1 : PADDED) : -1;
      if ((slice >> shift) & THREE_BLOCKS) slices |= 1 << at;
    }
  }
  return slices | (slices >> 1) | (slices >> 2);
}

function threeRows(rows: Int32Array, first: number, stride: number): number {
  return rows[first] | rows[first + stride] | rows[first + 2 * stride];
}

export function surroundingsOf(volume: VoxelVolume, chunk: number): Surroundings {
  if (isInOpenAir(volume, chunk)) return OPEN_AIR;
  const corner = volume.layout.cornerOf(chunk);
  const extent = volume.layout.extentOf(chunk);
  const layers = extent.y + 2;
  const [rough, solid, unbreakable] = [0, 1, 2].map(() => new Int32Array(layers * PADDED));
  const { materials } = volume;
  const mark = (row: number, bits: number, material: Material): void => {
    if (!isRough(material)) return;
    rough[row] |= bits;
    if (material.durability > 0) solid[row] |= bits;
    if (material.durability === Infinity) unbreakable[row] |= bits;
  };
  const [left, lowest, nearest, width] = [corner.x | 0, corner.y | 0, corner.z | 0, extent.x | 0];
  const markRim = (row: number, x: number, y: number, z: number): void =>
    mark(row, 1 << (x - left + 1), volume.contains(x, y, z) ? volume.materialAt(x, y, z) : UNBREAKABLE);
  for (let row = 0; row < rough.length; row++) {
    const y = lowest - 1 + Math.floor(row / PADDED);
    const z = nearest - 1 + (row % PADDED);
    if (!volume.contains(left, y, z)) {
      mark(row, WHOLE_ROW, UNBREAKABLE);
      continue;
    }
    markRim(row, left - 1, y, z);
    if (width === CHUNK_SIDE) markRim(row, left + CHUNK_SIDE, y, z);
    else mark(row, WHOLE_ROW & (-2 << width), UNBREAKABLE);
    const blocks = volume.chunkAt(volume.layout.chunkOf(left, y, z));
    const first = placeInChunk(0, y, z);
    if (typeof blocks === 'number') mark(row, (2 << width) - 2, materials[blocks]);
    else for (let x = 0; x < width; x++) if (blocks[first + x] !== AIR) mark(row, 2 << x, materials[blocks[first + x]]);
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
