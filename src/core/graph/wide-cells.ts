import { type Vec3, vec3 } from '../vec3.ts';
import { cellCentre } from './layout.ts';
import type { PlaceGraph } from './place-graph.ts';
import { TILE_COLUMNS, TILE_SHIFT, WITHIN_TILE } from './tile-map.ts';

/** How many cells a place stands for. */
export function cellsOf(graph: PlaceGraph, place: number): number {
  return graph.isWide(place) ? TILE_COLUMNS : 1;
}

/** The standing point in one of a wide place's cells, counted along X and then Z. Any other place has only its own. */
export function pointOfCell(graph: PlaceGraph, place: number, cell: number, out: Vec3 = vec3()): Vec3 {
  return graph.isWide(place) ? centreOfCell(graph, place, cell, out) : graph.pointOf(place, out);
}

/** The middle of that cell's square, at the height of the floor. */
export function centreOfCell(graph: PlaceGraph, place: number, cell: number, out: Vec3 = vec3()): Vec3 {
  let x = graph.columnX(place);
  let z = graph.columnZ(place);
  if (graph.isWide(place)) {
    x = (x & ~WITHIN_TILE) + (cell & WITHIN_TILE);
    z = (z & ~WITHIN_TILE) + (cell >> TILE_SHIFT);
  }
  cellCentre(graph.layout, x, 0, z, out).y = graph.places.y[place];
  return out;
}
