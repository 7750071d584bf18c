import type { Vec3 } from 'hotfoot/math';
import type { Extent, Piece } from '../../game/layout/layout.ts';
import { solidsOf } from '../../game/layout/solids.ts';

const CELL = 2;
/** Cell numbers are packed into one key, this many to a row. */
const ROW = 1 << 14;
const NO_BOXES: readonly Extent[] = [];

/** Where occlusion is sampled, in metres out of a surface and along it. */
const OCCLUSION_RINGS = [
  { out: 0.25, aside: 0.3 },
  { out: 0.6, aside: 0.9 },
  { out: 1.6, aside: 1.4 },
];
const DIAGONALS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

function cellOf(metres: number): number {
  return Math.floor(metres / CELL);
}

/** The visible boxes of a level, for the questions that dressing it raises. It needs no physics engine. */
export class Space {
  private readonly cells = new Map<number, Extent[]>();

  constructor(pieces: readonly Piece[]) {
    const solids = pieces.filter(({ kind }) => kind !== 'boundary' && kind !== 'ladder').flatMap(solidsOf);
    for (const solid of solids) if (!Array.isArray(solid)) this.insert(solid);
  }

  isSolid(x: number, y: number, z: number): boolean {
    for (const box of this.boxesAt(x, z)) {
      if (y > box.y[0] && y <= box.y[1] && covers(box, x, z)) return true;
    }
    return false;
  }

  contains({ x, y, z }: Vec3): boolean {
    return this.isSolid(x, y, z);
  }

  /** The height of the highest floor that is not above the point; -Infinity over a void. */
  floorUnder({ x, y, z }: Vec3): number {
    let floor = Number.NEGATIVE_INFINITY;
    for (const box of this.boxesAt(x, z)) {
      if (box.y[1] <= y && covers(box, x, z)) floor = Math.max(floor, box.y[1]);
    }
    return floor;
  }

  /** How hemmed in a point on an axis-aligned surface is, from 0 in the open to 1. */
  occlusion({ x, y, z }: Vec3, normal: Vec3): number {
    let blocked = 0;
    for (const { out, aside } of OCCLUSION_RINGS) {
      for (const [first, second] of DIAGONALS) {
        const dx = normal.x === 0 ? first * aside : normal.x * out;
        const dy = normal.y === 0 ? second * aside : normal.y * out;
        const dz = normal.z === 0 ? (normal.y === 0 ? first : second) * aside : normal.z * out;
        if (this.isSolid(x + dx, y + dy, z + dz)) blocked++;
      }
    }
    return blocked / (OCCLUSION_RINGS.length * DIAGONALS.length);
  }

  private boxesAt(x: number, z: number): readonly Extent[] {
    return this.cells.get(cellOf(z) * ROW + cellOf(x)) ?? NO_BOXES;
  }

  private insert({ x, y, z }: Extent): void {
    const box = { x, y, z };
    for (let row = cellOf(z[0]); row <= cellOf(z[1]); row++) {
      for (let column = cellOf(x[0]); column <= cellOf(x[1]); column++) {
        const boxes = this.cells.get(row * ROW + column) ?? [];
        this.cells.set(row * ROW + column, boxes);
        boxes.push(box);
      }
    }
  }
}

function covers(box: Extent, x: number, z: number): boolean {
  return x >= box.x[0] && x <= box.x[1] && z >= box.z[0] && z <= box.z[1];
}
