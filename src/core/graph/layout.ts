import { type Bounds, clamp, type Vec3, vec3 } from '../vec3.ts';

/** Where the cells lie. A column is a stack of cells; columns are numbered along X, then Z. */
export interface GridLayout {
  readonly origin: Vec3;
  readonly cellSize: number;
  readonly sizeX: number;
  readonly sizeY: number;
  readonly sizeZ: number;
}

/** A rectangle of columns; the ends are not included. */
export interface ColumnRect {
  readonly startX: number;
  readonly startZ: number;
  readonly endX: number;
  readonly endZ: number;
}

/** The eight directions to neighbouring columns: the four straight ones first. */
export const DIRECTION_X: readonly number[] = [1, 0, -1, 0, 1, -1, -1, 1];
export const DIRECTION_Z: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];
export const DIRECTIONS = 8;
export const STRAIGHT_DIRECTIONS = 4;
export const Direction = { PlusX: 0, PlusZ: 1, MinusX: 2, MinusZ: 3 } as const;

export function opposite(direction: number): number {
  return direction ^ 2;
}

/** Levels are built on round numbers. This shift keeps rays and spheres off their edges, where rounding decides. */
const OFF_LATTICE = vec3(-0.0137, -0.1237, -0.0071);

export function layoutAround({ min, max }: Bounds, cellSize: number): GridLayout {
  const below = (axis: keyof Vec3): number => Math.floor(min[axis] / cellSize) * cellSize + OFF_LATTICE[axis];
  const origin = vec3(below('x'), below('y'), below('z'));
  const cells = (axis: keyof Vec3): number => Math.floor((max[axis] - origin[axis]) / cellSize) + 1;
  return { origin, cellSize, sizeX: cells('x'), sizeY: cells('y'), sizeZ: cells('z') };
}

export function cellX(layout: GridLayout, x: number): number {
  return Math.floor((x - layout.origin.x) / layout.cellSize);
}

export function cellY(layout: GridLayout, y: number): number {
  return Math.floor((y - layout.origin.y) / layout.cellSize);
}

export function cellZ(layout: GridLayout, z: number): number {
  return Math.floor((z - layout.origin.z) / layout.cellSize);
}

export function cellCentre({ origin, cellSize }: GridLayout, x: number, y: number, z: number, out = vec3()): Vec3 {
  out.x = origin.x + (x + 0.5) * cellSize;
  out.y = origin.y + (y + 0.5) * cellSize;
  out.z = origin.z + (z + 0.5) * cellSize;
  return out;
}

/** The column's number, or -1 outside the grid. */
export function columnAt({ sizeX, sizeZ }: GridLayout, x: number, z: number): number {
  return x >= 0 && z >= 0 && x < sizeX && z < sizeZ ? z * sizeX + x : -1;
}

export function wholeRect({ sizeX, sizeZ }: GridLayout): ColumnRect {
  return { startX: 0, startZ: 0, endX: sizeX, endZ: sizeZ };
}

export function rectUnder(layout: GridLayout, { min, max }: Bounds): ColumnRect {
  const [startX, startZ] = [cellX(layout, min.x), cellZ(layout, min.z)];
  return { startX, startZ, endX: cellX(layout, max.x) + 1, endZ: cellZ(layout, max.z) + 1 };
}

/** The rectangle with a margin of columns around it, cut to the grid. */
export function widened({ sizeX, sizeZ }: GridLayout, rect: ColumnRect, margin: number): ColumnRect {
  return {
    startX: clamp(rect.startX - margin, 0, sizeX),
    startZ: clamp(rect.startZ - margin, 0, sizeZ),
    endX: clamp(rect.endX + margin, 0, sizeX),
    endZ: clamp(rect.endZ + margin, 0, sizeZ),
  };
}

export function tilesOf(rect: ColumnRect, side: number): ColumnRect[] {
  const tiles: ColumnRect[] = [];
  for (let startZ = rect.startZ; startZ < rect.endZ; startZ += side) {
    for (let startX = rect.startX; startX < rect.endX; startX += side) {
      tiles.push({
        startX,
        startZ,
        endX: Math.min(rect.endX, startX + side),
        endZ: Math.min(rect.endZ, startZ + side),
      });
    }
  }
  return tiles;
}
