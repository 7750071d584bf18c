import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Vec3 } from '../../core/vec3.ts';
import type { Target } from './options.ts';

export function toVector3({ x, y, z }: Vec3): Vector3 {
  return new Vector3(x, y, z);
}

export function checkPoint<Point extends Vec3>(name: string, point: Point): Point {
  if (Number.isFinite(point?.x) && Number.isFinite(point.y) && Number.isFinite(point.z)) return point;
  throw new RangeError(`${name} must be a Vector3 of three finite numbers, not ${point}.`);
}

export function checkNumber(name: string, value: number, low: number, high = Number.POSITIVE_INFINITY): number {
  if (Number.isFinite(value) && value >= low && value <= high) return value;
  const range = `from ${low}${high === Number.POSITIVE_INFINITY ? '' : ` to ${high}`}`;
  throw new RangeError(`${name} must be a number ${range}, not ${value}.`);
}

/** Where a target is now; nowhere once its node is disposed. */
export function positionOf(target: Target | null): Vec3 | undefined {
  if (!target) return undefined;
  if (!('isDisposed' in target)) return checkPoint('The target', target);
  if (target.isDisposed()) return undefined;
  // Without the force, Babylon keeps a world matrix until the next frame is rendered.
  target.computeWorldMatrix(true);
  return checkPoint("The target's position", target.absolutePosition);
}
