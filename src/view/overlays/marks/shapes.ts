import { DOT_VERTEX, SOLID_VERTEX, STROKE_VERTEX } from './shaders.ts';

export interface Shape {
  readonly vertexSource: string;
  /** For each attribute of a mark, in order, how many numbers it has. */
  readonly attributes: Readonly<Record<string, number>>;
  /** What is drawn once for each mark. A shape without it is drawn as points. */
  readonly geometry?: { readonly positions: number[]; readonly indices: number[] };
}

const QUAD = [0, 1, 2, 2, 1, 3];
/** Bit 0 of a corner is X, bit 1 is Y, and bit 2 is Z. */
const CUBE_FACES = [
  [0, 1, 2, 3],
  [4, 5, 6, 7],
  [0, 1, 4, 5],
  [2, 3, 6, 7],
  [0, 2, 4, 6],
  [1, 3, 5, 7],
];

const side = (corner: number, bit: number): number => ((corner >> bit) & 1) - 0.5;

export const SHAPES = {
  /** Lies flat. */
  square: {
    vertexSource: SOLID_VERTEX,
    attributes: { centre: 3, colour: 1 },
    geometry: { positions: [0, 1, 2, 3].flatMap((corner) => [side(corner, 0), 0, side(corner, 1)]), indices: QUAD },
  },
  cube: {
    vertexSource: SOLID_VERTEX,
    attributes: { centre: 3, colour: 1 },
    geometry: {
      positions: [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) => [0, 1, 2].map((bit) => side(corner, bit))),
      indices: CUBE_FACES.flatMap((face) => QUAD.map((corner) => face[corner])),
    },
  },
  /** One vertex each, for marks that come by the million. */
  dot: { vertexSource: DOT_VERTEX, attributes: { position: 3, colour: 1 } },
  stroke: {
    vertexSource: STROKE_VERTEX,
    attributes: { centre: 3, colour: 1, end: 3 },
    geometry: { positions: [0, -1, 0, 1, -1, 0, 0, 1, 0, 1, 1, 0], indices: QUAD },
  },
} satisfies Record<string, Shape>;
