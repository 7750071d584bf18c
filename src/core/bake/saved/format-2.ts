// The body of format 2 is a row of arrays, each behind its length: a description in JSON, and then the packs that it
// lists. A pack holds one agent type's tiles in one square of the lattice. Each is gzipped apart and has its own
// checksum, so that it can be fetched and read without the others.

import { checksum } from '../../checksum.ts';
import type { CellBox, GridLayout } from '../../graph/layout.ts';
import { byPosition, type TilePosition } from '../../graph/tile-map.ts';
import { createProfile } from '../../motor/profile.ts';
import type { Bounds } from '../../vec3.ts';
import { type Bake, type BakedMove, type BakeSettings, createEmptyBake } from '../bake-context.ts';
import { ByteReader, fromJsonBytes, gunzip, gzip, joinArrays, toJsonBytes } from './bytes.ts';
import type { LoadedBake, SavedBake } from './contents.ts';
import { addTiles, arraysOfTile, copyTile, type Legend, positionOf, readTile, type SavedTile } from './saved-tile.ts';

interface Description {
  fingerprint: number;
  staleRegions: Bounds[];
  layout: GridLayout;
  limits: CellBox;
  movesUsed: string[];
  types: Array<Legend & { name: string; settings: BakeSettings }>;
  packs: Array<PackPosition & { byteLength: number; checksum: number }>;
}

interface PackPosition {
  /** An index into the types. */
  type: number;
  /** Counted in packs from the origin. */
  x: number;
  z: number;
}

/** In tiles. A single tile is too little for gzip to work well on. */
const PACK_SIDE = 8;

/** Copies the bakes before it first waits, so they may change as soon as it returns. */
export async function writeFormat2({ bakes, fingerprint, staleRegions }: SavedBake): Promise<Uint8Array> {
  const [{ graph, limits, moves }] = bakes.values();
  const types = Array.from(bakes, ([name, bake]) => ({
    name,
    settings: bake.settings,
    surfaces: [...bake.graph.surfaces],
    moveNames: [...bake.graph.moveNames],
  }));
  const packs = [...bakes.values()].flatMap(packsOf);
  const zipped: Uint8Array[] = [];
  for (const { bytes } of packs) zipped.push(await gzip(bytes));
  const description: Description = {
    fingerprint,
    staleRegions,
    layout: graph.layout,
    limits,
    movesUsed: moves.filter(({ baked }) => baked).map(({ name }) => name),
    types,
    packs: packs.map(({ position }, index) => ({
      ...position,
      byteLength: zipped[index].length,
      checksum: checksum(zipped[index]),
    })),
  };
  return joinArrays([toJsonBytes(description), ...zipped]);
}

export async function readFormat2(body: Uint8Array, moves: readonly BakedMove[]): Promise<LoadedBake> {
  const reader = new ByteReader(body);
  const { fingerprint, staleRegions, layout, limits, movesUsed, types, packs } = fromJsonBytes<Description>(
    reader.takeArray(),
  );
  const tilesByType = types.map((): SavedTile[] => []);
  for (const { type } of packs) {
    const pack = new ByteReader(await gunzip(reader.takeArray()));
    while (!pack.isAtEnd) tilesByType[type].push(readTile(pack));
  }
  const bakes = new Map<string, Bake>();
  for (const [index, type] of types.entries()) {
    const settings = { ...type.settings, profile: createProfile(type.settings.profile) };
    const bake = createEmptyBake(layout, { settings, moves, limits });
    const tiles = tilesByType[index].sort((a, b) => byPosition(positionOf(a), positionOf(b)));
    addTiles(bake, tiles, type);
    bakes.set(type.name, bake);
  }
  return { version: 2, bakes, fingerprint, staleRegions, movesUsed };
}

function packsOf(bake: Bake, type: number): Array<{ position: PackPosition; bytes: Uint8Array }> {
  const packs = new Map<string, { position: PackPosition; tiles: TilePosition[] }>();
  // Every place has a cell, so these tiles are all that there are.
  for (const tile of bake.cells.tiles.all()) {
    const position = { type, x: Math.floor(tile.x / PACK_SIDE), z: Math.floor(tile.z / PACK_SIDE) };
    const key = `${position.x} ${position.z}`;
    const pack = packs.get(key) ?? { position, tiles: [] };
    pack.tiles.push(tile);
    packs.set(key, pack);
  }
  return Array.from(packs.values(), ({ position, tiles }) => ({
    position,
    bytes: joinArrays(tiles.flatMap((tile) => arraysOfTile(copyTile(bake, tile)))),
  }));
}
