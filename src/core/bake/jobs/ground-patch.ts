// Ground as plain data, to be posted and saved. A patch holds no row numbers, so it means the same in any graph.

import { NONE } from '../../graph/graph-fields.ts';
import { type ColumnRect, cellCentre, DIRECTION_X, DIRECTION_Z, DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { columnInTile, TILE_SHIFT, TILE_SIDE, WITHIN_TILE } from '../../graph/tile-map.ts';
import { set, vec3 } from '../../vec3.ts';
import type { Surface } from '../../world/probe.ts';
import type { Bake } from '../bake-context.ts';
import { neighbourTolerance } from '../join-neighbours.ts';

/** One agent type's cells and places in a rectangle that lies within one tile. */
export interface GroundPatch {
  readonly rect: ColumnRect;
  readonly surfaces: readonly Surface[];
  readonly chunkHeights: readonly number[];
  /** For each chunk, the stack of cells in each column of the rectangle, along X and then Z. */
  readonly cells: Uint8Array;
  /** For each place: its column in the tile, its surface, its flags, and a bit for each direction that it runs in. */
  readonly bytes: Uint8Array;
  /** For each place: how far along X and Z it is from its cell's centre, its headroom and its clearance. */
  readonly figures: Float32Array;
  readonly heights: Float64Array;
}

/** How many of `bytes`, and of `figures`, a place has. */
export const PLACE_STRIDE = 4;
export const EVERY_DIRECTION = (1 << DIRECTIONS) - 1;

const point = vec3();

export function emptyPatch(rect: ColumnRect): GroundPatch {
  const none = new Uint8Array();
  const places = { bytes: none, figures: new Float32Array(), heights: new Float64Array() };
  return { rect, surfaces: [], chunkHeights: [], cells: none, ...places };
}

/** Wide places are left out. */
export function copyGround(bake: Bake, rect: ColumnRect): GroundPatch {
  const { graph } = bake;
  const { places } = graph;
  const rows: number[] = [];
  graph.forEachPlace(rect, (place) => graph.isWide(place) || rows.push(place));
  const bytes = new Uint8Array(PLACE_STRIDE * rows.length);
  const figures = new Float32Array(PLACE_STRIDE * rows.length);
  const heights = new Float64Array(rows.length);
  const surfaceNumbers: number[] = [];
  for (let index = 0; index < rows.length; index++) {
    const place = rows[index];
    const at = PLACE_STRIDE * index;
    const x = graph.columnX(place);
    const z = graph.columnZ(place);
    if (!surfaceNumbers.includes(places.surface[place])) surfaceNumbers.push(places.surface[place]);
    bytes[at] = columnInTile(x, z);
    bytes[at + 1] = surfaceNumbers.indexOf(places.surface[place]);
    bytes[at + 2] = places.flags[place];
    bytes[at + 3] = places.runs[place];
    cellCentre(graph.layout, x, 0, z, point);
    figures[at] = places.x[place] - point.x;
    figures[at + 1] = places.z[place] - point.z;
    figures[at + 2] = places.headroom[place];
    figures[at + 3] = places.clearance[place];
    heights[index] = places.y[place];
  }
  const surfaces = surfaceNumbers.map((number) => graph.surfaces[number]);
  return { rect, surfaces, ...copyCells(bake, rect), bytes, figures, heights };
}

/** Notes in which directions a place has neighbours, so that it can be joined again to those that come and go. */
export function noteRuns(graph: PlaceGraph, place: number): void {
  let runs = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (graph.neighbour(place, direction) !== NONE) runs |= 1 << direction;
  }
  graph.places.runs[place] = runs;
}

/**
 * Adds a patch to columns that are empty, and joins it to the ground beside it. Penalties and costs are left to the
 * caller. With `wanted`, only the columns of the tile that have a 1 there get places.
 */
export function addGround(bake: Bake, patch: GroundPatch, wanted?: Uint8Array): void {
  const { graph, settings } = bake;
  const { places, layout } = graph;
  const { rect, bytes, figures, heights } = patch;
  const rows: number[] = [];
  addCells(bake, patch);
  for (let index = 0; index < heights.length; index++) {
    const at = PLACE_STRIDE * index;
    if (wanted?.[bytes[at]] === 0) continue;
    const x = (rect.startX & ~WITHIN_TILE) + (bytes[at] & WITHIN_TILE);
    const z = (rect.startZ & ~WITHIN_TILE) + (bytes[at] >> TILE_SHIFT);
    cellCentre(layout, x, 0, z, point);
    set(point, point.x + figures[at], heights[index], point.z + figures[at + 1]);
    const place = graph.addPlace(x, z, point, patch.surfaces[bytes[at + 1]]);
    places.flags[place] = bytes[at + 2];
    places.runs[place] = bytes[at + 3];
    places.headroom[place] = figures[at + 2];
    places.clearance[place] = figures[at + 3];
    rows.push(place);
  }
  const tolerance = neighbourTolerance(settings.profile, layout);
  for (const place of rows) joinByRuns(graph, place, tolerance);
}

function joinByRuns(graph: PlaceGraph, place: number, tolerance: number): void {
  const { runs, y } = graph.places;
  const x = graph.columnX(place);
  const z = graph.columnZ(place);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if ((runs[place] & (1 << direction)) === 0 || graph.neighbour(place, direction) !== NONE) continue;
    const other = graph.closestIn(x + DIRECTION_X[direction], z + DIRECTION_Z[direction], y[place], tolerance);
    if (other !== NONE) graph.join(place, direction, other);
  }
}

function copyCells({ cells }: Bake, rect: ColumnRect): Pick<GroundPatch, 'chunkHeights' | 'cells'> {
  const { heights = [], chunks = [] } = cells.tiles.at(rect.startX, rect.startZ) ?? {};
  const rowLength = (rect.endX - rect.startX) * TILE_SIDE;
  const copy = new Uint8Array(chunks.length * rowLength * (rect.endZ - rect.startZ));
  const chunkHeights: number[] = [];
  let end = 0;
  for (const [index, chunk] of chunks.entries()) {
    const start = end;
    for (let z = rect.startZ; z < rect.endZ; z++, end += rowLength) {
      const first = columnInTile(rect.startX, z) * TILE_SIDE;
      copy.set(chunk.subarray(first, first + rowLength), end);
    }
    if (isAir(copy, start, end)) end = start;
    else chunkHeights.push(heights[index]);
  }
  return { chunkHeights, cells: end < copy.length ? copy.slice(0, end) : copy };
}

function isAir(cells: Uint8Array, start: number, end: number): boolean {
  for (let cell = start; cell < end; cell++) if (cells[cell] !== 0) return false;
  return true;
}

function addCells({ cells }: Bake, { rect, chunkHeights, cells: flags }: GroundPatch): void {
  const { startX, startZ, endX, endZ } = rect;
  const rowLength = (endX - startX) * TILE_SIDE;
  let at = 0;
  for (const height of chunkHeights) {
    const y = height * TILE_SIDE;
    const chunk = cells.chunkAt(startX, y, startZ) ?? cells.addChunk(startX, y, startZ);
    for (let z = startZ; z < endZ; z++, at += rowLength) {
      chunk.set(flags.subarray(at, at + rowLength), columnInTile(startX, z) * TILE_SIDE);
    }
  }
}
