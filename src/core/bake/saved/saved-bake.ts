// A saved bake is a 16-byte header (the signature, the version, and a checksum of the rest) and then a body in that
// version's format. Numbers are little-endian.

import { checksum } from '../../checksum.ts';
import type { BakedMove } from '../bake-context.ts';
import { GroundPlacer } from '../jobs/ground-placer.ts';
import { type LinkPatch, replaceLinks, unpackLinks } from '../jobs/link-patch.ts';
import type { LoadedBake, SavedBake } from './contents.ts';
import { readFormat1 } from './format-1.ts';
import { readFormat2, writeFormat2 } from './format-2.ts';

/** Users keep their files, so a new version goes on reading all the older ones. */
const VERSION = 2;
const SIGNATURE = new TextEncoder().encode('HFT-BAKE');
const VERSION_AT = SIGNATURE.length;
const CHECKSUM_AT = VERSION_AT + 4;
const HEADER_BYTES = CHECKSUM_AT + 4;
const DAMAGED = 'The saved bake is damaged or cut short. Bake again.';

/** Copies the bakes before it first waits, so they may change as soon as it returns. */
export async function encodeBake(contents: SavedBake): Promise<Uint8Array<ArrayBuffer>> {
  const body = await writeFormat2(contents);
  const file = new Uint8Array(HEADER_BYTES + body.length);
  const header = new DataView(file.buffer);
  file.set(SIGNATURE);
  header.setUint32(VERSION_AT, VERSION, true);
  header.setUint32(CHECKSUM_AT, checksum(body), true);
  file.set(body, HEADER_BYTES);
  return file;
}

/** `moves` are for later rebakes. `defaultType` names the one agent type of a version 1 file. */
export async function decodeBake(
  file: Uint8Array,
  moves: readonly BakedMove[],
  defaultType: string,
): Promise<LoadedBake> {
  if (file.length === 0) throw new Error('The saved bake is empty.');
  if (!file.subarray(0, SIGNATURE.length).every((byte, at) => byte === SIGNATURE[at])) {
    throw new Error('This is not a saved Hotfoot bake. If it was fetched, check that the address is right.');
  }
  if (file.length <= HEADER_BYTES) throw new Error(DAMAGED);
  const header = new DataView(file.buffer, file.byteOffset);
  const version = header.getUint32(VERSION_AT, true);
  if (version < 1 || version > VERSION) {
    throw new Error(`The saved bake has format version ${version}, and this Hotfoot reads versions 1 to ${VERSION}.`);
  }
  const body = file.subarray(HEADER_BYTES);
  if (checksum(body) !== header.getUint32(CHECKSUM_AT, true)) throw new Error(DAMAGED);
  // The checksum leaves out the version, and under the wrong version the body makes no sense.
  try {
    return version === 1 ? await readFormat1(body, moves, defaultType) : readFormat2(body, moves);
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

/** Fills the bakes with all their tiles. */
export async function loadWhole({ bakes, tiles }: LoadedBake, signal: AbortSignal): Promise<void> {
  const placers = Array.from(bakes.values(), (bake) => new GroundPlacer(bake));
  const links: LinkPatch[][] = placers.map(() => []);
  for (const batch of tiles.batches) {
    const read = await tiles.readBatch(batch);
    signal.throwIfAborted();
    for (const { types } of read) {
      for (const [type, placer] of placers.entries()) {
        placer.place(types[type].ground, false);
        links[type].push(types[type].links);
      }
    }
  }
  // A link needs the ground at both its ends.
  for (const [type, { bake }] of placers.entries()) {
    for (const patch of links[type]) replaceLinks(bake, patch.rect, unpackLinks(bake.graph, patch, patch.rect));
    bake.graph.trim();
  }
}
