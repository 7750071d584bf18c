import { type ColumnRect, DIRECTION_X, DIRECTION_Z, overlap } from './layout.ts';

export const TILE_SHIFT = 4;
/** The columns along the side of a tile. */
export const TILE_SIDE = 1 << TILE_SHIFT;
export const TILE_COLUMNS = TILE_SIDE * TILE_SIDE;
export const WITHIN_TILE = TILE_SIDE - 1;

/** Which tile of the lattice, counted in tiles from the origin. */
export interface TilePosition {
  readonly x: number;
  readonly z: number;
}

const CACHE_SHIFT = 5;
const WITHIN_CACHE = (1 << CACHE_SHIFT) - 1;

/** Tiles by position, on a lattice without end. Only those that exist take memory. */
export class TileMap<Tile extends TilePosition> {
  size = 0;
  private readonly byZAndX = new Map<number, Map<number, Tile>>();
  /** The tiles last asked for, by the low bits of their positions. This is several times quicker than the maps. */
  private readonly cache = new Array<Tile | undefined>(1 << (2 * CACHE_SHIFT)).fill(undefined);

  /** The tile that holds a column. */
  at(columnX: number, columnZ: number): Tile | undefined {
    const x = columnX >> TILE_SHIFT;
    const z = columnZ >> TILE_SHIFT;
    const cached = this.cache[cacheIndex(x, z)];
    if (cached !== undefined && cached.x === x && cached.z === z) return cached;
    const tile = this.byZAndX.get(z)?.get(x);
    if (tile !== undefined) this.cache[cacheIndex(x, z)] = tile;
    return tile;
  }

  /** Its position must be free. */
  add(tile: Tile): Tile {
    const byX = this.byZAndX.get(tile.z) ?? new Map<number, Tile>();
    this.byZAndX.set(tile.z, byX.set(tile.x, tile));
    this.size++;
    return tile;
  }

  delete({ x, z }: Tile): void {
    const byX = this.byZAndX.get(z);
    if (byX?.delete(x)) this.size--;
    if (byX?.size === 0) this.byZAndX.delete(z);
    this.cache[cacheIndex(x, z)] = undefined;
  }

  /** Along X and then Z, whatever the order in which they came. */
  all(): Tile[] {
    return [...this.byZAndX.values()].flatMap((byX) => [...byX.values()]).sort(byPosition);
  }

  /** Those that share a column with the rectangle, in the same order. */
  within({ startX, startZ, endX, endZ }: ColumnRect): Tile[] {
    if (endX <= startX || endZ <= startZ) return [];
    const firstX = Math.floor(startX / TILE_SIDE);
    const firstZ = Math.floor(startZ / TILE_SIDE);
    const lastX = Math.floor((endX - 1) / TILE_SIDE);
    const lastZ = Math.floor((endZ - 1) / TILE_SIDE);
    const tiles: Tile[] = [];
    if ((lastX - firstX + 1) * (lastZ - firstZ + 1) > this.size) {
      for (const [z, byX] of this.byZAndX) {
        if (z < firstZ || z > lastZ) continue;
        for (const tile of byX.values()) if (tile.x >= firstX && tile.x <= lastX) tiles.push(tile);
      }
      return tiles.sort(byPosition);
    }
    for (let z = firstZ; z <= lastZ; z++) {
      for (let x = firstX; x <= lastX; x++) {
        const tile = this.at(x * TILE_SIDE, z * TILE_SIDE);
        if (tile) tiles.push(tile);
      }
    }
    return tiles;
  }
}

export function byPosition(a: TilePosition, b: TilePosition): number {
  return a.z - b.z || a.x - b.x;
}

export function rectOfTile({ x, z }: TilePosition): ColumnRect {
  return { startX: x * TILE_SIDE, startZ: z * TILE_SIDE, endX: (x + 1) * TILE_SIDE, endZ: (z + 1) * TILE_SIDE };
}

/** The tile of a rectangle's first column. */
export function tileOf({ startX, startZ }: ColumnRect): TilePosition {
  return { x: startX >> TILE_SHIFT, z: startZ >> TILE_SHIFT };
}

/** A rectangle, cut along the edges of tiles. */
export function tileParts(rect: ColumnRect): ColumnRect[] {
  const parts: ColumnRect[] = [];
  for (let z = rect.startZ >> TILE_SHIFT; z * TILE_SIDE < rect.endZ; z++) {
    for (let x = rect.startX >> TILE_SHIFT; x * TILE_SIDE < rect.endX; x++)
      parts.push(overlap(rectOfTile({ x, z }), rect));
  }
  return parts;
}

/** For a rectangle that lies within one tile. */
export function isWholeTile({ startX, startZ, endX, endZ }: ColumnRect): boolean {
  return (endX - startX) * (endZ - startZ) === TILE_COLUMNS;
}

/** The first column of the next tile on a line from the middle of a tile. */
export function columnBeyondTile(middleX: number, middleZ: number, direction: number): TilePosition {
  return { x: middleX + beyondMiddle(DIRECTION_X[direction]), z: middleZ + beyondMiddle(DIRECTION_Z[direction]) };
}

function beyondMiddle(sign: number): number {
  return (sign * TILE_SIDE) / 2 + Math.min(0, sign);
}

/** A column's number within its tile: along X, then Z. */
export function columnInTile(x: number, z: number): number {
  return ((z & WITHIN_TILE) << TILE_SHIFT) | (x & WITHIN_TILE);
}

function cacheIndex(x: number, z: number): number {
  return ((z & WITHIN_CACHE) << CACHE_SHIFT) | (x & WITHIN_CACHE);
}
