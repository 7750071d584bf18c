import type { Surface } from '../world/probe.ts';
import type { TilePosition } from './tile-map.ts';

/** What each column of a plain holds: one place, on level and open ground. */
export interface PlainColumn {
  readonly height: number;
  readonly surface: Surface;
  /** Null under the open sky, since JSON has no Infinity. */
  readonly headroom: number | null;
  readonly clearance: number;
  readonly chunkHeights: readonly number[];
  readonly cells: readonly number[];
}

/** A tile whose columns are all alike. Unless something else is near, it is one wide place, and has no cells. */
export interface PlainTile extends TilePosition {
  readonly plain: PlainColumn;
}
