import type { GridLayout } from './layout.ts';

/** A cell is air, an obstacle, or ground; ground may also be a ledge, slide-only, or a perch too thin for a ray. */
export const Cell = { Air: 0, Obstacle: 1, Ground: 2, Ledge: 4, SlideOnly: 8, Perch: 16 } as const;

const CHUNK_SHIFT = 3;
export const CHUNK_SIDE = 1 << CHUNK_SHIFT;
const WITHIN_CHUNK = CHUNK_SIDE - 1;

/** The flags of every cell, in chunks. A chunk that has only ever been air takes no memory. */
export class CellGrid {
  /** Upwards first, then along X, then along Z; and so are the cells within each. */
  readonly chunks: Array<Uint8Array | undefined>;
  private readonly chunksX: number;
  private readonly chunksY: number;

  constructor(readonly layout: GridLayout) {
    this.chunksX = Math.ceil(layout.sizeX / CHUNK_SIDE);
    this.chunksY = Math.ceil(layout.sizeY / CHUNK_SIDE);
    this.chunks = new Array(this.chunksX * this.chunksY * Math.ceil(layout.sizeZ / CHUNK_SIDE)).fill(undefined);
  }

  /** Outside the grid there is air. */
  get(x: number, y: number, z: number): number {
    const { sizeX, sizeY, sizeZ } = this.layout;
    if (x < 0 || y < 0 || z < 0 || x >= sizeX || y >= sizeY || z >= sizeZ) return Cell.Air;
    const chunk = this.chunks[this.chunkIndex(x, y, z)];
    return chunk === undefined ? Cell.Air : chunk[cellIndex(x, y, z)];
  }

  set(x: number, y: number, z: number, flags: number): void {
    if (y < 0 || y >= this.layout.sizeY) return;
    const index = this.chunkIndex(x, y, z);
    if (flags !== Cell.Air) this.chunks[index] ??= new Uint8Array(CHUNK_SIDE ** 3);
    const chunk = this.chunks[index];
    if (chunk) chunk[cellIndex(x, y, z)] = flags;
  }

  /** The highest cell of the column that is not air, from `y` downwards; -1 if there is none. */
  highestFilled(x: number, y: number, z: number): number {
    let layer = y;
    while (layer >= 0) {
      const chunk = this.chunks[this.chunkIndex(x, layer, z)];
      if (chunk === undefined) layer = (layer & ~WITHIN_CHUNK) - 1;
      else if (chunk[cellIndex(x, layer, z)] === Cell.Air) layer--;
      else break;
    }
    return layer;
  }

  private chunkIndex(x: number, y: number, z: number): number {
    return ((z >> CHUNK_SHIFT) * this.chunksX + (x >> CHUNK_SHIFT)) * this.chunksY + (y >> CHUNK_SHIFT);
  }
}

function cellIndex(x: number, y: number, z: number): number {
  return ((((z & WITHIN_CHUNK) << CHUNK_SHIFT) | (x & WITHIN_CHUNK)) << CHUNK_SHIFT) | (y & WITHIN_CHUNK);
}
