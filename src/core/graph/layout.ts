import { type Bounds, clamp, type Vec3, vec3 } from '../vec3.ts';

/**
 * The lattice of cells, which has no end. Cells are counted from the origin, so their numbers may be negative. A column
 * is a stack of cells, and a layer is all the cells of one height.
 */
export interface GridLayout {
  readonly origin: Vec3;
  readonly cellSize: number;
}

/** A rectangle of columns; the ends are not included. */
export interface ColumnRect {
  readonly startX: number;
  readonly startZ: number;
  readonly endX: number;
  readonly endZ: number;
}

/** A box of cells; the ends are not included. */
export interface CellBox extends ColumnRect {
  readonly startY: number;
  readonly endY: number;
}

/** Cells are counted in small integers, which JavaScript handles fastest. This is far beyond any level. */
export const FARTHEST_CELL = 2 ** 28;

export const EVERYWHERE: CellBox = {
  startX: -FARTHEST_CELL,
  startY: -FARTHEST_CELL,
  startZ: -FARTHEST_CELL,
  endX: FARTHEST_CELL,
  endY: FARTHEST_CELL,
  endZ: FARTHEST_CELL,
};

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

/** The lattice does not depend on the level, so a level that has grown has the cells of one that was baked whole. */
export function createLayout(cellSize: number): GridLayout {
  return { origin: OFF_LATTICE, cellSize };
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

/** The cells that share any space with the bounds. */
export function boxAround(layout: GridLayout, { min, max }: Bounds): CellBox {
  const counted = (cell: number): number => clamp(cell, -FARTHEST_CELL, FARTHEST_CELL) | 0;
  return {
    startX: counted(cellX(layout, min.x)),
    startY: counted(cellY(layout, min.y)),
    startZ: counted(cellZ(layout, min.z)),
    endX: counted(cellX(layout, max.x) + 1),
    endY: counted(cellY(layout, max.y) + 1),
    endZ: counted(cellZ(layout, max.z) + 1),
  };
}

/** The smallest box around the cells that `list` adds. If it adds none, the box is empty. */
export function boxOfCells(list: (add: (x: number, y: number, z: number) => void) => void): CellBox {
  let [startX, startY, startZ] = [FARTHEST_CELL, FARTHEST_CELL, FARTHEST_CELL];
  let [endX, endY, endZ] = [-FARTHEST_CELL, -FARTHEST_CELL, -FARTHEST_CELL];
  list((x, y, z) => {
    startX = Math.min(startX, x);
    startY = Math.min(startY, y);
    startZ = Math.min(startZ, z);
    endX = Math.max(endX, x + 1);
    endY = Math.max(endY, y + 1);
    endZ = Math.max(endZ, z + 1);
  });
  const isEmpty = endX < startX;
  return isEmpty
    ? { startX: 0, startY: 0, startZ: 0, endX: 0, endY: 0, endZ: 0 }
    : { startX, startY, startZ, endX, endY, endZ };
}

/** The rectangle with a margin of columns around it. */
export function widened({ startX, startZ, endX, endZ }: ColumnRect, margin: number): ColumnRect {
  return { startX: startX - margin, startZ: startZ - margin, endX: endX + margin, endZ: endZ + margin };
}

/** The columns that are in both. If there are none, an end lies at or before its start. */
export function overlap(a: ColumnRect, b: ColumnRect): ColumnRect {
  return {
    startX: Math.max(a.startX, b.startX),
    startZ: Math.max(a.startZ, b.startZ),
    endX: Math.min(a.endX, b.endX),
    endZ: Math.min(a.endZ, b.endZ),
  };
}

export function overlaps(a: ColumnRect, b: ColumnRect): boolean {
  return a.startX < b.endX && b.startX < a.endX && a.startZ < b.endZ && b.startZ < a.endZ;
}

/** Whether every column of `inner` is in `outer`. */
export function holds(outer: ColumnRect, inner: ColumnRect): boolean {
  const holdsAlongX = outer.startX <= inner.startX && inner.endX <= outer.endX;
  return holdsAlongX && outer.startZ <= inner.startZ && inner.endZ <= outer.endZ;
}

/** The smallest rectangle around both. */
export function rectAround(a: ColumnRect, b: ColumnRect): ColumnRect {
  return {
    startX: Math.min(a.startX, b.startX),
    startZ: Math.min(a.startZ, b.startZ),
    endX: Math.max(a.endX, b.endX),
    endZ: Math.max(a.endZ, b.endZ),
  };
}

/** The space that the columns fill, which has no end upwards or downwards. */
export function boundsOfRect({ origin, cellSize }: GridLayout, rect: ColumnRect): Bounds {
  return {
    min: vec3(origin.x + rect.startX * cellSize, -Infinity, origin.z + rect.startZ * cellSize),
    max: vec3(origin.x + rect.endX * cellSize, Infinity, origin.z + rect.endZ * cellSize),
  };
}

export function hasColumn({ startX, startZ, endX, endZ }: ColumnRect, x: number, z: number): boolean {
  return x >= startX && x < endX && z >= startZ && z < endZ;
}

/** Cuts a rectangle into squares of at most `side` columns. */
export function splitRect(rect: ColumnRect, side: number): ColumnRect[] {
  const squares: ColumnRect[] = [];
  for (let startZ = rect.startZ; startZ < rect.endZ; startZ += side) {
    for (let startX = rect.startX; startX < rect.endX; startX += side) {
      squares.push(overlap({ startX, startZ, endX: startX + side, endZ: startZ + side }, rect));
    }
  }
  return squares;
}
