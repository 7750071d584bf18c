// A saved tile holds no row numbers, so it means the same whichever other tiles are loaded. It names a place by its
// column and its depth there: 0 for the highest place, 1 for the one below, and so on.

import { CHUNK_CELLS } from '../../graph/cell-grid.ts';
import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTION_X, DIRECTION_Z, DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import {
  columnInTile,
  rectOfTile,
  TILE_SHIFT,
  TILE_SIDE,
  type TilePosition,
  WITHIN_TILE,
} from '../../graph/tile-map.ts';
import type { NumberArray } from '../../typed-arrays.ts';
import { type Vec3, vec3 } from '../../vec3.ts';
import type { Surface } from '../../world/probe.ts';
import type { Bake } from '../bake-context.ts';
import { priceRuns } from '../penalties.ts';
import type { ByteReader } from './bytes.ts';

/** The figures of a place that are saved as they are. */
const PLACE_FIGURES = ['headroom', 'clearance', 'flags', 'penaltyAlongX', 'penalty', 'secondsPerMetre'] as const;

const COPIED = ['x', 'y', 'z', 'surface', ...PLACE_FIGURES] as const;

/** The arrays of a tile, in the order in which they are saved. Any change here makes a new format. */
const TILE_ARRAYS = {
  /** X and Z, in tiles. */
  position: Int32Array,
  chunkHeights: Int32Array,
  cells: Uint8Array,

  // For each place:
  column: Uint8Array,
  x: Float64Array,
  y: Float64Array,
  z: Float64Array,
  surface: Uint8Array,
  headroom: Float32Array,
  clearance: Float32Array,
  flags: Uint8Array,
  penaltyAlongX: Float32Array,
  penalty: Float32Array,
  secondsPerMetre: Float32Array,
  /** The depth of the neighbour in each direction, or NONE. */
  neighbours: Int32Array,

  // For each link that starts in the tile:
  /** Which of the tile's places. */
  linkFrom: Int32Array,
  /** A column's X and Z, and a depth. */
  linkTo: Int32Array,
  /** A column's X and Z. */
  linkSite: Int32Array,
  linkMove: Uint8Array,
  linkCost: Float32Array,
  linkViaCount: Uint16Array,
  /** X, Y and Z of the via points of link after link. */
  viaPoints: Float64Array,
} as const;

type ArrayName = keyof typeof TILE_ARRAYS;
const ARRAY_NAMES = Object.keys(TILE_ARRAYS) as ArrayName[];

export type SavedTile = Record<ArrayName, NumberArray>;

/** What the numbers of surfaces and moves in a tile stand for. */
export interface Legend {
  readonly surfaces: readonly Surface[];
  readonly moveNames: readonly string[];
}

export function positionOf({ position: [x, z] }: SavedTile): TilePosition {
  return { x, z };
}

export function arraysOfTile(tile: SavedTile): NumberArray[] {
  return ARRAY_NAMES.map((name) => tile[name]);
}

export function readTile(reader: ByteReader): SavedTile {
  return byArrayName((name) => new TILE_ARRAYS[name](reader.takeArray()));
}

/** A copy of one tile of a bake. Links that were given, not baked, are left out. */
export function copyTile({ cells, graph }: Bake, position: TilePosition): SavedTile {
  const { places, links, tiles } = graph;
  const rect = rectOfTile(position);
  const lists = byArrayName((): number[] => []);
  const rows: number[] = [];
  graph.forEachPlace(rect, (place) => rows.push(place));
  // In this order, a bake that was never edited loads with the same numbers for its places.
  rows.sort((a, b) => a - b);

  for (const [index, place] of rows.entries()) {
    for (let link = places.firstLink[place]; link !== NONE; link = links.next[link]) {
      const [to, site, via] = [links.to[link], links.site[link], graph.viaOf(link)];
      if (site === NONE) continue;
      lists.linkFrom.push(index);
      lists.linkTo.push(graph.columnX(to), graph.columnZ(to), depthOf(graph, to));
      lists.linkSite.push(tiles.columnX(site), tiles.columnZ(site));
      lists.linkMove.push(links.move[link]);
      lists.linkCost.push(links.cost[link]);
      lists.linkViaCount.push(via.length);
      for (const { x, y, z } of via) lists.viaPoints.push(x, y, z);
    }
  }

  const { heights = [], chunks = [] } = cells.tiles.at(rect.startX, rect.startZ) ?? {};
  lists.position.push(position.x, position.z);
  lists.chunkHeights = heights;
  const saved: SavedTile = byArrayName((name) => new TILE_ARRAYS[name](lists[name]));
  copyPlaces(graph, rows, saved);
  saved.cells = new Uint8Array(chunks.length * CHUNK_CELLS);
  for (const [index, chunk] of chunks.entries()) saved.cells.set(chunk, index * CHUNK_CELLS);
  return saved;
}

/** Fills an empty bake with some or all of its tiles. A run or a link across an edge needs the tiles of both sides. */
export function addTiles(bake: Bake, tiles: readonly SavedTile[], legend: Legend): void {
  const { graph } = bake;
  const rowsByTile = tiles.map((tile) => {
    addCells(bake, tile);
    return addPlaces(graph, tile, legend);
  });
  for (const [index, tile] of tiles.entries()) {
    joinNeighbours(graph, tile, rowsByTile[index]);
    addLinks(graph, tile, rowsByTile[index], legend);
    for (const place of rowsByTile[index]) priceRuns(bake, place);
  }
  graph.trim();
}

function byArrayName<Value>(create: (name: ArrayName) => Value): Record<ArrayName, Value> {
  return Object.fromEntries(ARRAY_NAMES.map((name) => [name, create(name)])) as Record<ArrayName, Value>;
}

function copyPlaces(graph: PlaceGraph, rows: readonly number[], saved: SavedTile): void {
  for (const name of COPIED) {
    const [source, target] = [graph.places[name], new TILE_ARRAYS[name](rows.length)];
    for (let index = 0; index < rows.length; index++) target[index] = source[rows[index]];
    saved[name] = target;
  }
  const [columns, depths] = [new Uint8Array(rows.length), new Int32Array(rows.length * DIRECTIONS)];
  rows.forEach((place, index) => {
    columns[index] = columnInTile(graph.columnX(place), graph.columnZ(place));
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      depths[index * DIRECTIONS + direction] = depthOf(graph, graph.neighbour(place, direction));
    }
  });
  saved.column = columns;
  saved.neighbours = depths;
}

function addCells({ cells }: Bake, tile: SavedTile): void {
  const { startX, startZ } = rectOfTile(positionOf(tile));
  tile.chunkHeights.forEach((height, index) => {
    const flags = tile.cells.subarray(index * CHUNK_CELLS, (index + 1) * CHUNK_CELLS);
    cells.addChunk(startX, height * TILE_SIDE, startZ).set(flags);
  });
}

function addPlaces(graph: PlaceGraph, tile: SavedTile, { surfaces }: Legend): number[] {
  const { startX, startZ } = rectOfTile(positionOf(tile));
  const rows = Array.from(tile.column, (column, index) => {
    const [x, z] = [startX + (column & WITHIN_TILE), startZ + (column >> TILE_SHIFT)];
    return graph.addPlace(x, z, vec3(tile.x[index], tile.y[index], tile.z[index]), surfaces[tile.surface[index]]);
  });
  for (const name of PLACE_FIGURES) {
    const [source, target] = [tile[name], graph.places[name]];
    for (let index = 0; index < rows.length; index++) target[rows[index]] = source[index];
  }
  return rows;
}

function joinNeighbours(graph: PlaceGraph, { neighbours }: SavedTile, rows: readonly number[]): void {
  for (const [index, place] of rows.entries()) {
    const [x, z] = [graph.columnX(place), graph.columnZ(place)];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const depth = neighbours[index * DIRECTIONS + direction];
      if (depth === NONE) continue;
      const neighbour = placeAtDepth(graph, x + DIRECTION_X[direction], z + DIRECTION_Z[direction], depth);
      graph.places.neighbours[place * DIRECTIONS + direction] = neighbour;
    }
  }
}

/** From last to first, since a new link goes to the front of its place's list. */
function addLinks(graph: PlaceGraph, tile: SavedTile, rows: readonly number[], { moveNames }: Legend): void {
  let viaStart = tile.viaPoints.length / 3;
  for (let link = tile.linkFrom.length - 1; link >= 0; link--) {
    viaStart -= tile.linkViaCount[link];
    const to = placeAtDepth(graph, tile.linkTo[3 * link], tile.linkTo[3 * link + 1], tile.linkTo[3 * link + 2]);
    const site = graph.tiles.columnAt(tile.linkSite[2 * link], tile.linkSite[2 * link + 1]);
    if (to === NONE || site === NONE) continue;
    const via = readPoints(tile.viaPoints, viaStart, tile.linkViaCount[link]);
    const [move, cost] = [moveNames[tile.linkMove[link]], tile.linkCost[link]];
    graph.addLink({ move, from: rows[tile.linkFrom[link]], to, cost, site, via });
  }
}

export function readPoints(coordinates: NumberArray, first: number, count: number): Vec3[] {
  return Array.from({ length: count }, (_, index) => {
    const at = 3 * (first + index);
    return vec3(coordinates[at], coordinates[at + 1], coordinates[at + 2]);
  });
}

function depthOf({ places, tiles }: PlaceGraph, place: number): number {
  if (place === NONE) return NONE;
  let depth = 0;
  for (let above = tiles.highestPlace(places.column[place]); above !== place; above = places.nextBelow[above]) depth++;
  return depth;
}

function placeAtDepth(graph: PlaceGraph, x: number, z: number, depth: number): number {
  let place = graph.highestIn(x, z);
  for (let step = 0; step < depth && place !== NONE; step++) place = graph.places.nextBelow[place];
  return place;
}
