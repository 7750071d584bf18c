// A batch is the square of tiles that one job bakes, and that a saved bake keeps together.

import { type ColumnRect, rectAround } from '../../graph/layout.ts';
import { TILE_SIDE, type TilePosition, tileOf } from '../../graph/tile-map.ts';

/** In tiles. A larger batch spends less on its margin, and a smaller one shares the cores more evenly. */
const BATCH_TILES = 4;
export const BATCH_SIDE = BATCH_TILES * TILE_SIDE;

export function batchOf(tile: TilePosition): ColumnRect {
  const [startX, startZ] = [tile.x, tile.z].map((along) => Math.floor(along / BATCH_TILES) * BATCH_SIDE);
  return { startX, startZ, endX: startX + BATCH_SIDE, endZ: startZ + BATCH_SIDE };
}

export function keyOfBatch(tile: TilePosition): string {
  const { startX, startZ } = batchOf(tile);
  return `${startX} ${startZ}`;
}

/** For each batch, the rectangle around those parts of tiles that lie in it, in the order in which they first come. */
export function byBatch(parts: Iterable<ColumnRect>): ColumnRect[] {
  const rects = new Map<string, ColumnRect>();
  for (const part of parts) {
    const key = keyOfBatch(tileOf(part));
    rects.set(key, rectAround(rects.get(key) ?? part, part));
  }
  return [...rects.values()];
}
