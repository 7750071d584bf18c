/** A point or a direction, in metres, with Y up. Babylon's Vector3 fits this shape. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** An axis-aligned box. */
export interface Bounds {
  min: Vec3;
  max: Vec3;
}

/**
 * V8 gives every `{ x, y, z }` literal in the program one shape. Once any of them holds something other than a number,
 * each write of a coordinate allocates. A class has a shape of its own; `declare` keeps `undefined` out of it too.
 */
class Point implements Vec3 {
  declare x: number;
  declare y: number;
  declare z: number;

  constructor(x: number, y: number, z: number) {
    this.x = x;
    this.y = y;
    this.z = z;
  }
}

export function vec3(x = 0, y = 0, z = 0): Vec3 {
  return new Point(x, y, z);
}

export const UP: Readonly<Vec3> = vec3(0, 1, 0);

/** One along each axis: the way in which bounds grow. */
export const ONES: Readonly<Vec3> = vec3(1, 1, 1);

export function clone({ x, y, z }: Vec3): Vec3 {
  return new Point(x, y, z);
}

export function set(out: Vec3, x: number, y: number, z: number): Vec3 {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

export function copy(out: Vec3, source: Vec3): Vec3 {
  return set(out, source.x, source.y, source.z);
}

export function lerp(out: Vec3, from: Vec3, to: Vec3, t: number): Vec3 {
  return set(out, from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t, from.z + (to.z - from.z) * t);
}

/** The point `metres` from `origin` along a unit direction. */
export function along(origin: Vec3, direction: Vec3, metres: number): Vec3 {
  return vec3(origin.x + direction.x * metres, origin.y + direction.y * metres, origin.z + direction.z * metres);
}

/** Math.hypot is several times slower, and this is on every hot path. */
export function length2d(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

export function distance(a: Vec3, b: Vec3): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}

/** The distance seen from above. */
export function distanceAcross(a: Vec3, b: Vec3): number {
  return length2d(a.x - b.x, a.z - b.z);
}

/** The level unit direction from one point to another; zero if one is right above the other. */
export function directionAcross(from: Vec3, to: Vec3): Vec3 {
  const span = distanceAcross(from, to) || 1;
  return vec3((to.x - from.x) / span, 0, (to.z - from.z) / span);
}

/** The dot product seen from above: for unit directions, 1 if they are the same and -1 if they are opposite. */
export function agreement(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.z * b.z;
}

/** The heading of a body at `from` that faces `to`, in radians about Y. */
export function headingTo(from: Vec3, to: Vec3): number {
  return Math.atan2(to.x - from.x, to.z - from.z);
}

/** The level unit direction of a heading. */
export function directionOf(heading: number): Vec3 {
  return vec3(Math.sin(heading), 0, Math.cos(heading));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** The smallest box around both. */
export function union(a: Bounds, b: Bounds): Bounds {
  return {
    min: vec3(Math.min(a.min.x, b.min.x), Math.min(a.min.y, b.min.y), Math.min(a.min.z, b.min.z)),
    max: vec3(Math.max(a.max.x, b.max.x), Math.max(a.max.y, b.max.y), Math.max(a.max.z, b.max.z)),
  };
}

/** Whether a point is in a box, or less than `reach` metres outside it along each axis. */
export function isWithin({ min, max }: Bounds, { x, y, z }: Vec3, reach: number): boolean {
  const isOver = x > min.x - reach && x < max.x + reach && z > min.z - reach && z < max.z + reach;
  return isOver && y > min.y - reach && y < max.y + reach;
}

/** Boxes that only touch count too. */
export function intersects(a: Bounds, b: Bounds): boolean {
  const isOver = a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.z <= b.max.z && b.min.z <= a.max.z;
  return isOver && a.min.y <= b.max.y && b.min.y <= a.max.y;
}
