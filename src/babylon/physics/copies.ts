// Copies of a scene's bodies and meshes, as solids. Making one changes nothing, in the scene or in Havok.
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { checksum } from '../../core/checksum.ts';
import { clone, vec3 } from '../../core/vec3.ts';
import type { Pose } from '../../core/world/geometry/pose.ts';
import { type Triangles, turnedInsideOut } from '../../core/world/geometry/triangles.ts';
import { PLAIN_SURFACE, type Surface } from '../../core/world/probe.ts';
import type { MeshShape, Shape, Solid } from '../../core/world/solid.ts';
import type { Original } from '../../havok/mover.ts';
import { teleportPoseOf } from './body-poses.ts';
import { fingerprintOf, preferPose } from './fingerprints.ts';
import { havokOf } from './havok-plugin.ts';
import { decompose, placementsOf, poseOf, sourceOf, trianglesOf } from './nodes.ts';
import { type Placement, placementOf, toWorldPoint } from './world-positions.ts';

export interface Copy {
  /** One or more. */
  readonly solids: readonly Solid[];
  /** Where the originals of the solids are now. Empty once they are disposed. */
  poses(): Pose[];
  fingerprint(): number;
}

/** Havok cannot make a box of no thickness. */
const THINNEST_BOX = 0.02;
/** Instances whose stretch agrees to this many decimals share a shape. */
const STRETCH_DECIMALS = 4;

/** With all its thin instances. */
export function copyBody(
  body: PhysicsBody,
  shape: Shape,
  surface: Surface,
  posesOf: (body: PhysicsBody) => Pose[],
): Copy {
  const havok = havokOf(body.transformNode.getScene());
  const solids = posesOf(body).map((pose) => ({ shape, pose, surface }));
  const type = body.shape?.type;
  const nodePose = body.numInstances > 0 ? undefined : teleportPoseOf(body.transformNode);
  return {
    solids,
    poses: () => (body.isDisposed ? [] : posesOf(body)),
    fingerprint: () => fingerprintOf(havok, nodePose ? [preferPose(havok, solids[0], nodePose)] : solids, type),
  };
}

/** The bounding box of a mesh, or of each of its thin instances, as it is turned and scaled. */
export function copyBoxes(mesh: AbstractMesh): Copy {
  const { center, extendSize } = mesh.getRawBoundingInfo().boundingBox;
  const poseAt = (placement: Placement): Pose => ({
    position: clone(toWorldPoint(placement, center)),
    rotation: decompose(placement.matrix).rotation,
  });
  return copyEach(mesh, poseAt, PLAIN_SURFACE, (matrix) => {
    const { scale } = decompose(matrix);
    const halves = extendSize.multiplyByFloats(scale.x, scale.y, scale.z).asArray();
    return { kind: 'box', size: vec3(...halves.map((half) => Math.max(2 * Math.abs(half), THINNEST_BOX))) };
  });
}

/** Copies the triangles of meshes. Instances of one size share a shape. */
export class TriangleCopier {
  /** By source mesh: the checksum of its triangles, and a shape for each stretch of them. */
  private readonly read = new WeakMap<Mesh, { sum: string; shapes: Map<string, MeshShape> }>();
  private triangles = new WeakMap<Mesh, Triangles>();

  /** Has the next copies look for changes to the vertices. */
  forgetVertices(): void {
    this.triangles = new WeakMap();
  }

  copy(mesh: AbstractMesh, surface: Surface): Copy {
    const source = sourceOf(mesh);
    const triangles = this.triangles.get(source) ?? trianglesOf(source);
    let read = this.read.get(source);
    if (!read || !this.triangles.has(source)) {
      const sum = checksumOf(triangles);
      if (read?.sum !== sum) read = { sum, shapes: new Map() };
      this.read.set(source, read);
      this.triangles.set(source, triangles);
    }
    const { shapes } = read;
    return copyEach(mesh, poseOf, surface, (matrix) => {
      const stretch = stretchOf(matrix);
      const key = Array.from(stretch.m, (value) => Math.round(value * 10 ** STRETCH_DECIMALS)).join();
      const shape = shapes.get(key) ?? { kind: 'mesh', triangles: transformed(triangles, stretch) };
      shapes.set(key, shape);
      return shape;
    });
  }
}

/** For a mover to follow. */
export function originalOf(node: TransformNode, copies: readonly Copy[]): Original {
  const last = copies.map(({ solids }) => solids.map(({ pose }) => pose));
  return {
    solids: copies.flatMap(({ solids }) => solids),
    pose: () => poseOf(placementOf(node)),
    poses: () =>
      copies.flatMap((copy, index) => {
        const poses = copy.poses();
        // A part that has been disposed, or has gained or lost thin instances, stays where it was.
        if (poses.length === last[index].length) last[index] = poses;
        return last[index];
      }),
  };
}

function copyEach(
  mesh: AbstractMesh,
  poseAt: (placement: Placement) => Pose,
  surface: Surface,
  shapeAt: (matrix: Matrix) => Shape,
): Copy {
  const havok = havokOf(mesh.getScene());
  const solids = placementsOf(mesh).map((each) => ({ shape: shapeAt(each.matrix), pose: poseAt(each), surface }));
  return {
    solids,
    poses: () => (mesh.isDisposed() ? [] : placementsOf(mesh).map(poseAt)),
    fingerprint: () => fingerprintOf(havok, solids),
  };
}

/** What a matrix does besides moving and turning: its scale, its mirroring and its shear. */
function stretchOf(matrix: Matrix): Matrix {
  const { x, y, z, w } = decompose(matrix).rotation;
  const turnBack = new Quaternion(-x, -y, -z, w).toRotationMatrix(new Matrix());
  return matrix.clone().setTranslationFromFloats(0, 0, 0).multiply(turnBack);
}

function transformed({ positions, indices }: Triangles, matrix: Matrix): Triangles {
  const moved = new Float32Array(positions.length);
  const vertex = new Vector3();
  for (let at = 0; at < positions.length; at += 3) {
    vertex.set(positions[at], positions[at + 1], positions[at + 2]);
    Vector3.TransformCoordinatesToRef(vertex, matrix, vertex).toArray(moved, at);
  }
  const triangles = { positions: moved, indices: Uint32Array.from(indices) };
  return matrix.determinant() < 0 ? turnedInsideOut(triangles) : triangles;
}

function checksumOf({ positions, indices }: Triangles): string {
  const lists = [Float32Array.from(positions), Uint32Array.from(indices)];
  return lists.map(({ buffer }) => checksum(new Uint8Array(buffer))).join();
}
