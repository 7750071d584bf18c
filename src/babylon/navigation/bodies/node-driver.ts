import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { Body } from '../../../core/motor/body.ts';
import { type Vec3, vec3 } from '../../../core/vec3.ts';
import { bodiesOf, meshesOf } from '../../physics/nodes.ts';
import { placementOf } from '../../physics/world-positions.ts';

const facing = new Vector3();
const worldToParent = new Matrix();

/** How far a node's origin is above the lowest point of its meshes: 0 for most characters, half for a capsule. */
export function measureOriginHeight(node: TransformNode): number {
  const origin = node.computeWorldMatrix(true).getTranslation().y;
  return meshesOf(node).length > 0 ? Math.max(0, origin - node.getHierarchyBoundingVectors().min.y) : 0;
}

export function feetOf(node: TransformNode, originHeight: number): Vec3 {
  const { x, y, z } = placementOf(node).position;
  return vec3(x, y - originHeight, z);
}

/** Makes a node follow a body. Its own physics bodies are carried along: they push others, and nothing pushes them. */
export class NodeDriver {
  private restorers: Array<() => void> = [];

  constructor(
    private readonly node: TransformNode,
    private readonly originHeight: number,
  ) {
    this.takeOver();
  }

  get feet(): Vec3 {
    return feetOf(this.node, this.originHeight);
  }

  takeOver(): void {
    this.restorers = bodiesOf(this.node).map((body) => {
      const [motionType, prestepType] = [body.getMotionType(), body.getPrestepType()];
      body.setMotionType(PhysicsMotionType.ANIMATED);
      body.setLinearVelocity(Vector3.ZeroReadOnly);
      body.setAngularVelocity(Vector3.ZeroReadOnly);
      body.disablePreStep = false;
      return (): void => {
        if (body.isDisposed) return;
        body.setMotionType(motionType);
        body.setPrestepType(prestepType);
      };
    });
  }

  get heading(): number {
    const { x, z } = Vector3.TransformNormal(Vector3.Forward(), this.node.computeWorldMatrix(true));
    return Math.atan2(x, z);
  }

  /** `blend` is how far the frame lies between the body's last two ticks. The node's +Z is turned to face the way. */
  show(body: Body, blend: number): void {
    const { node } = this;
    const { previous: from, position: to } = body;
    node.position.set(
      from.x + (to.x - from.x) * blend,
      from.y + (to.y - from.y) * blend + this.originHeight,
      from.z + (to.z - from.z) * blend,
    );
    let yaw = body.heading;
    if (node.parent) {
      const parent = placementOf(node.parent as TransformNode);
      parent.matrix.invertToRef(worldToParent);
      Vector3.TransformNormalToRef(node.position.subtractInPlace(parent.position), worldToParent, node.position);
      Vector3.TransformNormalToRef(facing.set(Math.sin(yaw), 0, Math.cos(yaw)), worldToParent, facing);
      yaw = Math.atan2(facing.x, facing.z);
    }
    // In a left-handed scene, the glTF loader's root node is mirrored in Z.
    if (node.scaling.z < 0) yaw += Math.PI;
    if (node.rotationQuaternion) Quaternion.RotationYawPitchRollToRef(yaw, 0, 0, node.rotationQuaternion);
    else node.rotation.y = yaw;
  }

  release(): void {
    for (const restore of this.restorers.splice(0)) restore();
  }
}
