import { type Vec3, vec3 } from 'hotfoot/math';
import type { Extent, Range, Side } from './layout.ts';

export const SIDES: readonly Side[] = ['north', 'east', 'south', 'west'];

export const DIRECTIONS: Readonly<Record<Side, Vec3>> = {
  north: vec3(0, 0, -1),
  east: vec3(1, 0, 0),
  south: vec3(0, 0, 1),
  west: vec3(-1, 0, 0),
};

export function span([low, high]: Range): number {
  return high - low;
}

export function middle([low, high]: Range): number {
  return (low + high) / 2;
}

export function around(centre: number, width: number): Range {
  return [centre - width / 2, centre + width / 2];
}

function between(a: number, b: number): Range {
  return [Math.min(a, b), Math.max(a, b)];
}

/**
 * An extent's own axes, so that a piece is described once for all four facings. `across` runs from 0 to `width`,
 * `up` from 0 to `height`, and `ahead` from 0 at the back to `depth` at the side that it faces.
 */
export class Frame {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly forward: Vec3;
  private readonly origin: Vec3;

  constructor({ x, y, z }: Extent, facing: Side = 'south') {
    this.forward = DIRECTIONS[facing];
    const facesAlongZ = this.forward.x === 0;
    this.width = span(facesAlongZ ? x : z);
    this.depth = span(facesAlongZ ? z : x);
    this.height = span(y);
    const startsLowInX = facing === 'south' || facing === 'east';
    const startsLowInZ = facing === 'south' || facing === 'west';
    this.origin = vec3(x[startsLowInX ? 0 : 1], y[0], z[startsLowInZ ? 0 : 1]);
  }

  point(across: number, up: number, ahead: number): Vec3 {
    const { origin, forward } = this;
    return vec3(
      origin.x + forward.z * across + forward.x * ahead,
      origin.y + up,
      origin.z - forward.x * across + forward.z * ahead,
    );
  }

  extent(across: Range, up: Range, ahead: Range): Extent {
    const a = this.point(across[0], up[0], ahead[0]);
    const b = this.point(across[1], up[1], ahead[1]);
    return { x: between(a.x, b.x), y: between(a.y, b.y), z: between(a.z, b.z) };
  }
}
