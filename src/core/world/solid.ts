import { type Bounds, distance, type Vec3 } from '../vec3.ts';
import { IDENTITY, isSamePose, type Pose, type ScaledPose } from './geometry/pose.ts';
import type { Triangles } from './geometry/triangles.ts';

/** A collider as plain data. Solids that share a shape object share its memory in the physics engine too. */
export interface Solid {
  readonly shape: Shape;
  readonly pose: Pose;
  readonly surface: Surface;
  /** In the world. Only the solids that a probe tells have these. */
  readonly bounds?: Bounds;
}

/** What a collider is made of. */
export interface Surface {
  readonly name: string;
  /** The share of its run speed that a body keeps here, above 0 and at most 1. */
  readonly speed: number;
  /** Only a door, a platform or a followed obstacle has this: its velocity. */
  readonly drift?: Vec3;
}

export type Shape = SimpleShape | GroupShape;
export type SimpleShape = ConvexShape | MeshShape | OpaqueShape;
export type ConvexShape = BoxShape | SphereShape | RodShape | HullShape;

interface Shareable {
  /** The id of the same shape in this thread's physics engine, which saves building it. Void in any other thread. */
  readonly sharedId?: bigint;
}

/** The physics engine rounds its edges, by at most 1.5 cm. */
export interface BoxShape extends Shareable {
  readonly kind: 'box';
  readonly size: Vec3;
  /** Of its centre. Without one, it is centred on its origin and lies along the axes. */
  readonly pose?: Pose;
}

export interface SphereShape extends Shareable {
  readonly kind: 'sphere';
  readonly centre: Vec3;
  readonly radius: number;
}

/** The ends are those of its axis, beyond which a capsule reaches by its radius. */
export interface RodShape extends Shareable {
  readonly kind: 'capsule' | 'cylinder';
  readonly ends: readonly [Vec3, Vec3];
  readonly radius: number;
}

/** The convex hull of points, each of three coordinates. */
export interface HullShape extends Shareable {
  readonly kind: 'hull';
  readonly positions: Float32Array;
}

/** Its closed parts are solid inside, unless they face inwards as a room does. */
export interface MeshShape extends Shareable {
  readonly kind: 'mesh';
  readonly triangles: Triangles;
  /** The shared shape is of unknown type, so the triangles may be no more than a likeness of a convex one. */
  readonly mayBeConvex?: boolean;
  /** If the triangles are those of a height field, the physics engine builds that instead. */
  readonly heightField?: HeightField;
}

/** Centred on its origin, with columns along X and rows along Z. */
export interface HeightField {
  readonly columns: number;
  readonly rows: number;
  readonly spacingX: number;
  readonly spacingZ: number;
  /** In the physics engine's own order. */
  readonly heights: Float32Array;
}

/** A convex shape or a height field that only the physics engine has the measures of. */
export interface OpaqueShape {
  readonly kind: 'opaque';
  readonly sharedId: bigint;
}

export interface GroupShape extends Shareable {
  readonly kind: 'group';
  readonly parts: readonly Part[];
}

export interface Part {
  readonly shape: SimpleShape;
  readonly pose: ScaledPose;
}

/** Sizes that differ by less are the same but for rounding. */
const SAME_SIZE = 1e-4;

export function areSameSolids(these: readonly Solid[], those: readonly Solid[]): boolean {
  return arePairs(
    these,
    those,
    (a, b) =>
      isSamePose(a.pose, b.pose) &&
      isSameShape(a.shape, b.shape) &&
      a.surface.name === b.surface.name &&
      a.surface.speed === b.surface.speed,
  );
}

function isSameShape(a: Shape, b: Shape): boolean {
  // A container may have gained or lost parts, so its id tells nothing.
  if (a.kind === 'group' && b.kind === 'group') return arePairs(a.parts, b.parts, isSamePart);
  if (a.kind === 'box' && b.kind === 'box') {
    return distance(a.size, b.size) < SAME_SIZE && isSamePose(a.pose ?? IDENTITY, b.pose ?? IDENTITY);
  }
  if (a.sharedId !== undefined || b.sharedId !== undefined) return a.sharedId === b.sharedId;
  return a === b || (a.kind === 'mesh' && b.kind === 'mesh' && areSameTriangles(a.triangles, b.triangles));
}

function areSameTriangles(a: Triangles, b: Triangles): boolean {
  return arePairs(a.positions, b.positions, Object.is) && arePairs(a.indices, b.indices, Object.is);
}

function isSamePart(a: Part, b: Part): boolean {
  return (
    isSameShape(a.shape, b.shape) && isSamePose(a.pose, b.pose) && distance(a.pose.scale, b.pose.scale) < SAME_SIZE
  );
}

function arePairs<Item>(
  these: ArrayLike<Item>,
  those: ArrayLike<Item>,
  isSame: (a: Item, b: Item) => boolean,
): boolean {
  return these.length === those.length && Array.from(these).every((item, index) => isSame(item, those[index]));
}
