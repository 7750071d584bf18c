import { clone } from '../core/vec3.ts';
import type { Pose } from '../core/world/geometry/pose.ts';
import type { Triangles } from '../core/world/geometry/triangles.ts';
import type { GroupShape, MeshShape, Part, Shape, SimpleShape, Solid } from '../core/world/solid.ts';
import { alignedBoxOf, convexShapeOf, hasSkinOrCurves, mayBeConvexSurface } from './convex-shapes.ts';
import { heightFieldOf } from './height-fields.ts';
import { type Havok, keepAlongWith, trianglesOfShape } from './shapes.ts';

const plainSolids = new WeakMap<Solid, Solid>();
/** Each body has a shape object of its own, but those with one mesh have its triangles in common. */
const plainShapes = new WeakMap<Shape | Triangles, Shape | undefined>();

/**
 * The same solid, to within 3 mm, as data that any thread can build it from. Undefined if it has a shape that cannot
 * be described so well. A solid always gives the same object, and so does a shape. While the solid is in a world,
 * Havok keeps what it builds for the plain one.
 */
export function plainSolidOf(havok: Havok, solid: Solid): Solid | undefined {
  const shape = plainShapeOf(havok, solid.shape);
  if (!shape) return undefined;
  keepAlongWith(solid.shape, shape);
  const plain = plainSolids.get(solid) ?? { shape, pose: plainPoseOf(solid.pose), surface: solid.surface };
  plainSolids.set(solid, plain);
  return plain;
}

/** Whether `plainSolidOf` has nothing left to work out for a solid of this shape. */
export function isDescribed(shape: Shape): boolean {
  return isPlainAsItIs(shape) || plainShapes.has(keyOf(shape));
}

function plainShapeOf(havok: Havok, shape: Shape): Shape | undefined {
  if (isPlainAsItIs(shape)) return shape;
  if (!isDescribed(shape)) plainShapes.set(keyOf(shape), describe(havok, shape));
  return plainShapes.get(keyOf(shape));
}

function isPlainAsItIs(shape: Shape): boolean {
  return shape.kind !== 'group' && shape.sharedId === undefined;
}

function keyOf(shape: Shape): Shape | Triangles {
  return shape.kind === 'mesh' ? shape.triangles : shape;
}

function describe(havok: Havok, shape: Shape): Shape | undefined {
  if (shape.kind === 'group') return describeGroup(havok, shape);
  if (shape.kind === 'mesh') return describeMesh(havok, shape);
  if (shape.kind !== 'opaque') return { ...shape, sharedId: undefined };
  const box = alignedBoxOf(havok, shape.sharedId);
  if (box) return box;
  const triangles = trianglesOfShape(havok, shape);
  return mayBeConvexSurface(triangles)
    ? convexShapeOf(havok, shape.sharedId, triangles)
    : heightFieldOf(havok, triangles);
}

function describeMesh(havok: Havok, { triangles, sharedId, mayBeConvex }: MeshShape): Shape | undefined {
  const isConvex =
    mayBeConvex && sharedId && mayBeConvexSurface(triangles) && hasSkinOrCurves(havok, sharedId, triangles);
  return isConvex ? describe(havok, { kind: 'opaque', sharedId }) : { kind: 'mesh', triangles };
}

function describeGroup(havok: Havok, group: GroupShape): GroupShape | undefined {
  const parts: Part[] = [];
  for (const { shape, pose } of group.parts) {
    const plain = plainShapeOf(havok, shape) as SimpleShape | undefined;
    if (!plain) return undefined;
    parts.push({ shape: plain, pose: { ...plainPoseOf(pose), scale: clone(pose.scale) } });
  }
  const isPlain = group.sharedId === undefined && parts.every(({ shape }, index) => shape === group.parts[index].shape);
  return isPlain ? group : { kind: 'group', parts };
}

/** Babylon's vectors and quaternions lose their coordinates when they are posted. */
function plainPoseOf({ position, rotation: { x, y, z, w } }: Pose): Pose {
  return { position: clone(position), rotation: { x, y, z, w } };
}
