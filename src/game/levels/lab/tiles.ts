import { distanceAcross, lerp, type Vec3, vec3 } from 'hotfoot/math';
import type { Range } from '../../layout/layout.ts';

/** The yard is painted in tiles of a square metre, with its middle at the origin. Saved links depend on its size. */
export const COLUMNS = 30;
export const ROWS = 20;
export const TILE_COUNT = COLUMNS * ROWS;
const STROKE_STRIDE = 0.1;

/** A map is a string of these: row after row from the north, each from the west. */
export const Tile = { Paving: 'p', Rough: 'r', Wall: 'w' } as const;
export type Tile = (typeof Tile)[keyof typeof Tile];

export interface Rectangle {
  readonly x: Range;
  readonly z: Range;
}

/** The tile's position in a map; undefined outside the yard. */
export function tileAt({ x, z }: Vec3): number | undefined {
  const [column, row] = [Math.floor(x + COLUMNS / 2), Math.floor(z + ROWS / 2)];
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS ? row * COLUMNS + column : undefined;
}

/** The tiles that a straight stroke passes over, each once. */
export function tilesAlong(from: Vec3, to: Vec3): number[] {
  const strides = Math.max(1, Math.ceil(distanceAcross(from, to) / STROKE_STRIDE));
  const tiles = Array.from({ length: strides + 1 }, (_, stride) => tileAt(lerp(vec3(), from, to, stride / strides)));
  return [...new Set(tiles)].filter((tile) => tile !== undefined);
}

export function middleOfTile(tile: number): Vec3 {
  return vec3((tile % COLUMNS) - COLUMNS / 2 + 0.5, 0, Math.floor(tile / COLUMNS) - ROWS / 2 + 0.5);
}

export function covers({ x, z }: Rectangle, point: Vec3): boolean {
  return point.x > x[0] && point.x < x[1] && point.z > z[0] && point.z < z[1];
}

/** Covers the chosen tiles with few rectangles, none of which overlap. */
export function rectanglesOf(isChosen: (tile: number) => boolean): Rectangle[] {
  const isLeft = Array.from({ length: TILE_COUNT }, (_, tile) => isChosen(tile));
  const rectangles: Rectangle[] = [];
  for (let first = isLeft.indexOf(true); first >= 0; first = isLeft.indexOf(true, first)) {
    let width = 1;
    while ((first + width) % COLUMNS !== 0 && isLeft[first + width]) width++;
    let depth = 0;
    for (let at = first; at < TILE_COUNT && isLeft.slice(at, at + width).every(Boolean); at += COLUMNS) {
      isLeft.fill(false, at, at + width);
      depth++;
    }
    const { x, z } = middleOfTile(first);
    rectangles.push({ x: [x - 0.5, x - 0.5 + width], z: [z - 0.5, z - 0.5 + depth] });
  }
  return rectangles;
}
