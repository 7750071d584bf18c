// Between plain data and Havok's shapes, in both directions.
import type { HavokPhysicsWithBindings, HP_ShapeId, QTransform, Vector3 } from '@babylonjs/havok';
import { type Bounds, union, type Vec3, vec3 } from '../core/vec3.ts';
import { IDENTITY, type Pose, toWorld, unscaled } from '../core/world/geometry/pose.ts';
import { type Triangles, verticesOf } from '../core/world/geometry/triangles.ts';
import type { Shape, Solid } from '../core/world/solid.ts';

export type Havok = HavokPhysicsWithBindings;

const builtShapes = new WeakMap<Shape, { id: HP_ShapeId; users: number }>();

/** Havok's shape for `shape`, built for its first user. Each call needs a `releaseShape`. */
export function acquireShape(havok: Havok, shape: Shape): HP_ShapeId {
  // Havok keeps a shared shape alive for as long as a body has it, even if its maker releases it.
  if (shape.sharedId !== undefined) return [shape.sharedId];
  const built = builtShapes.get(shape) ?? { id: buildShape(havok, shape), users: 0 };
  builtShapes.set(shape, built);
  built.users++;
  return built.id;
}

export function releaseShape(havok: Havok, shape: Shape): void {
  const built = builtShapes.get(shape);
  if (!built || --built.users > 0) return;
  havok.HP_Shape_Release(built.id);
  builtShapes.delete(shape);
}

function buildShape(havok: Havok, shape: Shape): HP_ShapeId {
  if (shape.kind === 'opaque') return [shape.sharedId];
  if (shape.kind === 'mesh') return buildMesh(havok, shape.triangles);
  if (shape.kind === 'box') return havok.HP_Shape_CreateBox(...toTransform(IDENTITY), toTuple(shape.size))[1];
  const [, container] = havok.HP_Shape_CreateContainer();
  for (const part of shape.parts) {
    havok.HP_Shape_AddChild(container, acquireShape(havok, part.shape), [
      ...toTransform(part.pose),
      toTuple(part.pose.scale),
    ]);
  }
  for (const part of shape.parts) releaseShape(havok, part.shape);
  return container;
}

export function buildMesh(havok: Havok, { positions, indices }: Triangles): HP_ShapeId {
  return onHeap(havok, Float32Array.from(positions), (vertices) =>
    onHeap(havok, Uint32Array.from(indices), (triangles) =>
      havok.HP_Shape_CreateMesh(vertices, positions.length / 3, triangles, indices.length / 3),
    ),
  )[1];
}

export function boundsOfShape(havok: Havok, id: HP_ShapeId, pose: Pose): Bounds {
  const [min, max] = havok.HP_Shape_GetBoundingBox(id, toTransform(pose))[1];
  return { min: vec3(...min), max: vec3(...max) };
}

export function boundsOfSolids(havok: Havok, solids: readonly Solid[]): Bounds {
  return solids.map(({ shape, pose }) => withShape(havok, shape, (id) => boundsOfShape(havok, id, pose))).reduce(union);
}

export function verticesOfSolid(havok: Havok, { shape, pose }: Solid): Vec3[] {
  return verticesOf(trianglesOfShape(havok, shape)).map((vertex) => toWorld(unscaled(pose), vertex));
}

function withShape<Result>(havok: Havok, shape: Shape, use: (id: HP_ShapeId) => Result): Result {
  const result = use(acquireShape(havok, shape));
  releaseShape(havok, shape);
  return result;
}

/** Exact for a mesh. A convex shape comes back about a centimetre smaller, without its rounded skin. */
export function trianglesOfShape(havok: Havok, shape: Shape): Triangles {
  const [result, geometry] = withShape(havok, shape, (id) => havok.HP_Shape_CreateDebugDisplayGeometry(id));
  if (result !== havok.Result.RESULT_OK) return { positions: [], indices: [] };
  const [vertices, vertexCount, triangles, triangleCount] = havok.HP_DebugGeometry_GetInfo(geometry)[1];
  const positions = new Float32Array(havok.HEAPU8.buffer, vertices, 3 * vertexCount).slice();
  const indices = new Uint32Array(havok.HEAPU8.buffer, triangles, 3 * triangleCount).slice();
  havok.HP_DebugGeometry_Release(geometry);
  return { positions, indices };
}

export function toTransform({ position, rotation }: Pose): QTransform {
  return [toTuple(position), [rotation.x, rotation.y, rotation.z, rotation.w]];
}

export function fromTransform([position, [x, y, z, w]]: QTransform): Pose {
  return { position: vec3(...position), rotation: { x, y, z, w } };
}

function toTuple({ x, y, z }: Vec3): Vector3 {
  return [x, y, z];
}

export function onHeap<Result>(
  havok: Havok,
  data: Float32Array | Uint32Array,
  use: (pointer: number) => Result,
): Result {
  const pointer = havok._malloc(data.byteLength);
  havok.HEAPU8.set(new Uint8Array(data.buffer), pointer);
  const result = use(pointer);
  havok._free(pointer);
  return result;
}
