import type { TilePosition } from '../../graph/tile-map.ts';
import type { Bounds } from '../../vec3.ts';
import type { Bake } from '../bake-context.ts';
import type { SavedTiles } from './saved-tiles.ts';

/** What a saved bake holds. */
export interface SavedBake {
  /** By the name of the agent type. They come from one bake, so they share their lattice, limits and moves. */
  readonly bakes: ReadonlyMap<string, Bake>;
  /** Of the level that it was baked from. */
  readonly fingerprint: number;
  /** Where the bake holds things that the fingerprint does not. These need a rebake after loading. */
  readonly staleRegions: Bounds[];
  /** For a streamed world: the tiles that are loaded whole. */
  readonly loaded?: readonly TilePosition[];
}

/** Its bakes are empty, and are filled from its tiles: all at once, or a part at a time. */
export interface LoadedBake extends SavedBake {
  readonly version: number;
  /** The moves that looked for links. */
  readonly movesUsed: readonly string[];
  readonly tiles: SavedTiles;
}
