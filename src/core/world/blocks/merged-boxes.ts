import { type Bounds, vec3 } from '../../vec3.ts';
import { CHUNK_SIDE } from './chunks.ts';
import type { VoxelVolume } from './volume.ts';

/** Covers a chunk's solid blocks with few boxes that do not overlap. They are in block coordinates. */
export function mergedBoxes(volume: VoxelVolume, chunk: number): Bounds[] {
  const corner = volume.layout.cornerOf(chunk);
  const rows = solidRows(volume, chunk);
  const holds = (y: number, z: number, run: number): boolean => (rows[y * CHUNK_SIDE + z] & run) === run;
  const boxes: Bounds[] = [];

  // A run of blocks along X grows along Z, and then upwards, for as long as it finds blocks that no box has taken.
  for (let row = 0; row < rows.length; row++) {
    const [y, z] = [Math.floor(row / CHUNK_SIDE), row % CHUNK_SIDE];
    while (rows[row] !== 0) {
      const lowestBit = rows[row] & -rows[row];
      const run = rows[row] & ~(rows[row] + lowestBit);
      const depths = [z];
      while (z + depths.length < CHUNK_SIDE && holds(y, z + depths.length, run)) depths.push(z + depths.length);
      let top = y;
      for (; top < CHUNK_SIDE && depths.every((depth) => holds(top, depth, run)); top++) {
        for (const depth of depths) rows[top * CHUNK_SIDE + depth] &= ~run;
      }
      boxes.push({
        min: vec3(corner.x + bitLength(lowestBit) - 1, corner.y + y, corner.z + z),
        max: vec3(corner.x + bitLength(run), corner.y + top, corner.z + z + depths.length),
      });
    }
  }
  return boxes;
}

/** For each row along X, a bit for each solid block. */
function solidRows(volume: VoxelVolume, chunk: number): Int32Array {
  const blocks = volume.chunkAt(chunk);
  if (typeof blocks === 'number' && volume.materials[blocks].durability === 0) return new Int32Array();
  const corner = volume.layout.cornerOf(chunk);
  const rows = new Int32Array(CHUNK_SIDE * CHUNK_SIDE);
  for (let y = 0; y < CHUNK_SIDE; y++) {
    for (let z = 0; z < CHUNK_SIDE; z++) {
      for (let x = 0; x < CHUNK_SIDE; x++) {
        if (volume.isSolid(corner.x + x, corner.y + y, corner.z + z)) rows[y * CHUNK_SIDE + z] |= 1 << x;
      }
    }
  }
  return rows;
}

function bitLength(bits: number): number {
  return 32 - Math.clz32(bits);
}
