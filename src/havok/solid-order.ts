// Havok's answers depend, in their last bits and in ties, on the order in which bodies joined its world.
import { checksum } from '../core/checksum.ts';
import type { Bounds } from '../core/vec3.ts';
import type { Shape, Solid } from '../core/world/solid.ts';
import { plainSolidOf } from './plain-solids.ts';
import { type Havok, toTransform } from './shapes.ts';

export interface BoundedSolid {
  readonly solid: Solid;
  readonly bounds: Bounds;
}

const sumsByShape = new WeakMap<Shape, number>();

/** An order that depends on nothing but the solids themselves. */
export function compareSolids(havok: Havok, a: BoundedSolid, b: BoundedSolid): number {
  const [p, q] = [a.bounds, b.bounds];
  const byBounds =
    p.min.x - q.min.x ||
    p.min.z - q.min.z ||
    p.min.y - q.min.y ||
    p.max.x - q.max.x ||
    p.max.z - q.max.z ||
    p.max.y - q.max.y;
  if (byBounds) return byBounds;
  const [first, second] = [textOf(havok, a.solid), textOf(havok, b.solid)];
  return Number(first > second) - Number(first < second);
}

function textOf(havok: Havok, solid: Solid): string {
  const shape = plainSolidOf(havok, solid)?.shape;
  return [solid.surface.name, solid.surface.speed, toTransform(solid.pose), shape && sumOf(shape)].join();
}

function sumOf(shape: Shape): number {
  const sum = sumsByShape.get(shape) ?? checksum(new TextEncoder().encode(JSON.stringify(shape, withArraysSummed)));
  sumsByShape.set(shape, sum);
  return sum;
}

function withArraysSummed(_key: string, value: unknown): unknown {
  return ArrayBuffer.isView(value) ? checksum(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)) : value;
}
