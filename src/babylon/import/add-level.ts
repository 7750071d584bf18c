import type { Scene } from '@babylonjs/core/scene.js';
import type { Bounds } from '../../nav/vec3.ts';
import { addMesh, type Collider } from '../physics/colliders.ts';
import type { LevelFile } from './level-file.ts';
import { solidTrianglesOf } from './read-level.ts';

export interface AddedLevel {
  /** Tight around the colliders, with no room added for a body on top. */
  bounds: Bounds;
  colliders: Collider[];
}

/** Adds a level's solid parts to a right-handed scene, as static colliders with nothing to draw. */
export function addLevel(scene: Scene, level: LevelFile): AddedLevel {
  return { bounds: level.bounds, colliders: [addMesh(scene, solidTrianglesOf(level))] };
}
