// What a Babylon node is made of.
import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { Material } from '@babylonjs/core/Materials/material.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { clone } from '../../core/vec3.ts';
import type { Pose, ScaledPose } from '../../core/world/geometry/pose.ts';
import { type Triangles, turnedInsideOut } from '../../core/world/geometry/triangles.ts';
import { type Placement, placementOf, toWorldPoint } from './world-positions.ts';

const MATRIX_FLOATS = 16;

/** The meshes that the debug view draws with. They are never solid, even for `{ meshes: scene.meshes }`. */
export const debugMeshes = new WeakSet<AbstractMesh>();

/** The node itself, if it has vertices, and its descendants that do. */
export function meshesOf(node: TransformNode): AbstractMesh[] {
  return [node as AbstractMesh, ...node.getChildMeshes()].filter((mesh) => mesh.getTotalVertices?.() > 0);
}

export function bodiesOf(node: TransformNode): PhysicsBody[] {
  return [node, ...node.getChildTransformNodes()].flatMap(({ physicsBody }) => physicsBody ?? []);
}

/** The mesh that holds the vertices, which for an instance is another. */
export function sourceOf(mesh: AbstractMesh): Mesh {
  return (mesh as InstancedMesh).sourceMesh ?? mesh;
}

/** Of each thin instance, or else of the mesh itself. */
export function placementsOf(mesh: AbstractMesh): Placement[] {
  const world = placementOf(mesh);
  // Babylon's own getter keeps stale matrices after a change to the buffer.
  const instances = mesh.hasThinInstances ? (mesh as Mesh)._thinInstanceDataStorage : undefined;
  const matrices = instances?.matrixData;
  if (!matrices) return [{ ...world, matrix: world.matrix.clone() }];
  return Array.from({ length: instances.instancesCount }, (_, index) => {
    const local = Matrix.FromArray(matrices, index * MATRIX_FLOATS);
    const matrix = local.multiply(world.matrix);
    const isExact = mesh.getScene().floatingOriginMode;
    return { matrix, position: isExact ? toWorldPoint(world, local.getTranslation()) : matrix.getTranslation() };
  });
}

/** Whether Babylon draws the side of the mesh's triangles from which their corners run clockwise. */
export function isClockwise(mesh: AbstractMesh): boolean {
  const { material, sideOrientation } = sourceOf(mesh);
  return (material?.sideOrientation ?? sideOrientation) === Material.ClockWiseSideOrientation;
}

/** In the mesh's own space, with the side that Babylon draws as the outside. */
export function trianglesOf(mesh: AbstractMesh): Triangles {
  const source = sourceOf(mesh);
  const positions = source.getVerticesData(VertexBuffer.PositionKind) ?? [];
  const given = source.getIndices() ?? [];
  const corners = 3 * Math.floor(positions.length / 9);
  const indices = given.length > 0 ? given : Uint32Array.from({ length: corners }, (_, index) => index);
  const isTurned = isClockwise(mesh) === mesh.getScene().useRightHandedSystem;
  return isTurned ? turnedInsideOut({ positions, indices }) : { positions, indices };
}

export function toPose(position: Vector3, { x, y, z, w }: Quaternion): Pose {
  return { position: clone(position), rotation: { x, y, z, w } };
}

/** Any shear in the matrix is lost. */
export function decompose(matrix: Matrix): ScaledPose {
  const [scale, rotation, position] = [new Vector3(), new Quaternion(), new Vector3()];
  matrix.decompose(scale, rotation, position);
  return { ...toPose(position, rotation.normalize()), scale: clone(scale) };
}

export function poseOf({ matrix, position }: Placement): ScaledPose {
  return { ...decompose(matrix), position: clone(position) };
}

export function hasTriangles(mesh: AbstractMesh): boolean {
  return mesh.getTotalVertices() >= 3 && sourceOf(mesh).getClassName() !== 'LinesMesh' && !debugMeshes.has(mesh);
}
