import { NONE } from './graph-fields.ts';
import type { ColumnRect } from './layout.ts';
import { Table, type TablePatch } from './table.ts';
import {
  columnInTile,
  TILE_COLUMNS,
  TILE_SHIFT,
  TILE_SIDE,
  TileMap,
  type TilePosition,
  WITHIN_TILE,
} from './tile-map.ts';

export interface TileFields {
  x: Int32Array;
  z: Int32Array;
  /** Changes when the tile loses a place. No two tiles ever have the same. NONE marks a row that is not in use. */
  generation: Int32Array;
  /** For each of the tile's columns. */
  highestPlace: Int32Array;
}

export interface GraphTile extends TilePosition {
  readonly row: number;
}

const COLUMN_SHIFT = 2 * TILE_SHIFT;

function createTiles(rows: number): TileFields {
  return {
    x: new Int32Array(rows),
    z: new Int32Array(rows),
    generation: new Int32Array(rows),
    highestPlace: new Int32Array(rows * TILE_COLUMNS),
  };
}

/**
 * The tiles that hold places, and the way from a position to its places. A column's number is made of its tile's row
 * and its place in that tile.
 */
export class GraphTiles {
  readonly table = new Table(createTiles);
  private readonly fields = this.table.fields;
  private readonly map = new TileMap<GraphTile>();
  private readonly byRow: Array<GraphTile | undefined> = [];
  private lastGeneration = 0;

  get count(): number {
    return this.map.size;
  }

  all(): GraphTile[] {
    return this.map.all();
  }

  within(rect: ColumnRect): GraphTile[] {
    return this.map.within(rect);
  }

  /** The column's number; NONE if it has no tile. */
  columnAt(x: number, z: number): number {
    // NaN and very large numbers would wrap round to some real tile.
    if ((x | 0) !== x || (z | 0) !== z) return NONE;
    const tile = this.map.at(x, z);
    return tile === undefined ? NONE : (tile.row << COLUMN_SHIFT) | columnInTile(x, z);
  }

  /** The same, but it adds the tile if there is none. */
  openColumn(x: number, z: number): number {
    if (!this.map.at(x, z)) {
      const row = this.table.add();
      this.fields.x[row] = x >> TILE_SHIFT;
      this.fields.z[row] = z >> TILE_SHIFT;
      this.fields.generation[row] = ++this.lastGeneration;
      this.highestPlacesOf(row).fill(NONE);
      this.enter(row);
    }
    return this.columnAt(x, z);
  }

  columnX(column: number): number {
    return this.fields.x[column >> COLUMN_SHIFT] * TILE_SIDE + (column & WITHIN_TILE);
  }

  columnZ(column: number): number {
    return this.fields.z[column >> COLUMN_SHIFT] * TILE_SIDE + ((column >> TILE_SHIFT) & WITHIN_TILE);
  }

  generationOf(column: number): number {
    return this.fields.generation[column >> COLUMN_SHIFT];
  }

  highestPlace(column: number): number {
    return this.fields.highestPlace[column];
  }

  setHighestPlace(column: number, place: number): void {
    this.fields.highestPlace[column] = place;
    this.table.touch(column >> COLUMN_SHIFT);
  }

  /** Makes every column of a tile lead to one place, or to none. */
  setWholeTile(column: number, place: number): void {
    this.highestPlacesOf(column >> COLUMN_SHIFT).fill(place);
    this.table.touch(column >> COLUMN_SHIFT);
  }

  rowOf(column: number): number {
    return column >> COLUMN_SHIFT;
  }

  /** Call after a tile has lost places. It ends the references to the tile, and frees it if it is empty. */
  renew({ row }: GraphTile): void {
    this.fields.generation[row] = ++this.lastGeneration;
    this.table.touch(row);
    if (this.highestPlacesOf(row).some((place) => place !== NONE)) return;
    this.fields.generation[row] = NONE;
    this.withdraw(row);
    this.table.release(row);
  }

  apply(patch: TablePatch<TileFields>): void {
    const rows = patch.rows ?? Array.from({ length: patch.count }, (_, row) => row);
    // All go before any comes back, since a position may have passed from one row to another.
    for (const row of rows) this.withdraw(row);
    this.table.apply(patch);
    for (const row of rows) if (this.fields.generation[row] !== NONE) this.enter(row);
  }

  private highestPlacesOf(row: number): Int32Array {
    return this.fields.highestPlace.subarray(row * TILE_COLUMNS, (row + 1) * TILE_COLUMNS);
  }

  private enter(row: number): void {
    this.byRow[row] = this.map.add({ x: this.fields.x[row], z: this.fields.z[row], row });
    this.lastGeneration = Math.max(this.lastGeneration, this.fields.generation[row]);
  }

  private withdraw(row: number): void {
    const tile = this.byRow[row];
    if (tile) this.map.delete(tile);
    this.byRow[row] = undefined;
  }
}
