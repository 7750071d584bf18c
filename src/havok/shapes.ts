// Between plain data and Havok's shapes, in both directions.
import type { HavokPhysicsWithBindings, HP_ShapeId, QTransform, Vector3 } from '@babylonjs/havok';
import { type Bounds, union, type Vec3, vec3 } from '../core/vec3.ts';
import { IDENTITY, type Pose, toWorld, unscaled } from '../core/world/geometry/pose.ts';
import { type Triangles, verticesOf } from '../core/world/geometry/triangles.ts';
import type { GroupShape, Shape, Solid } from '../core/world/solid.ts';

export type Havok = HavokPhysicsWithBindings;

/** A shape that is in use. */
interface Held {
  /** Havok's own, once it has been built. */
  id?: HP_ShapeId;
  users: number;
  /** Another shape, which is held for as long as this one is. */
  companion?: Shape;
}

const heldShapes = new WeakMap<Shape, Held>();

/** Havok's shape for `shape`, built for its first user. Each call needs a `releaseShape`. */
export function acquireShape(havok: Havok, shape: Shape): HP_ShapeId {
  const held = hold(shape);
  // Havok keeps a shared shape alive for as long as a body has it, even if its maker releases it.
  if (shape.sharedId !== undefined) return [shape.sharedId];
  held.id ??= buildShape(havok, shape);
  return held.id;
}

export function releaseShape(havok: Havok, shape: Shape): void {
  const held = heldShapes.get(shape);
  if (!held || --held.users > 0) return;
  heldShapes.delete(shape);
  if (held.id) havok.HP_Shape_Release(held.id);
  if (held.companion) releaseShape(havok, held.companion);
}

/** Once Havok has built `companion`, it keeps it for as long as `shape` is in use. */
export function keepAlongWith(shape: Shape, companion: Shape): void {
  const held = heldShapes.get(shape);
  if (!held || held.companion || companion === shape) return;
  held.companion = companion;
  hold(companion);
}

function hold(shape: Shape): Held {
  const held = heldShapes.get(shape) ?? { users: 0 };
  heldShapes.set(shape, held);
  held.users++;
  return held;
}

function buildShape(havok: Havok, shape: Shape): HP_ShapeId {
  switch (shape.kind) {
    case 'opaque':
      return [shape.sharedId];
    case 'mesh':
      return buildMesh(havok, shape.triangles);
    case 'box':
      return havok.HP_Shape_CreateBox(...toTransform(shape.pose ?? IDENTITY), toTuple(shape.size))[1];
    case 'sphere':
      return havok.HP_Shape_CreateSphere(toTuple(shape.centre), shape.radius)[1];
    case 'capsule':
      return havok.HP_Shape_CreateCapsule(toTuple(shape.ends[0]), toTuple(shape.ends[1]), shape.radius)[1];
    case 'cylinder':
      return havok.HP_Shape_CreateCylinder(toTuple(shape.ends[0]), toTuple(shape.ends[1]), shape.radius)[1];
    case 'hull':
      return onHeap(havok, shape.positions, (at) => havok.HP_Shape_CreateConvexHull(at, shape.positions.length / 3))[1];
    case 'group':
      return buildGroup(havok, shape);
  }
}

function buildGroup(havok: Havok, shape: GroupShape): HP_ShapeId {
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

export function withShape<Result>(havok: Havok, shape: Shape, use: (id: HP_ShapeId) => Result): Result {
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
  havok.HEAPU8.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), pointer);
  const result = use(pointer);
  havok._free(pointer);
  return result;
}
