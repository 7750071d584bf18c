import type { Bone } from '@babylonjs/core/Bones/bone.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Node } from '@babylonjs/core/node.js';
import type { Branch } from './tree.ts';

/** What is turned to pose a bone: the node that it is linked to, as in glTF, or else the bone itself. */
export type BoneTarget = TransformNode | Bone;

export interface Transform {
  readonly position: Vector3;
  readonly rotation: Quaternion;
  readonly scaling: Vector3;
}

export interface ModelBone extends Branch {
  readonly target: BoneTarget;
  /** Relative to its parent. */
  readonly rest: Transform;
  /** The node whose world matrix it hangs from, where it is the first to be posed. */
  readonly carrier: Node;
  /** False for a node that only holds the skeleton, such as Blender's armature. */
  readonly isBone: boolean;
  /** Its true parent, for a foot that hangs from the root and is treated as if it hung from its leg. */
  readonly trueParent?: number;
}

export function meshesUnder(model: TransformNode): AbstractMesh[] {
  const own = 'skeleton' in model ? [model as AbstractMesh] : [];
  return [...own, ...model.getChildMeshes()].filter((mesh) => mesh.getTotalVertices() > 0 || mesh.skeleton);
}

/** A model's bones at rest, whatever pose it is in now. With no skeleton, its nodes are its bones. */
export function readBones(model: TransformNode): ModelBone[] {
  const skinned = meshesUnder(model).filter(({ skeleton }) => skeleton);
  const bones = skinned.flatMap(({ skeleton }) => skeleton?.bones ?? []);
  const linked = new Map<Node, Bone>();
  for (const bone of bones) {
    const node = bone.getTransformNode();
    if (node) linked.set(node, bone);
  }
  return bones.length > 0 && linked.size === 0 ? readSkeleton(skinned) : readNodes(model, linked, skinned);
}

/** Whether a target is a node, and so has a world matrix of its own. */
export function isNode(target: BoneTarget): target is TransformNode {
  return !('getSkeleton' in target);
}

export function transformOf(node: TransformNode): Transform {
  const rotation = node.rotationQuaternion?.clone() ?? Quaternion.FromEulerVector(node.rotation);
  return { position: node.position.clone(), rotation, scaling: node.scaling.clone() };
}

export function matrixOf({ position, rotation, scaling }: Transform): Matrix {
  return Matrix.Compose(scaling, rotation, position);
}

/** Each bone's matrix in the world, at rest. */
export function restMatrices(bones: readonly ModelBone[]): Matrix[] {
  const matrices: Matrix[] = [];
  for (const { parent, rest, carrier } of bones) {
    matrices.push(matrixOf(rest).multiply(matrices[parent] ?? carrier.computeWorldMatrix(true)));
  }
  return matrices;
}

/**
 * Rigs that were animated by IK often keep each foot under the root, as its own control. This lists such a foot
 * under its leg. `legs` has the index of the lower leg for the index of each such foot.
 */
export function rehangFeet(bones: readonly ModelBone[], legs: ReadonlyMap<number, number>): ModelBone[] {
  const matrices = restMatrices(bones);
  const parentOf = (bone: number): number => legs.get(bone) ?? bones[bone].parent;
  const below = (parent: number): number[] =>
    [...bones.keys()].filter((bone) => parentOf(bone) === parent).flatMap((bone) => [bone, ...below(bone)]);
  const order = below(-1);
  return order.map((index): ModelBone => {
    const bone = { ...bones[index], parent: order.indexOf(parentOf(index)) };
    if (!legs.has(index)) return bone;
    const rest = decompose(matrices[index].multiply(Matrix.Invert(matrices[parentOf(index)])), bone.rest.scaling);
    return { ...bone, rest, trueParent: order.indexOf(bones[index].parent) };
  });
}

function readNodes(model: TransformNode, linked: ReadonlyMap<Node, Bone>, skinned: AbstractMesh[]): ModelBone[] {
  const leadsToBone = (node: Node): boolean => linked.has(node) || node.getChildren().some(leadsToBone);
  const found: ModelBone[] = [];
  const visit = (carrier: TransformNode, parent: number): void => {
    for (const target of carrier.getChildTransformNodes(true)) {
      if (linked.size > 0 && !leadsToBone(target)) continue;
      const bone = linked.get(target);
      // To move a node that holds both the bones and their mesh would move the mesh twice.
      const isBone = (bone !== undefined || linked.size === 0) && !skinned.some((mesh) => mesh.isDescendantOf(target));
      const rest = bone ? decompose(bone.getRestMatrix(), target.scaling) : transformOf(target);
      visit(target, found.push({ name: target.name, parent, target, rest, carrier, isBone }) - 1);
    }
  };
  visit(model, -1);
  return found;
}

function readSkeleton(skinned: readonly AbstractMesh[]): ModelBone[] {
  const boneCount = ({ skeleton }: AbstractMesh): number => skeleton?.bones.length ?? 0;
  const carrier = skinned.reduce((best, mesh) => (boneCount(mesh) > boneCount(best) ? mesh : best));
  const found: ModelBone[] = [];
  const visit = (target: Bone, parent: number): void => {
    const rest = decompose(target.getRestMatrix(), target.scaling);
    const index = found.push({ name: target.name, parent, target, rest, carrier, isBone: true }) - 1;
    for (const child of target.children) visit(child, index);
  };
  for (const bone of carrier.skeleton?.bones ?? []) if (!bone.getParent()) visit(bone, -1);
  return found;
}

/** A matrix does not say which of its axes is mirrored, so the bone's present scaling does. */
export function decompose(matrix: Matrix, { x, y, z }: Vector3): Transform {
  const rest = { position: new Vector3(), rotation: new Quaternion(), scaling: new Vector3() };
  const signs = new Vector3(Math.sign(x) || 1, Math.sign(y) || 1, Math.sign(z) || 1);
  const unmirrored = Matrix.Scaling(signs.x, signs.y, signs.z).multiply(matrix);
  unmirrored.decompose(rest.scaling, rest.rotation, rest.position);
  rest.scaling.multiplyInPlace(signs);
  rest.rotation.normalize();
  return rest;
}
