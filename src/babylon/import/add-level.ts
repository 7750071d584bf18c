import type { Scene } from '@babylonjs/core/scene.js';
import type { Bounds } from '../../nav/vec3.ts';
import { addMesh } from '../physics/colliders.ts';
import { VoxelColliders } from '../voxels/voxel-colliders.ts';
import type { LevelFile } from './level-file.ts';
import { solidTrianglesOf } from './read-level.ts';

export interface AddedLevel {
  /** Tight around the colliders, with no room added for a body on top. */
  bounds: Bounds;
  dispose(): void;
}

/** Adds a level's solid parts and blocks to a right-handed scene, as static colliders with nothing to draw. */
export function addLevel(scene: Scene, level: LevelFile): AddedLevel {
  const triangles = solidTrianglesOf(level);
  const mesh = triangles.indices.length > 0 ? addMesh(scene, triangles) : undefined;
  const blocks = level.blocks && new VoxelColliders(scene, level.blocks);
  return {
    bounds: level.bounds,
    dispose(): void {
      mesh?.dispose();
      blocks?.dispose();
    },
  };
}
