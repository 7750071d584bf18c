import { inBatches, type Task } from '../../task.ts';
import type { Bounds, Vec3 } from '../../vec3.ts';
import { type ClosedParts, closedPartsOf } from './closed-parts.ts';
import { boundsOf, type Triangles } from './triangles.ts';

const MOST_BUCKETS_A_SIDE = 256;
/** Keeps the test line off the edges and diagonals of levels built on round numbers. */
const OFF_LATTICE = { x: 1.37e-4, z: 0.71e-4 };

/**
 * The closed surfaces in a mesh, and whether a point is inside one. Open surfaces have no inside, and a shell whose
 * faces point inwards is a room.
 */
export class ClosedShells {
  private readonly positions: ArrayLike<number>;
  private readonly indices: number[];
  private readonly partOf: number[];
  private readonly bounds: Bounds;
  private readonly bucketsASide: number;
  /** The first corners of the triangles over each square of the plan. */
  private readonly buckets: number[][];
  /** For each part that the last test line met: its net crossings, and the height of the lowest. */
  private readonly met = new Map<number, { depth: number; lowest: number }>();
  private crossingHeight = 0;

  private constructor(positions: ArrayLike<number>, { indices, partOf }: ClosedParts) {
    this.positions = positions;
    this.indices = indices;
    this.partOf = partOf;
    this.bounds = boundsOf({ positions: this.positions, indices: this.indices });
    this.bucketsASide = Math.min(MOST_BUCKETS_A_SIDE, Math.ceil(Math.sqrt(this.indices.length / 3) / 2));
    this.buckets = Array.from({ length: this.bucketsASide ** 2 }, () => []);
  }

  static *of(mesh: Triangles): Task<ClosedShells> {
    const shells = new ClosedShells(mesh.positions, yield* closedPartsOf(mesh));
    yield* inBatches(shells.partOf.length, (triangle) => shells.file(3 * triangle));
    return shells;
  }

  get isEmpty(): boolean {
    return this.indices.length === 0;
  }

  /** Follows a line straight up from the point. Of the shells around the point, the innermost decides. */
  contains(point: Vec3): boolean {
    const { min, max } = this.bounds;
    const x = point.x + OFF_LATTICE.x;
    const z = point.z + OFF_LATTICE.z;
    if (!(x > min.x && x < max.x && z > min.z && z < max.z && point.y > min.y && point.y < max.y)) return false;
    const { met } = this;
    if (met.size > 0) met.clear();
    for (const corner of this.buckets[this.bucketAlong('z', z) * this.bucketsASide + this.bucketAlong('x', x)]) {
      const crossing = this.crossingAbove(corner, x, point.y, z);
      if (crossing === 0) continue;
      const { depth = 0, lowest = Infinity } = met.get(this.partOf[corner / 3]) ?? {};
      met.set(this.partOf[corner / 3], { depth: depth + crossing, lowest: Math.min(lowest, this.crossingHeight) });
    }
    let innermost = { depth: 0, lowest: Infinity };
    for (const shell of met.values()) if (shell.depth !== 0 && shell.lowest < innermost.lowest) innermost = shell;
    return innermost.depth > 0;
  }

  private bucketAlong(axis: 'x' | 'z', coordinate: number): number {
    const { min, max } = this.bounds;
    const share = (coordinate - min[axis]) / (max[axis] - min[axis] || 1);
    return Math.min(this.bucketsASide - 1, Math.floor(share * this.bucketsASide));
  }

  private file(corner: number): void {
    const { min, max } = boundsOf({ positions: this.positions, indices: this.indices.slice(corner, corner + 3) });
    for (let row = this.bucketAlong('z', min.z); row <= this.bucketAlong('z', max.z); row++) {
      for (let column = this.bucketAlong('x', min.x); column <= this.bucketAlong('x', max.x); column++) {
        this.buckets[row * this.bucketsASide + column].push(corner);
      }
    }
  }

  /** 1 if the triangle is above the point and faces up, -1 if it is above and faces down, else 0. */
  private crossingAbove(corner: number, x: number, y: number, z: number): number {
    const { positions, indices } = this;
    const a = 3 * indices[corner];
    const b = 3 * indices[corner + 1];
    const c = 3 * indices[corner + 2];
    const weightA = this.areaFromAbove(b, c, x, z);
    const weightB = this.areaFromAbove(c, a, x, z);
    const weightC = this.areaFromAbove(a, b, x, z);
    if (weightA * weightB <= 0 || weightA * weightC <= 0) return 0;
    const weightedHeight = weightA * positions[a + 1] + weightB * positions[b + 1] + weightC * positions[c + 1];
    this.crossingHeight = weightedHeight / (weightA + weightB + weightC);
    return this.crossingHeight > y ? Math.sign(weightA) : 0;
  }

  /** Twice the signed area between an edge and the point; positive inside a triangle that faces up. */
  private areaFromAbove(from: number, to: number, x: number, z: number): number {
    const { positions } = this;
    return (positions[from + 2] - z) * (positions[to] - x) - (positions[from] - x) * (positions[to + 2] - z);
  }
}
