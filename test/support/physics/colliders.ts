import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { PhysicsShape, PhysicsShapeBox } from '@babylonjs/core/Physics/v2/physicsShape.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { HavokPhysicsWithBindings } from '@babylonjs/havok';
import { havokPluginOf } from '../../../src/babylon/physics/havok-plugin.ts';
import { createMeshShape } from '../../../src/babylon/physics/mesh-shape.ts';
import type { Vec3 } from '../../../src/core/vec3.ts';
import type { Triangles } from '../../../src/core/world/geometry/triangles.ts';
import type { Surface } from '../../../src/core/world/probe.ts';
import { onHeap } from '../../../src/havok/shapes.ts';
import { setSurface } from './surfaces.ts';

export interface Box {
  centre: Vec3;
  size: Vec3;
  /** Radians about Y, as Babylon's `rotation.y`. */
  yaw?: number;
}

export interface ColliderOptions {
  surface?: Surface;
  /** The layers that the collider is on; every layer by default. */
  layers?: number;
}

/** A static body with no mesh to draw. Queries see it, and each change to it, at once. */
export class Collider {
  readonly body: PhysicsBody;

  /** Takes the shape over, and disposes of it in the end. */
  constructor(
    scene: Scene,
    private readonly shape: PhysicsShape,
    { surface, layers }: ColliderOptions = {},
    position: Vec3 = Vector3.ZeroReadOnly,
  ) {
    const node = new TransformNode('collider', scene);
    node.position.set(position.x, position.y, position.z);
    node.computeWorldMatrix(true);
    if (layers !== undefined) shape.filterMembershipMask = layers;
    this.body = new PhysicsBody(node, PhysicsMotionType.STATIC, false, scene);
    this.body.shape = shape;
    if (surface) setSurface(this.body, surface);
  }

  /** Havok's queries see a moved body only after a step, or after it rejoins the world, which is far cheaper. */
  moveTo({ x, y, z }: Vec3): void {
    const node = this.body.transformNode;
    const { _hknp, world } = havokPluginOf(node.getScene());
    const havok: HavokPhysicsWithBindings = _hknp;
    const id = this.body._pluginData.hpBodyId;
    node.position.set(x, y, z);
    havok.HP_World_RemoveBody(world, id);
    havok.HP_Body_SetPosition(id, [x, y, z]);
    havok.HP_World_AddBody(world, id, false);
    this.body._pluginData.worldTransformOffset = havok.HP_Body_GetWorldTransformOffset(id)[1];
  }

  dispose(): void {
    this.body.transformNode.dispose();
    this.shape.dispose();
  }
}

export function addBox(scene: Scene, { centre, size, yaw = 0 }: Box, options?: ColliderOptions): Collider {
  const rotation = Quaternion.RotationYawPitchRoll(yaw, 0, 0);
  const shape = new PhysicsShapeBox(Vector3.Zero(), rotation, new Vector3(size.x, size.y, size.z), scene);
  return new Collider(scene, shape, options, centre);
}

/** The smallest convex solid around the points, such as a ramp. */
export function addHull(scene: Scene, points: readonly Vec3[], options?: ColliderOptions): Collider {
  const havok: HavokPhysicsWithBindings = havokPluginOf(scene)._hknp;
  const coordinates = Float32Array.from(points.flatMap(({ x, y, z }) => [x, y, z]));
  const [, id] = onHeap(havok, coordinates, (pointer) => havok.HP_Shape_CreateConvexHull(pointer, points.length));
  return new Collider(scene, new PhysicsShape({ pluginData: id }, scene), options);
}

export function addMesh(scene: Scene, triangles: Triangles, options?: ColliderOptions): Collider {
  return new Collider(scene, createMeshShape(scene, triangles), options);
}
