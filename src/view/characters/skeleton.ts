import { Bone } from '@babylonjs/core/Bones/bone.js';
import { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Model } from './model.ts';
import { JOINT_FLOATS, POSITION_OFFSET, type Pose } from './pose.ts';

const rotation = new Quaternion();
const position = new Vector3();

export function createSkeleton(scene: Scene, { kind, joints }: Model): Skeleton {
  const skeleton = new Skeleton(kind, kind, scene);
  // So few bones fit in uniforms, which spares a texture upload for each figure in each frame.
  skeleton.useTextureToStoreBoneMatrices = false;
  for (const { name, parent, offset } of joints) {
    new Bone(name, skeleton, skeleton.bones[parent], Matrix.Translation(offset.x, offset.y, offset.z));
  }
  return skeleton;
}

export function applyPose({ bones }: Skeleton, pose: Pose): void {
  for (let joint = 0; joint < bones.length; joint++) {
    Quaternion.FromArrayToRef(pose, joint * JOINT_FLOATS, rotation);
    Vector3.FromArrayToRef(pose, joint * JOINT_FLOATS + POSITION_OFFSET, position);
    bones[joint].rotationQuaternion = rotation;
    bones[joint].position = position;
  }
}
