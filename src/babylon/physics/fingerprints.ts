// Numbers that are the same for the same solids in the same place, in any session. Saved bakes hold their sum, so the
// way in which they are made must never change.
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { checksum } from '../../core/checksum.ts';
import { distance, type Vec3, vec3 } from '../../core/vec3.ts';
import { isSamePose, type Pose } from '../../core/world/geometry/pose.ts';
import { LADDER_SURFACE } from '../../core/world/probe.ts';
import type { Solid } from '../../core/world/solid.ts';
import { boundsOfSolids, type Havok, roundedBoundsOf, toTransform, verticesOfSolid } from '../../havok/shapes.ts';

const STEPS_PER_METRE = 100;

/** Of solids that share a surface. `type` is Babylon's for their shape. */
export function fingerprintOf(havok: Havok, solids: readonly Solid[], type = PhysicsShapeType.MESH): number {
  const [{ shape, surface }] = solids;
  const shapeSum = shape.kind === 'mesh' ? sumOfVertices(shape.triangles.positions) : type;
  const poses = solids.flatMap(({ pose }) => toTransform(pose).flat());
  const { min, max } = boundsOfSolids(havok, solids, roundedBoundsOf);
  const climbable = surface.name === LADDER_SURFACE.name ? [1] : [];
  return hashOf([shapeSum, surface.speed, ...poses, min.x, min.y, min.z, max.x, max.y, max.z, ...climbable]);
}

/** The solid in the other pose, if it fills the same space there, as a box does that is turned upside down. */
export function preferPose(havok: Havok, solid: Solid, pose: Pose): Solid {
  const other = { ...solid, pose };
  if (isSamePose(solid.pose, pose)) return other;
  const [these, those] = [solid, other].map((each) => landmarksOf(havok, each));
  return these.every((point, index) => distance(point, those[index]) < 1 / STEPS_PER_METRE) ? other : solid;
}

/** The ends of its bounds, and the mean of its vertices. */
function landmarksOf(havok: Havok, solid: Solid): Vec3[] {
  const { min, max } = boundsOfSolids(havok, [solid]);
  const vertices = verticesOfSolid(havok, solid);
  const mean = (axis: keyof Vec3): number => vertices.reduce((sum, vertex) => sum + vertex[axis], 0) / vertices.length;
  return [min, max, vec3(mean('x'), mean('y'), mean('z'))];
}

/** The order of the vertices is Havok's own affair, so it does not count. */
function sumOfVertices(positions: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < positions.length; at += 3) {
    sum = (sum + hashOf([positions[at], positions[at + 1], positions[at + 2]])) % 2 ** 24;
  }
  return sum;
}

function hashOf(values: number[]): number {
  return checksum(new Uint8Array(Int32Array.from(values, (value) => Math.round(value * STEPS_PER_METRE)).buffer));
}
