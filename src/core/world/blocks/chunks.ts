import { type Vec3, vec3 } from '../../vec3.ts';

export const CHUNK_BITS = 4;
/** Blocks along each side of a chunk. */
export const CHUNK_SIDE = 1 << CHUNK_BITS;
/** Keeps the part of a coordinate that lies within its chunk. */
export const IN_CHUNK = CHUNK_SIDE - 1;

/** A material for each block, or one material that fills the whole chunk. */
export type Chunk = Uint8Array | number;

/** Where a block lies in its chunk's array. Y counts last, so a flat volume's chunks can be short. */
export function placeInChunk(x: number, y: number, z: number): number {
  return ((((y & IN_CHUNK) << CHUNK_BITS) | (z & IN_CHUNK)) << CHUNK_BITS) | (x & IN_CHUNK);
}

/** How a volume divides into chunks, and how they are numbered. */
export class ChunkLayout {
  readonly count: number;
  readonly blocksPerChunk: number;
  private readonly alongX: number = 0;
  private readonly alongZ: number = 0;

  constructor(private readonly size: Vec3) {
    this.alongX = (size.x + IN_CHUNK) >> CHUNK_BITS;
    this.alongZ = (size.z + IN_CHUNK) >> CHUNK_BITS;
    this.count = this.alongX * this.alongZ * Math.ceil(size.y / CHUNK_SIDE);
    this.blocksPerChunk = CHUNK_SIDE * CHUNK_SIDE * Math.min(size.y, CHUNK_SIDE);
  }

  chunkOf(x: number, y: number, z: number): number {
    return this.strideOf(x >> CHUNK_BITS, y >> CHUNK_BITS, z >> CHUNK_BITS);
  }

  /** What a move by whole chunks adds to a chunk's number. */
  strideOf(x: number, y: number, z: number): number {
    return (y * this.alongZ + z) * this.alongX + x;
  }

  /** A chunk's lowest block. */
  cornerOf(chunk: number): Vec3 {
    const { alongX, alongZ } = this;
    return vec3(
      (chunk % alongX) * CHUNK_SIDE,
      Math.floor(chunk / (alongX * alongZ)) * CHUNK_SIDE,
      (Math.floor(chunk / alongX) % alongZ) * CHUNK_SIDE,
    );
  }

  /** Blocks along each axis: fewer than usual where the volume ends within the chunk. */
  extentOf(chunk: number): Vec3 {
    const { x, y, z } = this.cornerOf(chunk);
    const { size } = this;
    return vec3(Math.min(CHUNK_SIDE, size.x - x), Math.min(CHUNK_SIDE, size.y - y), Math.min(CHUNK_SIDE, size.z - z));
  }

  /** The chunks that hold the block or one of its 26 neighbours. */
  chunksAround({ x, y, z }: Vec3): Set<number> {
    const sides = (at: number, length: number): number[] => [Math.max(0, at - 1), Math.min(length - 1, at + 1)];
    const chunks = new Set<number>();
    for (const nearY of sides(y, this.size.y)) {
      for (const nearZ of sides(z, this.size.z)) {
        for (const nearX of sides(x, this.size.x)) chunks.add(this.chunkOf(nearX, nearY, nearZ));
      }
    }
    return chunks;
  }
}
