import type { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Node } from '@babylonjs/core/node.js';
import { type ModelBone, meshesUnder } from '../rig/model-bones.ts';

export interface ModelCopy {
  readonly model: TransformNode;
  /** The original's bones, one for one. */
  readonly tree: readonly ModelBone[];
  /** From each of the original's nodes and bones to its copy. */
  copyOf<Part extends Node>(original: Part): Part;
  dispose(): void;
}

/** A copy with skeletons of its own, which shares the original's geometry and materials. */
export function copyModel(original: TransformNode, tree: readonly ModelBone[]): ModelCopy {
  const copies = new Map<Node, Node>();
  const copyOf = <Part extends Node>(part: Part): Part => (copies.get(part) ?? part) as Part;
  original.instantiateHierarchy(null, { doNotInstantiate: true }, (source, copy) => {
    copy.name = source.name;
    copies.set(source, copy);
  });
  const skeletons = new Map<Skeleton, Skeleton>();
  for (const mesh of meshesUnder(original)) {
    const { skeleton } = mesh;
    if (!skeleton) continue;
    const copy = skeletons.get(skeleton) ?? skeleton.clone(skeleton.name);
    skeletons.set(skeleton, copy);
    copy.useTextureToStoreBoneMatrices = skeleton.useTextureToStoreBoneMatrices;
    copyOf(mesh).skeleton = copy;
    for (const [index, bone] of skeleton.bones.entries()) {
      const node = bone.getTransformNode();
      copy.bones[index].linkTransformNode(node && copyOf(node));
      copies.set(bone, copy.bones[index]);
    }
  }
  const model = copyOf(original);
  return {
    model,
    tree: tree.map((bone) => ({ ...bone, target: copyOf(bone.target), carrier: copyOf(bone.carrier) })),
    copyOf,
    dispose: (): void => {
      model.dispose();
      for (const skeleton of skeletons.values()) skeleton.dispose();
    },
  };
}
