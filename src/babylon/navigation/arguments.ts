import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { type Bounds, clone, type Vec3 } from '../../core/vec3.ts';

export function toVector3({ x, y, z }: Vec3): Vector3 {
  return new Vector3(x, y, z);
}

export function isFinitePoint(point: Vec3): boolean {
  return Number.isFinite(point?.x) && Number.isFinite(point.y) && Number.isFinite(point.z);
}

export function checkPoint<Point extends Vec3>(name: string, point: Point): Point {
  if (isFinitePoint(point)) return point;
  throw new RangeError(`${name} must be a Vector3 of three finite numbers, not ${point}.`);
}

/** Gives a copy, so that later changes to the user's points do not reach it. */
export function checkBounds(name: string, bounds: Bounds): Bounds {
  const [min, max] = [checkPoint(`${name}.min`, bounds?.min), checkPoint(`${name}.max`, bounds.max)];
  if (min.x <= max.x && min.y <= max.y && min.z <= max.z) return { min: clone(min), max: clone(max) };
  throw new RangeError(`${name}.min must not be above ${name}.max on any axis.`);
}

export function checkNumber(name: string, value: number, low: number, high = Number.POSITIVE_INFINITY): number {
  if (Number.isFinite(value) && value >= low && value <= high) return value;
  const from = low === Number.NEGATIVE_INFINITY ? '' : ` from ${low}`;
  const to = high === Number.POSITIVE_INFINITY ? '' : ` to ${high}`;
  throw new RangeError(`${name} must be a number${from}${to}, not ${value}.`);
}

export function checkPositive(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw new RangeError(`${name} must be a number above 0, not ${value}.`);
}

/** A factor on the cost of time, where Infinity forbids. */
export function checkCost(name: string, value: number): number {
  if (typeof value === 'number' && value > 0) return value;
  throw new RangeError(`${name} must be a number above 0, or Infinity, not ${value}.`);
}

export function checkName(name: string, value: string): string {
  if (typeof value === 'string' && value !== '') return value;
  throw new TypeError(`${name} must be a string that is not empty.`);
}

export function checkBoolean(name: string, value: boolean): boolean {
  if (typeof value === 'boolean') return value;
  throw new TypeError(`${name} must be true or false, not ${value}.`);
}

export function checkNode(name: string, node: TransformNode): TransformNode {
  if (typeof node?.computeWorldMatrix !== 'function') throw new TypeError(`${name} must be a TransformNode.`);
  if (node.isDisposed()) throw new Error(`${name} "${node.name}" has been disposed.`);
  return node;
}
