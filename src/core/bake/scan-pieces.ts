import { Cell, type CellGrid } from '../graph/cell-grid.ts';
import { type CellBox, cellCentre, type GridLayout } from '../graph/layout.ts';
import { TILE_SHIFT, TILE_SIDE } from '../graph/tile-map.ts';
import { along, type Bounds, vec3 } from '../vec3.ts';
import { ENGINE_ERROR, type Piece } from '../world/pieces/piece.ts';
import { PieceMap } from '../world/pieces/piece-map.ts';
import type { Probe } from '../world/probe.ts';

/** Where a mesh has more triangles than this in a block, queries are quicker. */
const MOST_TRIANGLES = 600;
/** Each cell in the bounds of an unknown piece costs a query. */
const MOST_UNKNOWN_CELLS = 200;
const ONES = vec3(1, 1, 1);

/** What is known of a cell. One that is clear of every surface is later found to be in the open or buried in a mesh. */
const CLEAR = 0;
const DOUBTFUL = 1;
const TOUCHED = 2;
const OPEN = 3;
const BURIED = 4;

/** The cells of the block go upwards first, then along X, then along Z. */
const known = new Uint8Array(TILE_SIDE ** 3);
const STEP_X = TILE_SIDE;
const STEP_Z = TILE_SIDE * TILE_SIDE;
const centre = vec3();
const span = { low: 0, high: 0 };

/**
 * Flags the obstacle cells of a block, a chunk in size at most, by their distances from boxes, hulls and triangles. Only the
 * cells that are too close to call cost a query. False, with nothing done, if much of the block is unknown.
 */
export function scanPieces(probe: Probe, grids: readonly CellGrid[], block: CellBox): boolean {
  const [{ layout }] = grids;
  const reach = layout.cellSize / 2 + ENGINE_ERROR;
  const min = along(cellCentre(layout, block.startX, block.startY, block.startZ), ONES, -reach);
  const max = along(cellCentre(layout, block.endX - 1, block.endY - 1, block.endZ - 1), ONES, reach);
  const pieces = PieceMap.of(probe)?.within({ min, max }, MOST_TRIANGLES);
  if (!pieces || unknownVolumeIn({ min, max }, pieces) > MOST_UNKNOWN_CELLS * layout.cellSize ** 3) return false;
  known.fill(CLEAR);
  for (const piece of pieces) markCellsNear(piece, layout, block);
  for (let z = block.startZ; z < block.endZ; z++) {
    for (let x = block.startX; x < block.endX; x++) settleColumn(probe, grids, block, x, z);
  }
  return true;
}

function unknownVolumeIn({ min, max }: Bounds, pieces: readonly Piece[]): number {
  let volume = 0;
  for (const { kind, minX, minY, minZ, maxX, maxY, maxZ } of pieces) {
    if (kind !== 'unknown') continue;
    const width = Math.min(maxX, max.x) - Math.max(minX, min.x);
    const depth = Math.min(maxZ, max.z) - Math.max(minZ, min.z);
    volume += width * depth * (Math.min(maxY, max.y) - Math.max(minY, min.y));
  }
  return volume;
}

function markCellsNear(piece: Piece, layout: GridLayout, block: CellBox): void {
  const { origin, cellSize } = layout;
  const reach = cellSize / 2 + ENGINE_ERROR;
  const sureReach = cellSize / 2 - ENGINE_ERROR;
  const firstX = Math.max(block.startX, firstCellFrom(piece.minX - reach - origin.x, cellSize));
  const firstZ = Math.max(block.startZ, firstCellFrom(piece.minZ - reach - origin.z, cellSize));
  const endX = Math.min(block.endX, firstCellFrom(piece.maxX + reach - origin.x, cellSize));
  const endZ = Math.min(block.endZ, firstCellFrom(piece.maxZ + reach - origin.z, cellSize));
  for (let z = firstZ; z < endZ; z++) {
    for (let x = firstX; x < endX; x++) {
      if (!piece.findSpanNear(cellCentre(layout, x, 0, z, centre), reach, span)) continue;
      const column = layerZeroOf(block, x, z);
      const endY = Math.min(block.endY, firstCellFrom(span.high - origin.y, cellSize));
      for (let y = Math.max(block.startY, firstCellFrom(span.low - origin.y, cellSize)); y < endY; y++) {
        if (known[column + y] === TOUCHED) continue;
        centre.y = origin.y + (y + 0.5) * cellSize;
        if (piece.isNearerThan(sureReach, centre)) known[column + y] = TOUCHED;
        else if (!piece.isFartherThan(reach, centre, centre, 0)) known[column + y] = DOUBTFUL;
      }
    }
  }
}

function settleColumn(probe: Probe, grids: readonly CellGrid[], block: CellBox, x: number, z: number): void {
  const { layout } = grids[0];
  const radius = layout.cellSize / 2;
  const column = layerZeroOf(block, x, z);
  for (let y = block.startY; y < block.endY; ) {
    const state = known[column + y];
    let end = y + 1;
    let isSolid = state === TOUCHED;
    if (state === DOUBTFUL) {
      isSolid = probe.gap(cellCentre(layout, x, y, z, centre), radius) < radius || probe.isInsideMesh(centre);
    } else {
      while (end < block.endY && known[column + end] === state) end++;
    }
    if (state === CLEAR) {
      // No surface parts clear cells that touch, so one test serves them all.
      let side = x > block.startX ? sideOf(column + y - STEP_X, end - y) : CLEAR;
      if (side === CLEAR && z > block.startZ) side = sideOf(column + y - STEP_Z, end - y);
      if (side === CLEAR) side = probe.isInsideMesh(cellCentre(layout, x, y, z, centre)) ? BURIED : OPEN;
      for (let layer = y; layer < end; layer++) known[column + layer] = side;
      isSolid = side === BURIED;
    }
    if (isSolid) {
      for (const cells of grids) for (let layer = y; layer < end; layer++) cells.set(x, layer, z, Cell.Obstacle);
    }
    y = end;
  }
}

/** OPEN or BURIED, if any of a run of cells is. */
function sideOf(first: number, count: number): number {
  for (let cell = first; cell < first + count; cell++) if (known[cell] >= OPEN) return known[cell];
  return CLEAR;
}

/** Where in `known` the column's layer 0 would be. */
function layerZeroOf({ startX, startY, startZ }: CellBox, x: number, z: number): number {
  return ((((z - startZ) << TILE_SHIFT) + x - startX) << TILE_SHIFT) - startY;
}

/** The first cell whose centre is at least so many metres from the origin. */
function firstCellFrom(metres: number, cellSize: number): number {
  return Math.ceil(metres / cellSize - 0.5) | 0;
}
