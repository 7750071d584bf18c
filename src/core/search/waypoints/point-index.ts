import { distance, type Vec3 } from '../../vec3.ts';

/** Squares this many apart along Z share a key, which costs time but never a wrong answer. */
const KEY_STRIDE = 2 ** 15;

/** A growing list of points that finds those near a place. */
export class PointIndex {
  readonly points: Vec3[] = [];
  private readonly squares = new Map<number, number[]>();

  /** Works best when `squareSize` is about the radius of the searches. */
  constructor(
    private readonly squareSize: number,
    points: readonly Vec3[] = [],
  ) {
    for (const point of points) this.add(point);
  }

  /** Returns the point's number. */
  add(point: Vec3): number {
    const key = this.squareOf(point.x) * KEY_STRIDE + this.squareOf(point.z);
    const square = this.squares.get(key) ?? [];
    this.squares.set(key, square);
    square.push(this.points.length);
    return this.points.push(point) - 1;
  }

  within(centre: Vec3, radius: number): number[] {
    const isNear = (number: number): boolean => distance(this.points[number], centre) <= radius;
    const [firstX, lastX] = [this.squareOf(centre.x - radius), this.squareOf(centre.x + radius)];
    const [firstZ, lastZ] = [this.squareOf(centre.z - radius), this.squareOf(centre.z + radius)];
    if ((lastX - firstX) * (lastZ - firstZ) > this.points.length) return [...this.points.keys()].filter(isNear);
    const found: number[] = [];
    for (let x = firstX; x <= lastX; x++) {
      for (let z = firstZ; z <= lastZ; z++) {
        for (const number of this.squares.get(x * KEY_STRIDE + z) ?? []) if (isNear(number)) found.push(number);
      }
    }
    return found;
  }

  private squareOf(coordinate: number): number {
    return Math.floor(coordinate / this.squareSize);
  }
}
