import { type Vec3, vec3 } from 'hotfoot/math';
import type { Side } from '../../layout/layout.ts';

/** From the middle of one cell to that of the next, in metres. */
export const CELL = 7;

/** One symbol of a map, and the point on the floor that it stands for. */
export interface Mark {
  readonly symbol: string;
  readonly at: Vec3;
}

export interface EdgeMark extends Mark {
  /** The way through it. */
  readonly facing: Side;
  readonly isOuter: boolean;
}

/** A map read into places around the origin. Blank cells, edges and corners are left out. */
export interface Plan {
  readonly halfWidth: number;
  readonly halfDepth: number;
  readonly cells: readonly Mark[];
  readonly edges: readonly EdgeMark[];
  readonly corners: readonly Mark[];
}

/** Each symbol is followed by a filler, so that cells look square in a text file. */
const CHARACTERS_PER_SYMBOL = 2;

export function readPlan(map: string): Plan {
  const lines = map.trim().split('\n');
  const ragged = lines.findIndex((line) => line.length !== lines[0].length);
  if (ragged >= 0) throw new RangeError(`Line ${ragged + 1} of the maze's map is not as long as the first.`);
  const [lastColumn, lastRow] = [(lines[0].length - 1) / CHARACTERS_PER_SYMBOL, lines.length - 1];
  const [halfWidth, halfDepth] = [(lastColumn * CELL) / 4, (lastRow * CELL) / 4];
  const [cells, edges, corners]: [Mark[], EdgeMark[], Mark[]] = [[], [], []];
  for (const [row, line] of lines.entries()) {
    for (let column = 0; column <= lastColumn; column++) {
      const symbol = line[column * CHARACTERS_PER_SYMBOL];
      if (symbol === ' ') continue;
      const at = vec3((column * CELL) / 2 - halfWidth, 0, (row * CELL) / 2 - halfDepth);
      const isOuter = row % lastRow === 0 || column % lastColumn === 0;
      if (row % 2 !== column % 2) edges.push({ symbol, at, facing: row % 2 ? 'east' : 'south', isOuter });
      else (row % 2 ? cells : corners).push({ symbol, at });
    }
  }
  return { halfWidth, halfDepth, cells, edges, corners };
}

export function placesOf(marks: readonly Mark[], symbol: string): Vec3[] {
  return marks.filter((mark) => mark.symbol === symbol).map((mark) => mark.at);
}
