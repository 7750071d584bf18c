import { type Vec3, vec3 } from '../../core/vec3.ts';
import { AIR } from '../../core/world/blocks/material.ts';
import { VoxelVolume } from '../../core/world/blocks/volume.ts';
import { VoxelMap } from '../navigation/voxel-map.ts';
import type { LevelBlocks } from './level-file.ts';

export function blocksOf(volume: VoxelVolume, origin: Vec3, blockSize: number): LevelBlocks {
  return { map: new VoxelMap(volume), origin, blockSize };
}

/** A copy, mirrored in the plane x = 0. */
export function mirroredBlocks({ map: { volume }, origin, blockSize }: LevelBlocks): LevelBlocks {
  const { size, materials } = volume;
  const corner = vec3(-origin.x - size.x * blockSize, origin.y, origin.z);
  const copy = new VoxelVolume({ size, materials: materials.slice(1) });
  for (let y = 0; y < size.y; y++) {
    for (let z = 0; z < size.z; z++) {
      for (let x = 0; x < size.x; x++) {
        const material = volume.get(x, y, z);
        if (material !== AIR) copy.set(size.x - 1 - x, y, z, material);
      }
    }
  }
  copy.compact();
  return blocksOf(copy, corner, blockSize);
}
