import { smoothstep } from 'hotfoot/math';
import { hash, noise } from './noise.ts';

export type GrainName = 'plaster' | 'blocks' | 'paving' | 'sand' | 'rubble' | 'plain';

/** A grey pattern that tiles, and multiplies the colours of the vertices. */
export interface Grain {
  readonly tileMetres: number;
  /** Near 1, for a point in the unit square. */
  brightness(u: number, v: number): number;
}

/** Noise about 0 that repeats with the tile. `cells` is a power of two. */
function ripple(u: number, v: number, cells: number): number {
  return noise(u * cells, v * cells, cells) - 0.5;
}

function grit(u: number, v: number): number {
  return 0.06 * ripple(u, v, 128) + 0.05 * ripple(u, v, 32);
}

/** Rows of stones in a running bond, each of its own shade, with sunken joints. */
function courses(u: number, v: number, columns: number, rows: number, joint: number): number {
  const down = (v + 1 + 0.006 * ripple(u, v, 16)) * rows;
  const row = Math.floor(down) % rows;
  const along = (u + 1 + 0.006 * ripple(v, u, 16)) * columns + row / 2 + 0.3 * hash(row, 3);
  const column = Math.floor(along) % columns;
  const toEdge = Math.min((0.5 - Math.abs((along % 1) - 0.5)) / columns, (0.5 - Math.abs((down % 1) - 0.5)) / rows);
  const stone = 0.94 + 0.13 * hash(column, row);
  return stone * (1 - joint * (1 - smoothstep(0, 0.008, toEdge)));
}

function plaster(u: number, v: number): number {
  const flaked = smoothstep(0.27, 0.3, ripple(u, v, 4) * 0.8 + ripple(u, v, 16) * 0.35);
  const bricks = flaked > 0 ? 0.92 * courses(u, v, 12, 28, 0.16) : 1;
  return 1 + flaked * (bricks - 1) + 0.04 * ripple(u, v, 8) + 0.7 * grit(u, v);
}

function sand(u: number, v: number): number {
  const phase = 9 * v + 3 * u + 1.3 * ripple(u, v, 4) + 0.4 * ripple(u, v, 8);
  const crest = Math.abs(Math.sin(phase * Math.PI));
  return 1.03 - 0.1 * (1 - crest) ** 2 - 0.03 * crest + 0.7 * grit(u, v);
}

/** Each point belongs to the nearest of some scattered stones, and darkens towards the next one. */
function rubble(u: number, v: number): number {
  const cells = 8;
  let [nearest, second, shade] = [cells, cells, 0];
  for (let neighbour = 0; neighbour < 9; neighbour++) {
    const column = Math.floor(u * cells) + (neighbour % 3) - 1;
    const row = Math.floor(v * cells) + Math.floor(neighbour / 3) - 1;
    const stone = (row & (cells - 1)) * cells + (column & (cells - 1));
    const gap = Math.sqrt((column + hash(stone, 1) - u * cells) ** 2 + (row + hash(stone, 2) - v * cells) ** 2);
    second = Math.min(second, Math.max(nearest, gap));
    if (gap < nearest) [nearest, shade] = [gap, hash(stone, 3)];
  }
  return 0.76 + (0.14 + 0.24 * shade) * smoothstep(0, 0.2, second - nearest) + grit(u, v);
}

/** Meshes are drawn in this order, so what tends to be in front comes first. */
export const GRAINS: Readonly<Record<GrainName, Grain>> = {
  plain: { tileMetres: 4, brightness: (u: number, v: number): number => 1 + grit(u, v) },
  plaster: { tileMetres: 5, brightness: plaster },
  blocks: { tileMetres: 4, brightness: (u: number, v: number): number => courses(u, v, 4, 8, 0.24) + grit(u, v) },
  paving: { tileMetres: 4, brightness: (u: number, v: number): number => courses(u, v, 5, 6, 0.2) + grit(u, v) },
  sand: { tileMetres: 5, brightness: sand },
  rubble: { tileMetres: 3, brightness: rubble },
};

export const GRAIN_NAMES = Object.keys(GRAINS) as GrainName[];
