import { Material } from '@babylonjs/core/Materials/material.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType, PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { type PhysicsShape, PhysicsShapeBox } from '@babylonjs/core/Physics/v2/physicsShape.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { HavokPhysicsWithBindings, HP_BodyId, QTransform } from '@babylonjs/havok';
import { checksum } from '../../core/checksum.ts';
import { type Bounds, union, vec3 } from '../../core/vec3.ts';
import type { Surface } from '../../core/world/probe.ts';
import { createMeshShape, wrapShape } from '../physics/colliders.ts';
import { havokPluginOf } from '../physics/havok-plugin.ts';
import { setSurface } from '../physics/surfaces.ts';

/** A still copy of something in the user's scene. */
export interface Solid {
  readonly bounds: Bounds;
  /** The same for the same shape in the same place, in any session. */
  fingerprint(): number;
  /** Whether the original has since moved or changed shape. */
  isStale(): boolean;
  dispose(): void;
}

const STEPS_PER_METRE = 100;
/** Havok cannot make a box of no thickness. */
const THINNEST_BOX = 0.02;

/** Copies a body, with all its instances, into `world`. The copy shares the body's shape. */
export function copyBody(world: Scene, body: PhysicsBody, shape: PhysicsShape, surface?: Surface): Solid {
  const poses = posesOf(body);
  const geometry = shape.type === PhysicsShapeType.MESH ? (body.getGeometry() as Geometry) : undefined;
  const turned = geometry && isInsideOut(body.transformNode) ? turnedShape(world, geometry, shape) : undefined;
  // A wrapper of its own, because Havok keeps the shape alive for the copy even if the user disposes of theirs.
  const copy = placeShape(world, turned ?? wrapShape(world, shape.type, shape._pluginData), poses, surface);
  const shapeSum = geometry ? sumOfVertices(geometry.positions) : shape.type;
  return {
    bounds: copy.bounds,
    fingerprint: () => hashOf([shapeSum, surface?.speed ?? 1, ...poses.flat(2), ...corners(copy.bounds)]),
    isStale: () => body.shape !== shape || posesOf(body).join() !== poses.join(),
    dispose(): void {
      copy.dispose();
      turned?.dispose();
    },
  };
}

/** Copies the bounding boxes of a node's meshes into `world`, as they are turned and scaled. */
export function copyBoundingBoxes(world: Scene, node: TransformNode): Solid[] {
  return meshesOf(node).map((mesh) => {
    const matrix = mesh.computeWorldMatrix(true).clone();
    const { center, extendSize } = mesh.getBoundingInfo().boundingBox;
    const halves = extendSize.multiply(mesh.absoluteScaling).asArray();
    const size = Vector3.FromArray(halves.map((half) => Math.max(2 * Math.abs(half), THINNEST_BOX)));
    const shape = new PhysicsShapeBox(Vector3.Zero(), Quaternion.Identity(), size, world);
    const pose = toPose(Vector3.TransformCoordinates(center, matrix), mesh.absoluteRotationQuaternion);
    const copy = placeShape(world, shape, [pose]);
    return {
      bounds: copy.bounds,
      fingerprint: () => hashOf(corners(copy.bounds)),
      isStale: () => !matrix.equals(mesh.computeWorldMatrix(true)),
      dispose(): void {
        copy.dispose();
        shape.dispose();
      },
    };
  });
}

/** The node itself, if it has vertices, and its descendants that do. */
export function meshesOf(node: TransformNode): AbstractMesh[] {
  return [node as AbstractMesh, ...node.getChildMeshes()].filter((mesh) => mesh.getTotalVertices?.() > 0);
}

export function bodiesOf(node: TransformNode): PhysicsBody[] {
  return [node, ...node.getChildTransformNodes()].flatMap(({ physicsBody }) => physicsBody ?? []);
}

function placeShape(
  world: Scene,
  shape: PhysicsShape,
  poses: QTransform[],
  surface?: Surface,
): Pick<Solid, 'bounds' | 'dispose'> {
  const havok: HavokPhysicsWithBindings = havokPluginOf(world)._hknp;
  const nodes = poses.map(([position, rotation]) => {
    const node = new TransformNode('solid', world);
    node.position = Vector3.FromArray(position);
    node.rotationQuaternion = Quaternion.FromArray(rotation);
    node.computeWorldMatrix(true);
    const body = new PhysicsBody(node, PhysicsMotionType.STATIC, false, world);
    body.shape = shape;
    if (surface) setSurface(body, surface);
    return node;
  });
  const boxes = poses.map((pose): Bounds => {
    const [min, max] = havok.HP_Shape_GetBoundingBox(shape._pluginData, pose)[1];
    return { min: vec3(...min), max: vec3(...max) };
  });
  return {
    bounds: boxes.reduce(union),
    dispose(): void {
      for (const node of nodes) node.dispose();
    },
  };
}

/** Where the node stands now, which Havok itself learns only at its next step. */
function posesOf(body: PhysicsBody): QTransform[] {
  const node = body.transformNode;
  if (body.numInstances > 0) {
    const havok: HavokPhysicsWithBindings = havokPluginOf(node.getScene())._hknp;
    return body._pluginDataInstances.map(
      ({ hpBodyId }: { hpBodyId: HP_BodyId }) => havok.HP_Body_GetQTransform(hpBodyId)[1],
    );
  }
  if (!node.parent)
    return [toPose(node.position, node.rotationQuaternion ?? Quaternion.FromEulerVector(node.rotation))];
  node.computeWorldMatrix(true);
  return [toPose(node.absolutePosition, node.absoluteRotationQuaternion)];
}

function toPose(position: Vector3, rotation: Quaternion): QTransform {
  return [position.asArray(), rotation.asArray()];
}

interface Geometry {
  positions: Float32Array;
  indices: Uint32Array;
}

/**
 * Only winding tells a solid from a room, and Havok is handed a mesh's triangles with no regard to which side of them
 * Babylon draws. This is so for a mirrored mesh, and for MeshBuilder's meshes in a right-handed scene.
 */
function isInsideOut(node: TransformNode): boolean {
  const [mesh] = meshesOf(node);
  if (!mesh) return false;
  const drawn: Mesh = (mesh as InstancedMesh).sourceMesh ?? mesh;
  const isClockwise = (drawn.material?.sideOrientation ?? drawn.sideOrientation) === Material.ClockWiseSideOrientation;
  return isClockwise !== mesh.computeWorldMatrix(true).determinant() < 0;
}

function turnedShape(world: Scene, { positions, indices }: Geometry, original: PhysicsShape): PhysicsShape {
  const shape = createMeshShape(world, { positions, indices: indices.toReversed() });
  shape.filterMembershipMask = original.filterMembershipMask;
  return shape;
}

/** The order of the vertices is Havok's own affair, so it does not count. */
function sumOfVertices(positions: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < positions.length; at += 3) sum = (sum + hashOf(positions.subarray(at, at + 3))) % 2 ** 24;
  return sum;
}

function corners({ min, max }: Bounds): number[] {
  return [min.x, min.y, min.z, max.x, max.y, max.z];
}

function hashOf(values: ArrayLike<number>): number {
  return checksum(new Uint8Array(Int32Array.from(values, (value) => Math.round(value * STEPS_PER_METRE)).buffer));
}
