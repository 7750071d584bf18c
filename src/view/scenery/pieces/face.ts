import type { Vec3 } from 'hotfoot/math';
import { vec3 } from 'hotfoot/math';
import { Frame, middle, SIDES, span } from '../../../game/layout/frame.ts';
import type { Extent, Range, Side } from '../../../game/layout/layout.ts';

/** A point on a face: to the right of its left edge, and up from its foot. */
export type FacePoint = readonly [across: number, up: number];

/** One upright side of a box, as seen from outside. `out` is the distance in front of it. */
export class Face extends Frame {
  at(across: number, up: number, out: number): Vec3 {
    return this.point(across, up, this.depth + out);
  }

  shape(points: readonly FacePoint[], out: number): Vec3[] {
    return points.map(([across, up]) => this.at(across, up, out));
  }

  rectangle([left, right]: Range, [bottom, top]: Range, out: number): Vec3[] {
    return [this.at(left, bottom, out), this.at(right, bottom, out), this.at(right, top, out), this.at(left, top, out)];
  }

  /** A box that juts out of the face. */
  ledge(across: Range, up: Range, out: number): Extent {
    return this.extent(across, up, [this.depth, this.depth + out]);
  }
}

export function facesOf(extent: Extent): Face[] {
  return SIDES.map((side) => new Face(extent, side));
}

/** The two faces that an opening passes through. */
export function mouthsOf(extent: Extent, facing: Side = 'south'): Face[] {
  const opposite = SIDES[(SIDES.indexOf(facing) + 2) % SIDES.length];
  return [new Face(extent, facing), new Face(extent, opposite)];
}

/** Cuts a length into equal parts of about `size`. */
export function divide([low, high]: Range, size: number): Range[] {
  const count = Math.max(1, Math.round((high - low) / size));
  const step = (high - low) / count;
  return Array.from({ length: count }, (_, index) => [low + index * step, low + (index + 1) * step]);
}

/** The middle of an extent's underside, and its size, for round things. */
export function footprintOf({ x, y, z }: Extent): { foot: Vec3; radius: number; height: number } {
  return { foot: vec3(middle(x), y[0], middle(z)), radius: span(x) / 2, height: span(y) };
}
