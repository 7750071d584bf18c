import { Cell, type CellGrid } from '../graph/cell-grid.ts';
import { type CellBox, cellCentre, FARTHEST_CELL, type GridLayout } from '../graph/layout.ts';
import { TILE_COLUMNS, TILE_SHIFT, TILE_SIDE } from '../graph/tile-map.ts';
import { along, type Bounds, clamp, ONES, vec3 } from '../vec3.ts';
import { ENGINE_ERROR, type Piece } from '../world/pieces/piece.ts';
import { PieceMap } from '../world/pieces/piece-map.ts';
import type { Probe } from '../world/probe.ts';

/** Where a mesh has more triangles than this in a block, queries are quicker. */
const MOST_TRIANGLES = 600;
/** Each cell in the bounds of an unknown piece costs a query. */
const MOST_UNKNOWN_CELLS = 200;
/** A run of more cells than this in a convex piece has a middle that is worth filling in one go. */
const SHORT_RUN = 3;

/** For each column of the block, sets of its cells, with a bit a layer. */
const touched = new Int32Array(TILE_COLUMNS);
const doubtful = new Int32Array(TILE_COLUMNS);
/** Cells that are clear of every surface lie in the open, or else are buried in a mesh. */
const open = new Int32Array(TILE_COLUMNS);
const buried = new Int32Array(TILE_COLUMNS);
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
  touched.fill(0);
  doubtful.fill(0);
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
      const column = columnIn(block, x, z);
      let layers = layersInSpan(layout, block) & ~touched[column];
      if (layers === 0) continue;
      if (span.high - span.low > SHORT_RUN * cellSize && piece.findCoreSpan(centre, span)) {
        touched[column] |= layersInSpan(layout, block);
        layers &= ~touched[column];
      }
      for (; layers !== 0; layers &= layers - 1) {
        const bit = layers & -layers;
        centre.y = origin.y + (block.startY + layerOf(bit) + 0.5) * cellSize;
        if (piece.isNearerThan(sureReach, centre)) touched[column] |= bit;
        else if (!piece.isFartherThan(reach, centre, centre, 0)) doubtful[column] |= bit;
      }
    }
  }
}

function settleColumn(probe: Probe, grids: readonly CellGrid[], block: CellBox, x: number, z: number): void {
  const { layout } = grids[0];
  const { startX, startY, startZ, endY } = block;
  const radius = layout.cellSize / 2;
  const column = columnIn(block, x, z);
  let solid = touched[column];
  for (let layers = doubtful[column] & ~solid; layers !== 0; layers &= layers - 1) {
    cellCentre(layout, x, startY + layerOf(layers & -layers), z, centre);
    if (probe.gap(centre, radius) < radius || probe.isInsideMesh(centre)) solid |= layers & -layers;
  }

  // No surface parts clear cells that touch, so one test serves them all.
  const openBeside = (x > startX ? open[column - 1] : 0) | (z > startZ ? open[column - TILE_SIDE] : 0);
  const buriedBeside = (x > startX ? buried[column - 1] : 0) | (z > startZ ? buried[column - TILE_SIDE] : 0);
  open[column] = 0;
  buried[column] = 0;
  for (let clear = ((1 << (endY - startY)) - 1) & ~(touched[column] | doubtful[column]); clear !== 0; ) {
    const run = lowestRunOf(clear);
    clear ^= run;
    const isBuried =
      (run & openBeside) === 0 &&
      ((run & buriedBeside) !== 0 || probe.isInsideMesh(cellCentre(layout, x, startY + layerOf(run), z, centre)));
    if (isBuried) buried[column] |= run;
    else open[column] |= run;
  }

  for (solid |= buried[column]; solid !== 0; ) {
    const run = lowestRunOf(solid);
    solid ^= run;
    for (const cells of grids) cells.fill(x, startY + layerOf(run & -run), startY + layerOf(run) + 1, z, Cell.Obstacle);
  }
}

function layersInSpan({ origin, cellSize }: GridLayout, { startY, endY }: CellBox): number {
  const first = Math.max(startY, firstCellFrom(span.low - origin.y, cellSize));
  const end = Math.min(endY, firstCellFrom(span.high - origin.y, cellSize));
  return first < end ? (1 << (end - startY)) - (1 << (first - startY)) : 0;
}

/** The highest of a set of layers. */
function layerOf(bits: number): number {
  return 31 - Math.clz32(bits);
}

/** Adding the lowest bit carries through those that follow it without a break. */
function lowestRunOf(bits: number): number {
  return bits & ~(bits + (bits & -bits));
}

function columnIn({ startX, startZ }: CellBox, x: number, z: number): number {
  return ((z - startZ) << TILE_SHIFT) + x - startX;
}

/** The first cell whose centre is at least so many metres from the origin. */
function firstCellFrom(metres: number, cellSize: number): number {
  return clamp(Math.ceil(metres / cellSize - 0.5), -FARTHEST_CELL, FARTHEST_CELL) | 0;
}
