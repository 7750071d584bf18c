import { distance, set, type Vec3, vec3 } from '../../vec3.ts';

/** A unit quaternion. */
export interface Rotation extends Vec3 {
  w: number;
}

/** Where something stands, and how it is turned. */
export interface Pose {
  readonly position: Vec3;
  readonly rotation: Rotation;
}

/** A pose with a scale along each of its own axes, which is applied first. A negative scale mirrors. */
export interface ScaledPose extends Pose {
  readonly scale: Vec3;
}

export const IDENTITY: ScaledPose = { position: vec3(), rotation: { x: 0, y: 0, z: 0, w: 1 }, scale: vec3(1, 1, 1) };

/** Havok works in single precision, so a pose comes back from it a little changed. */
const SAME_METRES = 1e-4;
const SAME_ROTATION = 1e-5;
const SAME_SCALE = 1e-5;

export function isSamePose(a: Pose, b: Pose): boolean {
  const [p, q] = [a.rotation, b.rotation];
  // A quaternion and its negative are the same rotation.
  const sign = p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w < 0 ? -1 : 1;
  const turn = Math.hypot(p.x - sign * q.x, p.y - sign * q.y, p.z - sign * q.z, p.w - sign * q.w);
  return turn < SAME_ROTATION && distance(a.position, b.position) < SAME_METRES;
}

export function isFinitePose({ position, rotation }: Pose): boolean {
  return Number.isFinite(position.x + position.y + position.z + rotation.x + rotation.y + rotation.z + rotation.w);
}

export function toWorld({ position, rotation, scale }: ScaledPose, { x, y, z }: Vec3): Vec3 {
  const point = rotate(vec3(x * scale.x, y * scale.y, z * scale.z), rotation, 1);
  return set(point, point.x + position.x, point.y + position.y, point.z + position.z);
}

export function toLocal(out: Vec3, { position, rotation, scale }: ScaledPose, { x, y, z }: Vec3): Vec3 {
  rotate(set(out, x - position.x, y - position.y, z - position.z), rotation, -1);
  return set(out, out.x / scale.x, out.y / scale.y, out.z / scale.z);
}

/** Where a point gets to that is fixed to something which goes from one pose to another. */
export function movedWith(from: Pose, to: Pose, point: Vec3): Vec3 {
  return toWorld(unscaled(to), toLocal(vec3(), unscaled(from), point));
}

/** In radians. */
export function angleBetween({ rotation: p }: Pose, { rotation: q }: Pose): number {
  return 2 * Math.acos(Math.min(1, Math.abs(p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w)));
}

/** The scale, if it is the same along every axis and does not mirror. */
export function evenScaleOf({ scale: { x, y, z } }: ScaledPose): number | undefined {
  if (x <= 0 || Math.abs(x - y) + Math.abs(x - z) > SAME_SCALE) return undefined;
  return Math.abs(x - 1) < SAME_SCALE ? 1 : x;
}

/** A child's pose in its parent's surroundings. The parent must have an even scale. */
export function compose(parent: ScaledPose, child: ScaledPose): ScaledPose {
  const [p, q] = [parent.rotation, child.rotation];
  return {
    position: toWorld(parent, child.position),
    rotation: {
      x: p.w * q.x + p.x * q.w + p.y * q.z - p.z * q.y,
      y: p.w * q.y - p.x * q.z + p.y * q.w + p.z * q.x,
      z: p.w * q.z + p.x * q.y - p.y * q.x + p.z * q.w,
      w: p.w * q.w - p.x * q.x - p.y * q.y - p.z * q.z,
    },
    scale: vec3(parent.scale.x * child.scale.x, parent.scale.y * child.scale.y, parent.scale.z * child.scale.z),
  };
}

/** The rotation that undoes this one. */
export function inverseOf({ x, y, z, w }: Rotation): Rotation {
  return { x: -x, y: -y, z: -z, w };
}

export function unitRotation(x: number, y: number, z: number, w: number): Rotation {
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  return { x: x / length, y: y / length, z: z / length, w: w / length };
}

export function turned({ x, y, z }: Vec3, rotation: Rotation): Vec3 {
  return rotate(vec3(x, y, z), rotation, 1);
}

export function unscaled({ position, rotation }: Pose): ScaledPose {
  return { position, rotation, scale: IDENTITY.scale };
}

/** Turns a point in place. A `sense` of -1 turns it back. */
function rotate(point: Vec3, { x, y, z, w }: Rotation, sense: 1 | -1): Vec3 {
  const crossX = 2 * (y * point.z - z * point.y);
  const crossY = 2 * (z * point.x - x * point.z);
  const crossZ = 2 * (x * point.y - y * point.x);
  return set(
    point,
    point.x + sense * w * crossX + y * crossZ - z * crossY,
    point.y + sense * w * crossY + z * crossX - x * crossZ,
    point.z + sense * w * crossZ + x * crossY - y * crossX,
  );
}
