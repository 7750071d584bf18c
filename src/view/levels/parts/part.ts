import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { lerp, type Vec3 } from 'hotfoot/math';
import type { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import type { Frame } from '../level-view.ts';

/** One kind of thing in the maze, drawn. It brings its meshes up to date for a frame. */
export type Part = (frame: Frame) => void;

/** A mesh that the sun lights, and that casts a shadow as it moves. */
export function litMesh(environment: Environment, name: string, batch: Batch): TransformNode {
  const mesh = batch.toMesh(name, environment.materials.grains.plain);
  mesh.receiveShadows = true;
  environment.addShadowCaster(mesh);
  return mesh;
}

/** Puts a node between the last two ticks of something that moves. */
export function follow(node: TransformNode, moving: { previous: Vec3; position: Vec3 }, { blend }: Frame): void {
  lerp(node.position, moving.previous, moving.position, blend);
}
