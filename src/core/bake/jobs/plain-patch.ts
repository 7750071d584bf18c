import { Place } from '../../graph/graph-fields.ts';
import type { ColumnRect } from '../../graph/layout.ts';
import type { PlainColumn } from '../../graph/plain.ts';
import { TILE_COLUMNS, TILE_SIDE } from '../../graph/tile-map.ts';
import { EVERY_DIRECTION, type GroundPatch, PLACE_STRIDE } from './ground-patch.ts';

/** A whole tile whose columns are all alike. */
export interface PlainPatch {
  readonly rect: ColumnRect;
  readonly plain: PlainColumn;
}

export type Patch = GroundPatch | PlainPatch;

export const PLAIN_FLAGS = Place.Open | Place.Level;
/** Heights that differ by less are the same but for Havok's rounding. */
const SAME_HEIGHT = 0.001;
/** A plain's heights are rounded to this many steps a metre, so that any of its columns gives the same figures. */
const STEPS_PER_METRE = 4096;

/** The column that all those of a patch are like, if they are a plain's. */
export function plainColumnOf(patch: GroundPatch): PlainColumn | undefined {
  const { rect, surfaces, chunkHeights, cells, bytes, figures, heights } = patch;
  const columns = (rect.endX - rect.startX) * (rect.endZ - rect.startZ);
  if (heights.length !== columns || surfaces.length !== 1) return undefined;
  const [, , headroom, clearance] = figures;
  for (let index = 0; index < columns; index++) {
    const at = PLACE_STRIDE * index;
    const isAlike =
      (index === 0 || bytes[at] !== bytes[at - PLACE_STRIDE]) &&
      bytes[at + 2] === PLAIN_FLAGS &&
      figures[at] === 0 &&
      figures[at + 1] === 0 &&
      (figures[at + 2] === headroom || Math.abs(figures[at + 2] - headroom) < SAME_HEIGHT) &&
      Math.abs(heights[index] - heights[0]) < SAME_HEIGHT;
    if (!isAlike) return undefined;
  }
  const chunkLength = columns * TILE_SIDE;
  const inFirstColumn = (cell: number): number => cell - (cell % chunkLength) + (cell % TILE_SIDE);
  if (cells.some((flags, cell) => flags !== cells[inFirstColumn(cell)])) return undefined;
  return {
    height: rounded(heights[0]),
    surface: surfaces[0],
    headroom: headroom === Infinity ? null : rounded(headroom),
    clearance,
    chunkHeights,
    cells: chunkHeights.flatMap((_, chunk) => [
      ...cells.subarray(chunk * chunkLength, chunk * chunkLength + TILE_SIDE),
    ]),
  };
}

/** A plain with each of its columns written out. */
export function inDetail({ rect, plain }: PlainPatch): GroundPatch {
  const { chunkHeights, headroom, clearance } = plain;
  const cells = new Uint8Array(chunkHeights.length * TILE_COLUMNS * TILE_SIDE);
  for (let chunk = 0; chunk < chunkHeights.length; chunk++) {
    const stack = Uint8Array.from(plain.cells.slice(chunk * TILE_SIDE, (chunk + 1) * TILE_SIDE));
    for (let column = 0; column < TILE_COLUMNS; column++) cells.set(stack, (chunk * TILE_COLUMNS + column) * TILE_SIDE);
  }
  const bytes = new Uint8Array(PLACE_STRIDE * TILE_COLUMNS);
  const figures = new Float32Array(PLACE_STRIDE * TILE_COLUMNS);
  for (let column = 0; column < TILE_COLUMNS; column++) {
    const at = PLACE_STRIDE * column;
    bytes[at] = column;
    bytes[at + 2] = PLAIN_FLAGS;
    bytes[at + 3] = EVERY_DIRECTION;
    figures[at + 2] = headroom ?? Infinity;
    figures[at + 3] = clearance;
  }
  const heights = new Float64Array(TILE_COLUMNS).fill(plain.height);
  return { rect, surfaces: [plain.surface], chunkHeights, cells, bytes, figures, heights };
}

function rounded(metres: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(metres * STEPS_PER_METRE) / STEPS_PER_METRE + 0;
}
