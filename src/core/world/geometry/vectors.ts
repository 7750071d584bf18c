import { type Vec3, vec3 } from '../../vec3.ts';

export function between(from: Vec3, to: Vec3): Vec3 {
  return vec3(to.x - from.x, to.y - from.y, to.z - from.z);
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

export function lengthOf({ x, y, z }: Vec3): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
