import { seededRandom, smoothstep } from 'hotfoot/math';

const LATTICE = 256;
const VALUES = Float32Array.from({ length: LATTICE * LATTICE }, seededRandom(7));

/** A number in [0, 1) that depends only on the two whole numbers. */
export function hash(column: number, row: number): number {
  return VALUES[(row & (LATTICE - 1)) * LATTICE + (column & (LATTICE - 1))];
}

/** Smooth value noise in [0, 1), with features one unit apart. It repeats after `period`, a power of two. */
export function noise(x: number, y: number, period = LATTICE): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const wrap = period - 1;
  const across = smoothstep(0, 1, x - column);
  const near = hash(column & wrap, row & wrap) * (1 - across) + hash((column + 1) & wrap, row & wrap) * across;
  const far =
    hash(column & wrap, (row + 1) & wrap) * (1 - across) + hash((column + 1) & wrap, (row + 1) & wrap) * across;
  return near + (far - near) * smoothstep(0, 1, y - row);
}
