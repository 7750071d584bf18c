import type { Task } from '../task.ts';
import type { Vec3 } from '../vec3.ts';
import type { Solid, Surface } from './solid.ts';

export type { Surface };

export const PLAIN_SURFACE: Surface = { name: 'paving', speed: 1 };
/** Bodies climb any upright collider whose surface has this name. */
export const LADDER_SURFACE: Surface = { name: 'ladder', speed: 1 };

/**
 * An upright capsule, from `bottom` to `top` above the point it is placed at. Create each one once: probes cache it.
 */
export interface Capsule {
  readonly radius: number;
  readonly bottom: number;
  readonly top: number;
}

/** A probe reuses its hit, so copy what must outlive the next query. */
export interface Hit {
  /** For a ray or a sweep, the share of the way that is free. */
  readonly fraction: number;
  /** For `nearest`, the gap in metres: negative when the shapes overlap. */
  readonly gap: number;
  readonly point: Vec3;
  /** Points out of the collider, towards the query. */
  readonly normal: Vec3;
  readonly surface: Surface;
}

/** All that navigation knows of the world. */
export interface Probe {
  /** @internal All that the queries see, if that never changes. A bake reads them to save queries. */
  readonly solids?: readonly Solid[];
  ray(from: Vec3, to: Vec3): Hit | undefined;
  /** A capsule that starts in overlap is stopped only if it moves deeper. */
  sweep(shape: Capsule, from: Vec3, to: Vec3): Hit | undefined;
  /** The closest collider to the capsule, if one is within `reach` metres of it. */
  nearest(shape: Capsule, at: Vec3, reach: number): Hit | undefined;
  /** Whether a sphere touches a collider. Triangle meshes are hollow to this. */
  overlaps(centre: Vec3, radius: number): boolean;
  /** The same overlap, measured: metres to the closest collider, negative inside a convex one, at most `reach`. */
  gap(point: Vec3, reach: number): number;
  /** Whether the point is in a closed solid, be that a box, a hull or a mesh. */
  isInsideSolid(point: Vec3): boolean;
  /** The part of `isInsideSolid` that an overlap cannot tell. */
  isInsideMesh(point: Vec3): boolean;
  /** Does, with pauses, the reading of meshes that the first `isInsideMesh` would do in one go. */
  prepare(): Task<void>;
}
