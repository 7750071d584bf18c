import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { Body } from '../../../core/motor/body.ts';
import { lerp, type Vec3, vec3 } from '../../../core/vec3.ts';
import { bodiesOf, meshesOf } from '../../physics/nodes.ts';

const position = new Vector3();
const facing = new Vector3();
const worldToParent = new Matrix();

/** How far a node's origin is above the lowest point of its meshes: 0 for most characters, half for a capsule. */
export function measureOriginHeight(node: TransformNode): number {
  const origin = node.computeWorldMatrix(true).getTranslation().y;
  return meshesOf(node).length > 0 ? Math.max(0, origin - node.getHierarchyBoundingVectors().min.y) : 0;
}

export function feetOf(node: TransformNode, originHeight: number): Vec3 {
  const { x, y, z } = node.computeWorldMatrix(true).getTranslation();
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
    lerp(position, body.previous, body.position, blend);
    position.y += this.originHeight;
    facing.set(Math.sin(body.heading), 0, Math.cos(body.heading));
    if (node.parent) {
      node.parent.computeWorldMatrix(true).invertToRef(worldToParent);
      Vector3.TransformCoordinatesToRef(position, worldToParent, position);
      Vector3.TransformNormalToRef(facing, worldToParent, facing);
    }
    node.position.copyFrom(position);
    // In a left-handed scene, the glTF loader's root node is mirrored in Z.
    const yaw = Math.atan2(facing.x, facing.z) + (node.scaling.z < 0 ? Math.PI : 0);
    if (node.rotationQuaternion) Quaternion.RotationYawPitchRollToRef(yaw, 0, 0, node.rotationQuaternion);
    else node.rotation.y = yaw;
  }

  release(): void {
    for (const restore of this.restorers.splice(0)) restore();
  }
}
