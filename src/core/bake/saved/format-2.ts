// The body of format 2 is a row of arrays, each behind its length: a description in JSON, and then the packs that it
// lists. Each pack is gzipped apart, so that it can be read without the others.

import type { CellBox, GridLayout } from '../../graph/layout.ts';
import { byPosition, TileMap, type TilePosition } from '../../graph/tile-map.ts';
import { createProfile } from '../../motor/profile.ts';
import type { Bounds } from '../../vec3.ts';
import { type Bake, type BakedMove, type BakeSettings, createEmptyBake } from '../bake-context.ts';
import { keyOfBatch } from '../jobs/batches.ts';
import { ByteReader, fromJsonBytes, gzip, joinArrays, toJsonBytes } from './bytes.ts';
import type { LoadedBake, SavedBake } from './contents.ts';
import { copyTile, writePack } from './pack.ts';
import { SavedTiles } from './saved-tiles.ts';

interface Description {
  fingerprint: number;
  staleRegions: Bounds[];
  layout: GridLayout;
  limits: CellBox;
  hasPlains: boolean;
  movesUsed: string[];
  types: Array<{ name: string; settings: BakeSettings }>;
  /** A tile of each pack. */
  packs: TilePosition[];
  loaded?: TilePosition[];
}

/** Copies the bakes before it first waits, so they may change as soon as it returns. */
export async function writeFormat2({ bakes, fingerprint, staleRegions, loaded }: SavedBake): Promise<Uint8Array> {
  const all = [...bakes.values()];
  const [{ graph, limits, moves, plains }] = all;
  const batches = batchesOf(all);
  const packs = batches.map((tiles) => writePack(tiles.map((tile) => copyTile(all, tile))));
  const description: Description = {
    fingerprint,
    staleRegions,
    layout: graph.layout,
    limits,
    hasPlains: plains !== undefined,
    movesUsed: moves.filter(({ baked }) => baked).map(({ name }) => name),
    types: Array.from(bakes, ([name, { settings }]) => ({ name, settings })),
    packs: batches.map(([tile]) => tile),
    loaded: loaded?.map(({ x, z }) => ({ x, z })),
  };
  const zipped: Uint8Array[] = [];
  for (const pack of packs) zipped.push(await gzip(pack));
  return joinArrays([toJsonBytes(description), ...zipped]);
}

export function readFormat2(body: Uint8Array, moves: readonly BakedMove[]): LoadedBake {
  const reader = new ByteReader(body);
  const description = fromJsonBytes<Description>(reader.takeArray());
  const { fingerprint, staleRegions, layout, limits, hasPlains, movesUsed, types, loaded } = description;
  const packs = description.packs.map((tile) => ({ ...tile, bytes: new Uint8Array(reader.takeArray()) }));
  const bakes = new Map<string, Bake>();
  for (const type of types) {
    const settings = { ...type.settings, profile: createProfile(type.settings.profile) };
    bakes.set(
      type.name,
      createEmptyBake(layout, { settings, moves, limits, plains: hasPlains ? new TileMap() : undefined }),
    );
  }
  return {
    version: 2,
    bakes,
    fingerprint,
    staleRegions,
    movesUsed,
    tiles: new SavedTiles(packs, types.length, loaded),
  };
}

/** Every place but a wide one has a cell, so these tiles are all that there are. */
function batchesOf(bakes: readonly Bake[]): TilePosition[][] {
  const batches = new Map<string, TilePosition[]>();
  const tiles = bakes.flatMap(({ cells, plains }): TilePosition[] => [...cells.tiles.all(), ...(plains?.all() ?? [])]);
  for (const { x, z } of tiles.sort(byPosition)) {
    const batch = batches.get(keyOfBatch({ x, z })) ?? [];
    if (!batch.some((other) => other.x === x && other.z === z)) batch.push({ x, z });
    batches.set(keyOfBatch({ x, z }), batch);
  }
  return [...batches.values()];
}
