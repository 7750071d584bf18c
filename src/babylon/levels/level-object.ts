import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { type Bounds, clone } from '../../core/vec3.ts';
import { boundsOf } from '../../core/world/geometry/triangles.ts';
import { createMeshShape } from '../physics/mesh-shape.ts';
import type { LevelPart } from './level-file.ts';
import { merged, transformed } from './parts.ts';
import type { Tag } from './tag.ts';

/** A tagged node of a level file, in a scene. */
export interface LevelObject {
  readonly tag: Tag;
  /** At the tag's position. Its body and its meshes are its children. */
  readonly node: TransformNode;
  /** Its triangles, in the scene's coordinates. */
  readonly parts: readonly LevelPart[];
  /** Around its triangles; a point if it has none. */
  readonly bounds: Bounds;
}

export function createObject(root: TransformNode, tag: Tag, parts: readonly LevelPart[]): LevelObject {
  const { position } = tag;
  const node = new TransformNode(tag.node, root.getScene());
  node.parent = root;
  node.position.set(position.x, position.y, position.z);
  node.computeWorldMatrix(true);
  const bounds = parts.length > 0 ? boundsOf(merged(parts)) : { min: clone(position), max: clone(position) };
  return { tag, node, parts, bounds };
}

/** Parts that are in the scene's coordinates, relative to a node of the level. */
export function relativeTo({ position }: TransformNode, parts: readonly LevelPart[]): LevelPart[] {
  return parts.map((part) => transformed(part, Matrix.Translation(-position.x, -position.y, -position.z)));
}

/** Gives a node a child that holds a static body in the shape of the parts. The shape goes when that child does. */
export function addBody(node: TransformNode, parts: readonly LevelPart[]): TransformNode {
  const scene = node.getScene();
  const shape = createMeshShape(scene, merged(relativeTo(node, parts)));
  const holder = new TransformNode('collider', scene);
  holder.parent = node;
  holder.computeWorldMatrix(true);
  new PhysicsBody(holder, PhysicsMotionType.STATIC, false, scene).shape = shape;
  holder.onDisposeObservable.addOnce(() => shape.dispose());
  return holder;
}

/** The same, with a body that follows the node. It is not static, so the bake leaves it out. */
export function addMovingBody(node: TransformNode, parts: readonly LevelPart[]): void {
  const { physicsBody } = addBody(node, parts);
  if (!physicsBody) return;
  physicsBody.setMotionType(PhysicsMotionType.ANIMATED);
  physicsBody.disablePreStep = false;
}
