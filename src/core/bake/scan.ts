import { Cell, type CellGrid } from '../graph/cell-grid.ts';
import { type CellBox, type ColumnRect, FARTHEST_CELL } from '../graph/layout.ts';
import { TILE_SHIFT, TILE_SIDE, TileMap, type TilePosition } from '../graph/tile-map.ts';
import { steepestNormalY } from '../motor/body-shapes.ts';
import type { Profile } from '../motor/profile.ts';
import type { Task } from '../task.ts';
import { withShortCuts } from '../world/pieces/piece-probe.ts';
import type { Probe } from '../world/probe.ts';
import { BAKE_LIMITS, LimitPassed } from './limits.ts';
import { prepareColumns } from './prepare-columns.ts';
import { isFloorFor, type ScannedFloor, scanFloors } from './scan-floors.ts';
import { scanObstacles } from './scan-obstacles.ts';
import { scanPieces } from './scan-pieces.ts';

/** The cells of one agent type. */
export interface ScanTarget {
  readonly profile: Profile;
  readonly cells: CellGrid;
}

/** What a scan found in the part of a tile that it covered. */
export interface ScannedTile {
  readonly rect: ColumnRect;
  /** Those that suit any of the profiles. */
  readonly floors: ScannedFloor[];
}

export interface ScanOptions {
  /** The layer at which the bake's bounds end, so that what lies above is not known to be air. */
  readonly endY?: number;
  /** How many floors the scan may find before the level is too large. */
  readonly mostFloors?: number;
}

/**
 * Flags cells as obstacle or ground in the grid of every agent type, for the price of one. The chunks come from
 * `findChunks`, and their columns must be all air.
 */
export function* scan(
  probe: Probe,
  targets: readonly ScanTarget[],
  chunks: readonly CellBox[],
  { endY = FARTHEST_CELL, mostFloors = BAKE_LIMITS.floorCells }: ScanOptions = {},
): Task<ScannedTile[]> {
  const grids = targets.map(({ cells }) => cells);
  const profiles = targets.map(({ profile }) => profile);
  const quickProbe = withShortCuts(probe, profiles.map(steepestNormalY));
  yield* quickProbe.prepare();
  const stacks = stacksOf(chunks);
  const scanned: ScannedTile[] = [];
  let floorCount = 0;
  for (const stack of stacks) {
    for (const block of blocksOf(stack)) {
      if (!scanPieces(probe, grids, block)) scanObstacles(probe, grids, block);
      yield scanned.length / stacks.length;
    }
    const [rect] = stack;
    yield* prepareColumns(probe, grids[0].layout, rect, scanned.length / stacks.length);
    const floors = scanFloors(quickProbe, grids[0], profiles, rect, endY);
    for (const { profile, cells } of targets) {
      for (const floor of floors) if (isFloorFor(profile, floor)) cells.set(floor.x, floor.y, floor.z, Cell.Ground);
    }
    floorCount += floors.length * targets.length;
    if (floorCount > mostFloors) throw new LimitPassed('floorCells');
    scanned.push({ rect, floors });
    yield scanned.length / stacks.length;
  }
  return scanned;
}

/** Joins thin parts that lie on each other, as where a floor meets the edge of a chunk. Two cost more than one. */
function blocksOf(stack: readonly CellBox[]): CellBox[] {
  const blocks: CellBox[] = [];
  for (const part of stack.toSorted((a, b) => a.startY - b.startY)) {
    const below = blocks.at(-1);
    const fits = below?.endY === part.startY && part.endY - below.startY <= TILE_SIDE;
    if (fits) blocks[blocks.length - 1] = { ...below, endY: part.endY };
    else blocks.push(part);
  }
  return blocks;
}

/** The chunks of each tile together, tile after tile. */
function stacksOf(chunks: readonly CellBox[]): CellBox[][] {
  const tiles = new TileMap<TilePosition & { stack: CellBox[] }>();
  for (const chunk of chunks) {
    const { startX: x, startZ: z } = chunk;
    const tile = tiles.at(x, z) ?? tiles.add({ x: x >> TILE_SHIFT, z: z >> TILE_SHIFT, stack: [] });
    tile.stack.push(chunk);
  }
  return tiles.all().map(({ stack }) => stack);
}
