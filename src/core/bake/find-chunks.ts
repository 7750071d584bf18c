import { type CellGrid, CHUNK_CELLS } from '../graph/cell-grid.ts';
import { type CellBox, cellCentre } from '../graph/layout.ts';
import { TILE_COLUMNS, TILE_SHIFT, TILE_SIDE, TileMap, type TilePosition } from '../graph/tile-map.ts';
import type { Task } from '../task.ts';
import { along, ONES, vec3 } from '../vec3.ts';
import { ENGINE_ERROR } from '../world/pieces/piece.ts';
import { PieceMap } from '../world/pieces/piece-map.ts';
import type { Probe } from '../world/probe.ts';
import { BAKE_LIMITS, LimitPassed } from './limits.ts';

const BOXES_BETWEEN_PAUSES = 64;
/** Havok works in 32 bits, so its error grows with the size of a query. */
const RELATIVE_ERROR = 1e-5;

/**
 * The parts of a box, a chunk at most each, that may hold something solid. It halves the box, and drops each half that
 * one overlap shows to be empty, so empty space costs next to nothing. It changes nothing, and throws as soon as these
 * chunks would take the grids, one for each agent type, past a limit.
 */
export function* findChunks(probe: Probe, grids: readonly CellGrid[], whole: CellBox): Task<CellBox[]> {
  const [cells] = grids;
  const { layout } = cells;
  const found: CellBox[] = [];
  const newTiles = new TileMap<TilePosition>();
  let { chunkCount } = cells;

  function take(box: CellBox): void {
    found.push(box);
    const { startX: x, startY: y, startZ: z } = box;
    if (cells.chunkAt(x, y, z)) return;
    chunkCount++;
    if (!cells.tiles.at(x, z) && !newTiles.at(x, z)) newTiles.add({ x: x >> TILE_SHIFT, z: z >> TILE_SHIFT });
    const tileCount = cells.tiles.size + newTiles.size;
    if (tileCount * TILE_COLUMNS * grids.length > BAKE_LIMITS.columns) throw new LimitPassed('columns');
    if (chunkCount * CHUNK_CELLS * grids.length > BAKE_LIMITS.cells) throw new LimitPassed('cells');
  }

  const pieces = PieceMap.of(probe);
  const cellReach = layout.cellSize / 2 + ENGINE_ERROR;
  const centre = vec3();
  function contentsOf({ startX, startY, startZ, endX, endY, endZ }: CellBox): 'air' | 'solid' | 'mixed' {
    cellCentre(layout, (startX + endX - 1) / 2, (startY + endY - 1) / 2, (startZ + endZ - 1) / 2, centre);
    if (pieces) {
      const min = along(cellCentre(layout, startX, startY, startZ), ONES, -cellReach);
      const max = along(cellCentre(layout, endX - 1, endY - 1, endZ - 1), ONES, cellReach);
      if (pieces.hasAnyIn({ min, max })) return 'mixed';
      return probe.isInsideMesh(centre) ? 'solid' : 'air';
    }
    const toCorner = (layout.cellSize * Math.hypot(endX - startX, endY - startY, endZ - startZ)) / 2;
    const radius = toCorner * (1 + RELATIVE_ERROR);
    const gap = probe.gap(centre, radius);
    if (gap >= radius) return probe.isInsideMesh(centre) ? 'solid' : 'air';
    return gap < -radius ? 'solid' : 'mixed';
  }

  const isEmpty = whole.endX <= whole.startX || whole.endY <= whole.startY || whole.endZ <= whole.startZ;
  const waiting = isEmpty ? [] : [{ box: whole, isSolid: false }];
  let visited = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (++visited % BOXES_BETWEEN_PAUSES === 0) yield 0;
    const contents = next.isSolid ? 'solid' : contentsOf(next.box);
    if (contents === 'air') continue;
    const halves = halvesOf(next.box);
    if (halves.length === 0) take(next.box);
    for (const box of halves) waiting.push({ box, isSolid: contents === 'solid' });
  }
  return found;
}

/** Cuts a box across its longest side, between two chunks. One that lies in a single chunk has no halves. */
function halvesOf(box: CellBox): CellBox[] {
  const spanX = edgesBetween(box.startX, box.endX);
  const spanY = edgesBetween(box.startY, box.endY);
  const spanZ = edgesBetween(box.startZ, box.endZ);
  const longest = Math.max(spanX, spanY, spanZ);
  if (longest === 0) return [];
  const cutFrom = (start: number): number => ((start >> TILE_SHIFT) + Math.ceil(longest / 2)) * TILE_SIDE;
  const [upper, lower] = [{ ...box }, { ...box }];
  if (spanX === longest) upper.startX = lower.endX = cutFrom(box.startX);
  else if (spanY === longest) upper.startY = lower.endY = cutFrom(box.startY);
  else upper.startZ = lower.endZ = cutFrom(box.startZ);
  return [upper, lower];
}

/** How many edges of chunks lie within a row of cells. */
function edgesBetween(start: number, end: number): number {
  return ((end - 1) >> TILE_SHIFT) - (start >> TILE_SHIFT);
}
