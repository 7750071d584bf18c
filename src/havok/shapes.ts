// Between plain data and Havok's shapes, in both directions.
import type { HavokPhysicsWithBindings, HP_ShapeId, QTransform, Vector3 } from '@babylonjs/havok';
import { along, type Bounds, union, type Vec3, vec3 } from '../core/vec3.ts';
import { IDENTITY, type Pose, toWorld, unscaled } from '../core/world/geometry/pose.ts';
import { type Triangles, verticesOf } from '../core/world/geometry/triangles.ts';
import type { GroupShape, HeightField, Shape, Solid } from '../core/world/solid.ts';
import { createBody, releaseBody } from './bodies.ts';
import { originNear } from './origins.ts';

export type Havok = HavokPhysicsWithBindings;

/** A C entry point, which is several times faster than its JavaScript binding. */
interface BoundingBoxes {
  _HP_Shape_GetBoundingBox(shape: bigint, pose: number, output: number): number;
}

const POSE_FLOATS = 7;
const BOUNDS_FLOATS = 6;
const FLOAT_BYTES = 4;

/** A shape that is in use. */
interface Held {
  /** Havok's own, once it has been built. */
  id?: HP_ShapeId;
  /** Havok keeps a shared shape alive for as long as a body has it, even if its maker releases it. */
  keeper?: bigint;
  users: number;
  /** Another shape, which is held for as long as this one is. */
  companion?: Shape;
}

const heldShapes = new WeakMap<Shape, Held>();

/** Havok's shape for `shape`, built for its first user. Each call needs a `releaseShape`. */
export function acquireShape(havok: Havok, shape: Shape): HP_ShapeId {
  const held = hold(shape);
  if (shape.sharedId !== undefined) {
    held.keeper ??= createBody(havok, shape.sharedId);
    return [shape.sharedId];
  }
  held.id ??= buildShape(havok, shape);
  return held.id;
}

export function releaseShape(havok: Havok, shape: Shape): void {
  const held = heldShapes.get(shape);
  if (!held || --held.users > 0) return;
  heldShapes.delete(shape);
  if (held.id) havok.HP_Shape_Release(held.id);
  if (held.keeper) releaseBody(havok, held.keeper);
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
      return shape.heightField ? buildHeightField(havok, shape.heightField) : buildMesh(havok, shape.triangles);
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

function buildHeightField(havok: Havok, { columns, rows, spacingX, spacingZ, heights }: HeightField): HP_ShapeId {
  return onHeap(havok, heights, (at) =>
    havok.HP_Shape_CreateHeightField(columns, rows, [spacingX, 1, spacingZ], at),
  )[1];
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

/** As exact far from the origin as near it. */
export function boundsOfShape(havok: Havok, id: HP_ShapeId, { position, rotation }: Pose): Bounds {
  const origin = originNear(position);
  const { min, max } = roundedBoundsOf(havok, id, { position: along(position, origin, -1), rotation });
  return { min: along(min, origin, 1), max: along(max, origin, 1) };
}

/** In single precision. */
export function roundedBoundsOf(havok: Havok, [id]: HP_ShapeId, { position, rotation }: Pose): Bounds {
  const pointer = havok._malloc((POSE_FLOATS + BOUNDS_FLOATS) * FLOAT_BYTES);
  const [input, output] = [pointer / FLOAT_BYTES, pointer / FLOAT_BYTES + POSE_FLOATS];
  const floats = havok.HEAPF32;
  floats.set([position.x, position.y, position.z, rotation.x, rotation.y, rotation.z, rotation.w], input);
  // Havok writes nothing for a rotation that it refuses.
  floats.fill(0, output, output + BOUNDS_FLOATS);
  (havok as Havok & BoundingBoxes)._HP_Shape_GetBoundingBox(id, pointer, output * FLOAT_BYTES);
  const pointAt = (at: number): Vec3 => vec3(havok.HEAPF32[at], havok.HEAPF32[at + 1], havok.HEAPF32[at + 2]);
  const bounds = { min: pointAt(output), max: pointAt(output + 3) };
  havok._free(pointer);
  return bounds;
}

export function boundsOfSolids(havok: Havok, solids: readonly Solid[], measure = boundsOfShape): Bounds {
  return solids.map(({ shape, pose }) => withShape(havok, shape, (id) => measure(havok, id, pose))).reduce(union);
}

export function verticesOfSolid(havok: Havok, { shape, pose }: Solid): Vec3[] {
  return verticesOf(trianglesOfShape(havok, shape)).map((vertex) => toWorld(unscaled(pose), vertex));
}

export function withShape<Result>(havok: Havok, shape: Shape, use: (id: HP_ShapeId) => Result): Result {
  if (shape.sharedId !== undefined) return use([shape.sharedId]);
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
