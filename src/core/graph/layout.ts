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
export interface Area {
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

export function wholeArea({ sizeX, sizeZ }: GridLayout): Area {
  return { startX: 0, startZ: 0, endX: sizeX, endZ: sizeZ };
}

export function areaUnder(layout: GridLayout, { min, max }: Bounds): Area {
  const [startX, startZ] = [cellX(layout, min.x), cellZ(layout, min.z)];
  return { startX, startZ, endX: cellX(layout, max.x) + 1, endZ: cellZ(layout, max.z) + 1 };
}

/** The area with a margin of columns around it, cut to the grid. */
export function widened({ sizeX, sizeZ }: GridLayout, area: Area, margin: number): Area {
  return {
    startX: clamp(area.startX - margin, 0, sizeX),
    startZ: clamp(area.startZ - margin, 0, sizeZ),
    endX: clamp(area.endX + margin, 0, sizeX),
    endZ: clamp(area.endZ + margin, 0, sizeZ),
  };
}

export function tilesOf(area: Area, side: number): Area[] {
  const tiles: Area[] = [];
  for (let startZ = area.startZ; startZ < area.endZ; startZ += side) {
    for (let startX = area.startX; startX < area.endX; startX += side) {
      tiles.push({
        startX,
        startZ,
        endX: Math.min(area.endX, startX + side),
        endZ: Math.min(area.endZ, startZ + side),
      });
    }
  }
  return tiles;
}
