// The body of format 1 is gzipped as a whole: the length of a description in JSON, that JSON, and the bytes of the
// arrays that it lists. It holds one agent type, on a grid of fixed size whose cells are counted from one corner.

import { Cell, type CellGrid } from '../../graph/cell-grid.ts';
import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTIONS, type GridLayout } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { createProfile } from '../../motor/profile.ts';
import { type Bounds, vec3 } from '../../vec3.ts';
import type { Surface } from '../../world/probe.ts';
import { type BakedMove, type BakeSettings, createEmptyBake } from '../bake-context.ts';
import { noteRuns } from '../jobs/ground-patch.ts';
import { ByteReader, fromJsonBytes, gunzip } from './bytes.ts';
import type { LoadedBake } from './contents.ts';
import { readFormat2, writeFormat2 } from './format-2.ts';

interface Description {
  surfaces: Surface[];
  moveNames: string[];
  fingerprint: number;
  staleRegions: Bounds[];
  settings: BakeSettings;
  layout: GridLayout & { sizeX: number; sizeY: number; sizeZ: number };
  /** The numbers of the chunks that are not all air. */
  chunks: number[];
  /** The name and the length in bytes of each array that follows. */
  arrays: Array<[string, number]>;
}

type BufferOf = (name: string) => ArrayBuffer;

/** The format does not record its moves, since these were all that there could be. */
const MOVES_USED = ['ladder', 'climb', 'jump', 'fall', 'slide', 'squeeze'];
const CHUNK_SIDE = 8;
const VIA_POINTS_PER_LINK = 3;

export async function readFormat1(
  body: Uint8Array,
  moves: readonly BakedMove[],
  typeName: string,
): Promise<LoadedBake> {
  const reader = new ByteReader(await gunzip(body));
  const description = fromJsonBytes<Description>(reader.takeArray());
  const buffers = new Map(description.arrays.map(([name, length]) => [name, reader.take(length)]));
  const bufferOf: BufferOf = (name) => {
    const buffer = buffers.get(name);
    if (!buffer) throw new Error(`The saved bake lacks ${name}. Bake again.`);
    return buffer;
  };

  const { fingerprint, staleRegions } = description;
  const { origin, cellSize, sizeX, sizeY, sizeZ } = description.layout;
  const settings = { ...description.settings, profile: createProfile(description.settings.profile) };
  const limits = { startX: 0, startY: 0, startZ: 0, endX: sizeX, endY: sizeY, endZ: sizeZ };
  const bake = createEmptyBake({ origin, cellSize }, { settings, moves, limits });
  addCells(bake.cells, description, bufferOf);
  const rows = addPlaces(bake.graph, description, bufferOf);
  addLinks(bake.graph, rows, description, bufferOf);
  for (const place of rows) if (place !== NONE) noteRuns(bake.graph, place);
  const converted = await writeFormat2({ bakes: new Map([[typeName, bake]]), fingerprint, staleRegions });
  return { ...readFormat2(converted, moves), version: 1, movesUsed: MOVES_USED };
}

/** Chunks, and the cells within each, go upwards first, then along X, then along Z. */
function addCells(cells: CellGrid, { layout, chunks }: Description, bufferOf: BufferOf): void {
  const [chunksX, chunksY] = [Math.ceil(layout.sizeX / CHUNK_SIDE), Math.ceil(layout.sizeY / CHUNK_SIDE)];
  for (const chunk of chunks) {
    const startY = (chunk % chunksY) * CHUNK_SIDE;
    const startX = (Math.floor(chunk / chunksY) % chunksX) * CHUNK_SIDE;
    const startZ = Math.floor(chunk / (chunksY * chunksX)) * CHUNK_SIDE;
    new Uint8Array(bufferOf(`cells.${chunk}`)).forEach((flags, cell) => {
      if (flags === Cell.Air) return;
      const x = startX + (Math.floor(cell / CHUNK_SIDE) % CHUNK_SIDE);
      cells.set(x, startY + (cell % CHUNK_SIDE), startZ + Math.floor(cell / CHUNK_SIDE ** 2), flags);
    });
  }
}

/** Gives the new number of each saved place. Columns were numbered along X, then Z. */
function addPlaces(graph: PlaceGraph, { layout: { sizeX }, surfaces }: Description, bufferOf: BufferOf): Int32Array {
  const floats = (name: string): Float32Array => new Float32Array(bufferOf(`places.${name}`));
  const [x, y, z] = ['x', 'y', 'z'].map(floats);
  const surface = new Uint8Array(bufferOf('places.surface'));
  const rows = new Int32Array(bufferOf('places.column')).map((column, saved) => {
    if (column === NONE) return NONE;
    const point = vec3(x[saved], y[saved], z[saved]);
    return graph.addPlace(column % sizeX, Math.floor(column / sizeX), point, surfaces[surface[saved]]);
  });

  const { places } = graph;
  const figures = [
    [places.headroom, floats('headroom')],
    [places.clearance, floats('clearance')],
    [places.flags, new Uint8Array(bufferOf('places.flags'))],
  ];
  const neighbours = new Int32Array(bufferOf('places.neighbours'));
  rows.forEach((place, saved) => {
    if (place === NONE) return;
    for (const [target, source] of figures) target[place] = source[saved];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const neighbour = neighbours[saved * DIRECTIONS + direction];
      if (neighbour !== NONE) places.neighbours[place * DIRECTIONS + direction] = rows[neighbour];
    }
  });
  return rows;
}

function addLinks(graph: PlaceGraph, rows: Int32Array, description: Description, bufferOf: BufferOf): void {
  const { moveNames, layout } = description;
  const [to, site, next] = ['to', 'site', 'next'].map((name) => new Int32Array(bufferOf(`links.${name}`)));
  const [move, viaCount] = ['move', 'viaCount'].map((name) => new Uint8Array(bufferOf(`links.${name}`)));
  const [cost, via] = ['cost', 'via'].map((name) => new Float32Array(bufferOf(`links.${name}`)));
  new Int32Array(bufferOf('places.firstLink')).forEach((first, saved) => {
    if (rows[saved] === NONE) return;
    const links: number[] = [];
    for (let link = first; link !== NONE; link = next[link]) links.push(link);
    // A place's list has the newest link first.
    for (const link of links.reverse()) {
      graph.addLink({
        move: moveNames[move[link]],
        from: rows[saved],
        to: rows[to[link]],
        cost: cost[link],
        site: graph.tiles.openColumn(site[link] % layout.sizeX, Math.floor(site[link] / layout.sizeX)),
        via: Array.from({ length: viaCount[link] }, (_, index) => {
          const at = 3 * (link * VIA_POINTS_PER_LINK + index);
          return vec3(via[at], via[at + 1], via[at + 2]);
        }),
      });
    }
  });
}
