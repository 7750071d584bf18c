// A saved bake is a 16-byte header (the signature, the version, and a checksum of the rest) and then, gzipped:
// the length of a JSON description, that JSON, and the bytes of the arrays that it lists. Numbers are little-endian.

import { checksum } from '../checksum.ts';
import { CellGrid, CHUNK_SIDE } from '../graph/cell-grid.ts';
import { createLinks, createPlaces, createViaPoints, NONE } from '../graph/graph-fields.ts';
import type { GridLayout } from '../graph/layout.ts';
import { type GraphPatch, PlaceGraph } from '../graph/place-graph.ts';
import { createProfile } from '../motor/profile.ts';
import type { NumberArray } from '../typed-arrays.ts';
import type { Bounds } from '../vec3.ts';
import type { Surface } from '../world/probe.ts';
import type { Bake, BakedMove, BakeSettings } from './bake-context.ts';

export interface SavedBake {
  bake: Bake;
  /** Of the level that it was baked from. */
  fingerprint: number;
  /** Where the bake holds things that the fingerprint does not. These need a rebake after loading. */
  staleRegions: Bounds[];
}

interface Description extends Omit<SavedBake, 'bake'> {
  settings: BakeSettings;
  layout: GridLayout;
  surfaces: Surface[];
  moveNames: string[];
  placeCount: number;
  linkCount: number;
  viaCount?: number;
  /** The numbers of the chunks that are not all air. */
  chunks: number[];
  /** The name and the length in bytes of each array that follows. */
  arrays: Array<[string, number]>;
}

/** Raise this with any change to the fields of places and links, and go on reading the older versions. */
const VERSION = 2;
const SIGNATURE = new TextEncoder().encode('HFT-BAKE');
const VERSION_AT = SIGNATURE.length;
const CHECKSUM_AT = VERSION_AT + 4;
const HEADER_BYTES = CHECKSUM_AT + 4;
const LENGTH_BYTES = 4;
const VERSION_1_VIA_SLOTS = 3;
const VERSION_1_NAMES: Record<string, string> = {
  'places.pace': 'places.secondsPerMetre',
  'links.via': 'viaPoints.point',
};

export async function encodeBake({ bake, fingerprint, staleRegions }: SavedBake): Promise<Uint8Array<ArrayBuffer>> {
  const { settings, cells, graph } = bake;
  const patch = graph.whole();
  const chunks = cells.chunks.flatMap((chunk, index) => (chunk ? [index] : []));
  const arrays = arraysOf(patch, cells, chunks);
  const description: Description = {
    fingerprint,
    staleRegions,
    settings,
    layout: graph.layout,
    surfaces: patch.surfaces,
    moveNames: patch.moveNames,
    placeCount: patch.places.count,
    linkCount: patch.links.count,
    viaCount: patch.viaPoints.count,
    chunks,
    arrays: Array.from(arrays, ([name, bytes]) => [name, bytes.length]),
  };
  const json = new TextEncoder().encode(JSON.stringify(description));
  const body = await pipe([Uint32Array.of(json.length), json, ...arrays.values()], new CompressionStream('gzip'));
  const file = new Uint8Array(HEADER_BYTES + body.length);
  const header = new DataView(file.buffer);
  file.set(SIGNATURE);
  header.setUint32(VERSION_AT, VERSION, true);
  header.setUint32(CHECKSUM_AT, checksum(body), true);
  file.set(body, HEADER_BYTES);
  return file;
}

export async function decodeBake(file: Uint8Array, moves: readonly BakedMove[]): Promise<SavedBake> {
  const body = await pipe([checkedBody(file)], new DecompressionStream('gzip'));
  let at = LENGTH_BYTES + new DataView(body.buffer).getUint32(0, true);
  const description: Description = JSON.parse(new TextDecoder().decode(body.subarray(LENGTH_BYTES, at)));
  const { fingerprint, staleRegions, settings, layout, surfaces, moveNames, placeCount, linkCount, chunks } =
    description;
  const columnCount = layout.sizeX * layout.sizeZ;
  const { viaCount = linkCount * VERSION_1_VIA_SLOTS } = description;
  const patch: GraphPatch = {
    surfaces,
    moveNames,
    places: { count: placeCount, values: createPlaces(placeCount) },
    links: { count: linkCount, values: createLinks(linkCount) },
    viaPoints: { count: viaCount, values: createViaPoints(viaCount) },
    columns: { count: columnCount, values: { highestPlace: new Int32Array(columnCount) } },
  };
  const cells = new CellGrid(layout);
  for (const index of chunks) cells.chunks[index] = new Uint8Array(CHUNK_SIDE ** 3);

  const unfilled = arraysOf(patch, cells, chunks);
  for (const [savedName, length] of description.arrays) {
    const name = VERSION_1_NAMES[savedName] ?? savedName;
    if (name === 'links.viaCount') {
      chainViaSlots(patch, body.subarray(at, at + length));
      unfilled.delete('links.firstVia');
      unfilled.delete('viaPoints.next');
    }
    if (unfilled.get(name)?.length === length) {
      unfilled.get(name)?.set(body.subarray(at, at + length));
      unfilled.delete(name);
    }
    at += length;
  }
  if (unfilled.size > 0) throw new Error(`The saved bake lacks ${[...unfilled.keys()].join(', ')}. Bake again.`);
  const graph = new PlaceGraph(layout);
  graph.apply(patch);
  return {
    bake: { settings: { ...settings, profile: createProfile(settings.profile) }, moves, cells, graph },
    fingerprint,
    staleRegions,
  };
}

function chainViaSlots({ links, viaPoints }: GraphPatch, counts: Uint8Array): void {
  counts.forEach((count, link) => {
    const first = link * VERSION_1_VIA_SLOTS;
    links.values.firstVia[link] = count > 0 ? first : NONE;
    for (let slot = 0; slot < count; slot++)
      viaPoints.values.next[first + slot] = slot + 1 < count ? first + slot + 1 : NONE;
  });
}

function checkedBody(file: Uint8Array): Uint8Array {
  if (file.length === 0) throw new Error('The saved bake is empty.');
  if (!file.subarray(0, SIGNATURE.length).every((byte, at) => byte === SIGNATURE[at])) {
    throw new Error('This is not a saved Hotfoot bake. If it was fetched, check that the address is right.');
  }
  const damaged = new Error('The saved bake is damaged or cut short. Bake again.');
  if (file.length <= HEADER_BYTES) throw damaged;
  const header = new DataView(file.buffer, file.byteOffset);
  const version = header.getUint32(VERSION_AT, true);
  if (version < 1 || version > VERSION) {
    throw new Error(`The saved bake has format version ${version}, and this Hotfoot reads up to version ${VERSION}.`);
  }
  const body = file.subarray(HEADER_BYTES);
  if (checksum(body) !== header.getUint32(CHECKSUM_AT, true)) throw damaged;
  return body;
}

/** Views of the bytes of every array in a bake, by name. */
function arraysOf(patch: GraphPatch, cells: CellGrid, chunks: number[]): Map<string, Uint8Array> {
  const named: Array<[string, NumberArray | undefined]> = chunks.map((index) => [
    `cells.${index}`,
    cells.chunks[index],
  ]);
  for (const table of ['places', 'links', 'viaPoints', 'columns'] as const) {
    for (const [field, array] of Object.entries(patch[table].values)) named.push([`${table}.${field}`, array]);
  }
  return new Map(
    named.map(([name, array = new Uint8Array()]) => [
      name,
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
    ]),
  );
}

async function pipe(parts: ArrayBufferView[], through: GenericTransformStream): Promise<Uint8Array> {
  const stream = new Blob(parts as BlobPart[]).stream().pipeThrough(through);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
