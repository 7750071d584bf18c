import { type ColumnRect, overlap } from '../../graph/layout.ts';
import {
  columnInTile,
  rectOfTile,
  TILE_COLUMNS,
  TileMap,
  type TilePosition,
  tileOf,
  tileParts,
} from '../../graph/tile-map.ts';

/** For each column of a tile, 1 or 0. It is replaced, never changed. */
export type Columns = Uint8Array;

const WHOLE: Columns = new Uint8Array(TILE_COLUMNS).fill(1);

/** A tile that is wanted. It is replaced when that changes, so that a job for the old one can be told to be stale. */
export interface CoveredTile extends TilePosition {
  /** The columns that were loaded by hand, and whether it is near a centre, which asks for all of them. */
  byHand: Columns | undefined;
  isNear: boolean;
  readonly wanted: Columns;
  /** The columns that the graph has now. */
  loaded: Columns | undefined;
}

/** Which columns of a streamed world are wanted, and which are loaded. The setters give the tiles that they change. */
export class Coverage {
  readonly tiles = new TileMap<CoveredTile>();

  isLoaded(x: number, z: number): boolean {
    return this.tiles.at(x, z)?.loaded?.[columnInTile(x, z)] === 1;
  }

  setByHand(rect: ColumnRect, isWanted: boolean): TilePosition[] {
    const parts = isWanted ? tileParts(rect) : this.tiles.within(rect).map((tile) => overlap(rectOfTile(tile), rect));
    const changes = (part: ColumnRect): boolean => {
      const old = this.tiles.at(part.startX, part.startZ);
      return this.update(tileOf(part), withRect(old?.byHand, part, isWanted), old?.isNear ?? false);
    };
    return parts.filter(changes).map(tileOf);
  }

  setNear(rect: ColumnRect, isNear: boolean): TilePosition[] {
    const changes = (part: ColumnRect): boolean =>
      this.update(tileOf(part), this.tiles.at(part.startX, part.startZ)?.byHand, isNear);
    return tileParts(rect).filter(changes).map(tileOf);
  }

  /** Makes the jobs that are under way for a tile stale. */
  renew(tile: CoveredTile): void {
    this.tiles.delete(tile);
    this.tiles.add({ ...tile });
  }

  private update(position: TilePosition, byHand: Columns | undefined, isNear: boolean): boolean {
    const { startX, startZ } = rectOfTile(position);
    const old = this.tiles.at(startX, startZ);
    const wanted = isNear ? WHOLE : byHand;
    if (old && wanted === old.wanted) Object.assign(old, { byHand, isNear });
    if (wanted === old?.wanted) return false;
    if (old) this.tiles.delete(old);
    if (wanted) this.tiles.add({ ...position, byHand, isNear, wanted, loaded: old?.loaded });
    return true;
  }
}

export function isWhole(columns: Columns | undefined): boolean {
  return columns === WHOLE;
}

/** Gives the same array if nothing changes, and none if no column is left. */
function withRect(columns: Columns | undefined, rect: ColumnRect, isSet: boolean): Columns | undefined {
  const changed = columns?.slice() ?? new Uint8Array(TILE_COLUMNS);
  for (let z = rect.startZ; z < rect.endZ; z++) {
    changed.fill(Number(isSet), columnInTile(rect.startX, z), columnInTile(rect.endX - 1, z) + 1);
  }
  if (!changed.includes(1)) return undefined;
  if (!changed.includes(0)) return WHOLE;
  return columns?.every((isIn, column) => isIn === changed[column]) ? columns : changed;
}
