import {
  boxOfCells,
  type CellBox,
  type ColumnRect,
  EVERYWHERE,
  FARTHEST_CELL,
  type GridLayout,
  overlap,
} from './layout.ts';
import {
  columnInTile,
  rectOfTile,
  TILE_SHIFT,
  TILE_SIDE,
  TileMap,
  type TilePosition,
  WITHIN_TILE,
} from './tile-map.ts';

/** A cell is air, an obstacle, or ground; ground may also be a ledge, slide-only, or a perch too thin for a ray. */
export const Cell = { Air: 0, Obstacle: 1, Ground: 2, Ledge: 4, SlideOnly: 8, Perch: 16 } as const;

/** A chunk is a cube of cells, as wide as a tile. */
export const CHUNK_CELLS = TILE_SIDE ** 3;
/** Below every layer that a cell can have. */
export const NO_LAYER = -2 * FARTHEST_CELL;

/** A tile's chunks, from the lowest to the highest. Those that are all air are left out. */
export interface CellTile extends TilePosition {
  /** Each chunk's height, counted in chunks from the origin. */
  readonly heights: number[];
  /** The cells of each go upwards first, then along X, then along Z. */
  readonly chunks: Uint8Array[];
}

/** The flags of every cell. Air takes no memory, and the grid has no end in any direction. */
export class CellGrid {
  readonly tiles = new TileMap<CellTile>();
  chunkCount = 0;

  constructor(readonly layout: GridLayout) {}

  /** The smallest box that holds every cell that is not air. It is measured each time. */
  get extent(): CellBox {
    return boxOfCells((add) => this.forEachFilled(EVERYWHERE, add));
  }

  get(x: number, y: number, z: number): number {
    const chunk = this.chunkAt(x, y, z);
    return chunk === undefined ? Cell.Air : chunk[cellIndex(x, y, z)];
  }

  set(x: number, y: number, z: number, flags: number): void {
    const chunk = this.chunkAt(x, y, z) ?? this.addChunk(x, y, z);
    chunk[cellIndex(x, y, z)] = flags;
  }

  /** Sets the cells of a column from layer `startY` to just below `endY`. */
  fill(x: number, startY: number, endY: number, z: number, flags: number): void {
    const column = cellIndex(x, 0, z);
    for (let y = startY; y < endY; ) {
      const chunk = this.chunkAt(x, y, z) ?? this.addChunk(x, y, z);
      for (const end = Math.min(endY, (y | WITHIN_TILE) + 1); y < end; y++) chunk[column + (y & WITHIN_TILE)] = flags;
    }
  }

  /** The highest cell of the column that is air, from layer `y` downwards. */
  highestAir(x: number, y: number, z: number): number {
    const column = cellIndex(x, 0, z);
    for (let top = y; ; top = (top & ~WITHIN_TILE) - 1) {
      const chunk = this.chunkAt(x, top, z);
      if (chunk === undefined) return top;
      for (let layer = top & WITHIN_TILE; layer >= 0; layer--) {
        if (chunk[column + layer] === Cell.Air) return (top & ~WITHIN_TILE) + layer;
      }
    }
  }

  chunkAt(x: number, y: number, z: number): Uint8Array | undefined {
    const tile = this.tiles.at(x, z);
    if (tile === undefined) return undefined;
    const index = indexAtOrBelow(tile, y);
    return index >= 0 && tile.heights[index] === y >> TILE_SHIFT ? tile.chunks[index] : undefined;
  }

  /** Adds the chunk that holds a cell, which must not exist yet. It is all air. */
  addChunk(x: number, y: number, z: number): Uint8Array {
    const tile =
      this.tiles.at(x, z) ?? this.tiles.add({ x: x >> TILE_SHIFT, z: z >> TILE_SHIFT, heights: [], chunks: [] });
    const index = indexAtOrBelow(tile, y) + 1;
    tile.heights.splice(index, 0, y >> TILE_SHIFT);
    tile.chunks.splice(index, 0, new Uint8Array(CHUNK_CELLS));
    this.chunkCount++;
    return tile.chunks[index];
  }

  /** The highest cell of the column that is not air, from layer `y` downwards; NO_LAYER if there is none. */
  highestFilled(x: number, y: number, z: number): number {
    const tile = this.tiles.at(x, z);
    if (tile === undefined) return NO_LAYER;
    const column = cellIndex(x, 0, z);
    for (let index = indexAtOrBelow(tile, y); index >= 0; index--) {
      const chunk = tile.chunks[index];
      const bottom = tile.heights[index] * TILE_SIDE;
      for (let layer = Math.min(y - bottom, WITHIN_TILE); layer >= 0; layer--) {
        if (chunk[column + layer] !== Cell.Air) return bottom + layer;
      }
    }
    return NO_LAYER;
  }

  /** The highest cell of the column that is not air; NO_LAYER if there is none. */
  topOf(x: number, z: number): number {
    return this.highestFilled(x, FARTHEST_CELL, z);
  }

  /** Visits each cell of the rectangle that is not air, every column from the top downwards. */
  forEachFilled(rect: ColumnRect, visit: (x: number, y: number, z: number) => void): void {
    this.forEachColumn(rect, (x, z) => {
      for (let y = this.topOf(x, z); y !== NO_LAYER; y = this.highestFilled(x, y - 1, z)) visit(x, y, z);
    });
  }

  /** The part of each chunk that lies in the rectangle. */
  chunksIn(rect: ColumnRect): CellBox[] {
    return this.tiles.within(rect).flatMap((tile) => {
      const part = overlap(rectOfTile(tile), rect);
      return tile.heights.map((height) => ({ ...part, startY: height * TILE_SIDE, endY: (height + 1) * TILE_SIDE }));
    });
  }

  /** Turns whole columns to air, and frees the chunks and tiles that this empties. */
  clear(rect: ColumnRect): void {
    this.forEachColumn(rect, (x, z, { chunks }) => {
      const column = cellIndex(x, 0, z);
      for (const chunk of chunks) chunk.fill(Cell.Air, column, column + TILE_SIDE);
    });
    for (const tile of this.tiles.within(rect)) {
      for (let index = tile.chunks.length - 1; index >= 0; index--) {
        if (!isAllAir(tile.chunks[index])) continue;
        tile.chunks.splice(index, 1);
        tile.heights.splice(index, 1);
        this.chunkCount--;
      }
      if (tile.chunks.length === 0) this.tiles.delete(tile);
    }
  }

  private forEachColumn(rect: ColumnRect, visit: (x: number, z: number, tile: CellTile) => void): void {
    for (const tile of this.tiles.within(rect)) {
      const { startX, startZ, endX, endZ } = overlap(rectOfTile(tile), rect);
      for (let z = startZ; z < endZ; z++) {
        for (let x = startX; x < endX; x++) visit(x, z, tile);
      }
    }
  }
}

/** The index of the highest chunk that begins at or below a layer; -1 if there is none. */
function indexAtOrBelow({ heights }: CellTile, layer: number): number {
  const height = layer >> TILE_SHIFT;
  let low = 0;
  let high = heights.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (heights[middle] <= height) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function isAllAir(chunk: Uint8Array): boolean {
  for (let cell = 0; cell < CHUNK_CELLS; cell++) if (chunk[cell] !== Cell.Air) return false;
  return true;
}

function cellIndex(x: number, y: number, z: number): number {
  return (columnInTile(x, z) << TILE_SHIFT) | (y & WITHIN_TILE);
}
