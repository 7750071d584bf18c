// A pack holds one batch of tiles, for every agent type: an index in JSON, and then the arrays of its patches in turn.

import { rectOfTile, type TilePosition } from '../../graph/tile-map.ts';
import type { NumberArray } from '../../typed-arrays.ts';
import type { Bake } from '../bake-context.ts';
import { copyGround, type GroundPatch } from '../jobs/ground-patch.ts';
import { copyLinks, type LinkPatch } from '../jobs/link-patch.ts';
import type { Patch, PlainPatch } from '../jobs/plain-patch.ts';
import { ByteReader, fromJsonBytes, joinArrays, toJsonBytes } from './bytes.ts';

/** All that is known of a tile, for each agent type. It means the same whichever other tiles are loaded. */
export interface SavedTile extends TilePosition {
  readonly types: ReadonlyArray<{ readonly ground: Patch; readonly links: LinkPatch }>;
}

/** Any change to this, or to the order of the arrays, makes a new format. */
interface TileEntry extends TilePosition {
  readonly types: ReadonlyArray<
    Pick<PlainPatch, 'plain'> | (Pick<GroundPatch, 'surfaces' | 'chunkHeights'> & Pick<LinkPatch, 'moveNames'>)
  >;
}

/** Links that were given, not baked, are left out. */
export function copyTile(bakes: readonly Bake[], { x, z }: TilePosition): SavedTile {
  const rect = rectOfTile({ x, z });
  const types = bakes.map((bake) => {
    const plain = bake.plains?.at(rect.startX, rect.startZ)?.plain;
    return { ground: plain ? { rect, plain } : copyGround(bake, rect), links: copyLinks(bake, rect) };
  });
  return { x, z, types };
}

export function writePack(tiles: readonly SavedTile[]): Uint8Array {
  const arrays: NumberArray[] = [];
  const entries = tiles.map(
    ({ x, z, types }): TileEntry => ({
      x,
      z,
      types: types.map(({ ground, links }) => {
        if ('plain' in ground) return { plain: ground.plain };
        arrays.push(ground.cells, ground.bytes, ground.figures, ground.heights, links.numbers);
        return { surfaces: ground.surfaces, chunkHeights: ground.chunkHeights, moveNames: links.moveNames };
      }),
    }),
  );
  return joinArrays([toJsonBytes(entries), ...arrays]);
}

export function readPack(bytes: Uint8Array): SavedTile[] {
  const reader = new ByteReader(bytes);
  return fromJsonBytes<TileEntry[]>(reader.takeArray()).map(({ x, z, types }) => {
    const rect = rectOfTile({ x, z });
    const read = (entry: TileEntry['types'][number]): SavedTile['types'][number] => {
      if ('plain' in entry) return { ground: { rect, plain: entry.plain }, links: noLinks({ x, z }) };
      const { surfaces, chunkHeights, moveNames } = entry;
      const [cells, bytes] = [new Uint8Array(reader.takeArray()), new Uint8Array(reader.takeArray())];
      const [figures, heights] = [new Float32Array(reader.takeArray()), new Float64Array(reader.takeArray())];
      const links = { rect, moveNames, numbers: new Float64Array(reader.takeArray()) };
      return { ground: { rect, surfaces, chunkHeights, cells, bytes, figures, heights }, links };
    };
    return { x, z, types: types.map(read) };
  });
}

export function noLinks(tile: TilePosition): LinkPatch {
  return { rect: rectOfTile(tile), moveNames: [], numbers: new Float64Array() };
}
