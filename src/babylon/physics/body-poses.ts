import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType, PhysicsPrestepType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { HP_BodyId } from '@babylonjs/havok';
import { set, type Vec3, vec3 } from '../../core/vec3.ts';
import { isSamePose, type Pose } from '../../core/world/geometry/pose.ts';
import { fromTransform } from '../../havok/shapes.ts';
import { havokOf } from './havok-plugin.ts';
import { toPose } from './nodes.ts';
import { isRoundingOf, placementOf } from './world-positions.ts';

/** What Babylon's plugin keeps for a body, or for each of its thin instances. */
interface PluginBody {
  hpBodyId: HP_BodyId;
  /** In a scene with a floating origin, Havok's positions are measured from this. */
  worldRegion?: { floatingOrigin: Vec3 };
}

/** For each body: its pose in Havok when last looked at, and that of its node when it was first seen there. */
const sightings = new WeakMap<PhysicsBody, { inHavok: Pose; ofNode: Pose }>();

export function pluginBodiesOf(body: PhysicsBody): PluginBody[] {
  return body.numInstances > 0 ? body._pluginDataInstances : [body._pluginData];
}

/**
 * Where a body collides, with a pose for each of its thin instances. That is where Havok has it, unless its node has
 * moved since: Havok learns of that only at its next step, or without a pre-step never.
 */
export function posesOf(body: PhysicsBody): Pose[] {
  const poses = pluginBodiesOf(body).map((part) => poseInHavok(body, part));
  if (body.numInstances > 0) return poses;
  const [inHavok] = poses;
  const teleported = teleportPoseOf(body.transformNode);
  const ofNode = absolutePoseOf(body.transformNode);
  let sighting = sightings.get(body);
  if (!sighting || !isSamePose(sighting.inHavok, inHavok)) {
    sighting = { inHavok, ofNode };
    sightings.set(body, sighting);
  }
  if (body.getPrestepType() === PhysicsPrestepType.TELEPORT) return [teleported];
  if (!isSamePose(sighting.ofNode, ofNode)) return [ofNode];
  // The node's own numbers have not been rounded to single precision.
  const position = isRoundingOf(teleported.position, inHavok.position) ? teleported.position : inHavok.position;
  return [isSamePose(teleported, { ...inHavok, position }) ? teleported : inHavok];
}

/** As `posesOf`, but a body that Havok does not move is wherever its node is, even when seen for the first time. */
export function followedPosesOf(body: PhysicsBody): Pose[] {
  const prestep = body.getPrestepType();
  const isStill = prestep === PhysicsPrestepType.DISABLED && body.getMotionType() === PhysicsMotionType.STATIC;
  const followsNode = body.numInstances === 0 && (isStill || prestep === PhysicsPrestepType.ACTION);
  return followsNode ? [absolutePoseOf(body.transformNode)] : posesOf(body);
}

/** Where a pre-step puts a node's body. Unless the node has a parent, Babylon overlooks its pivot and its mirroring. */
export function teleportPoseOf(node: TransformNode): Pose {
  if (node.parent) return absolutePoseOf(node);
  return toPose(node.position, node.rotationQuaternion ?? Quaternion.FromEulerVector(node.rotation));
}

/** Where a new body on the node would be. */
function absolutePoseOf(node: TransformNode): Pose {
  const { position } = placementOf(node);
  // A sheared node gives a quaternion of another length, which Havok would refuse.
  return toPose(position, node.absoluteRotationQuaternion.normalizeToNew());
}

function poseInHavok(body: PhysicsBody, { hpBodyId, worldRegion }: PluginBody): Pose {
  const pose = fromTransform(havokOf(body.transformNode.getScene()).HP_Body_GetQTransform(hpBodyId)[1]);
  const { position } = pose;
  const origin = worldRegion?.floatingOrigin ?? vec3();
  set(position, position.x + origin.x, position.y + origin.y, position.z + origin.z);
  return pose;
}
