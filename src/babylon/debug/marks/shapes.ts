import { DOT_VERTEX, SOLID_VERTEX, STROKE_VERTEX } from './shaders.ts';

/** A `square` lies flat. A `dot` is one vertex, for marks that come by the million. A `stroke` is a line. */
export type MarkShape = 'square' | 'cube' | 'dot' | 'stroke';

interface Shape {
  readonly vertexSource: string;
  /** The offset of each vertex from the mark's point, for a size of 1. */
  readonly corners: ReadonlyArray<readonly [number, number, number]>;
  readonly indices: readonly number[];
}

export interface MarkGeometry {
  readonly positions: Float32Array;
  readonly colours: Float32Array;
  readonly indices: Uint32Array;
  /** For strokes only: four numbers a vertex, as their shader takes them. */
  readonly others: Float32Array;
}

/** A mark is recorded as three coordinates and a colour. A stroke is two of these, one for each end. */
export const RECORD_LENGTH = 4;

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
/** A cube is paler on top and across its diagonal, so that cubes side by side can be told apart. */
const SHADE = { upwards: 0.3, across: 0.6 };

const side = (corner: number, bit: number): number => ((corner >> bit) & 1) - 0.5;

export const SHAPES: Readonly<Record<MarkShape, Shape>> = {
  square: {
    vertexSource: SOLID_VERTEX,
    corners: [0, 1, 2, 3].map((corner) => [side(corner, 0), 0, side(corner, 1)]),
    indices: QUAD,
  },
  cube: {
    vertexSource: SOLID_VERTEX,
    corners: [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => [side(corner, 0), side(corner, 1), side(corner, 2)]),
    indices: CUBE_FACES.flatMap((face) => QUAD.map((corner) => face[corner])),
  },
  dot: { vertexSource: DOT_VERTEX, corners: [[0, 0, 0]], indices: [] },
  stroke: { vertexSource: STROKE_VERTEX, corners: [0, 1].map(() => [0, 0, 0]), indices: QUAD },
};

/** Turns records into vertices in the world. */
export function geometryOf(name: MarkShape, size: number, records: Float32Array): MarkGeometry {
  const { corners, indices: pattern } = SHAPES[name];
  const vertexCount = (records.length / RECORD_LENGTH) * corners.length;
  const positions = new Float32Array(3 * vertexCount);
  const colours = new Float32Array(4 * vertexCount).fill(1);
  corners.forEach(([x, y, z], corner) => {
    const shade = (1 + y * (SHADE.upwards + SHADE.across * (x + z))) / 0xff;
    for (let at = 0, vertex = corner; at < records.length; at += RECORD_LENGTH, vertex += corners.length) {
      const colour = records[at + 3];
      positions[3 * vertex] = records[at] + x * size;
      positions[3 * vertex + 1] = records[at + 1] + y * size;
      positions[3 * vertex + 2] = records[at + 2] + z * size;
      colours[4 * vertex] = (colour >> 16) * shade;
      colours[4 * vertex + 1] = ((colour >> 8) & 0xff) * shade;
      colours[4 * vertex + 2] = (colour & 0xff) * shade;
    }
  });
  const verticesAMark = name === 'stroke' ? 2 * corners.length : corners.length;
  const indices = new Uint32Array((vertexCount / verticesAMark) * pattern.length);
  for (let at = 0; at < indices.length; at++) {
    indices[at] = Math.floor(at / pattern.length) * verticesAMark + pattern[at % pattern.length];
  }
  return { positions, colours, indices, others: name === 'stroke' ? otherEndsOf(positions) : new Float32Array(0) };
}

/** Seen from its second end a line runs backwards, so there the sides are swapped. */
const STROKE_SIDES = [-1, 1, 1, -1];

function otherEndsOf(positions: Float32Array): Float32Array {
  const vertexCount = positions.length / 3;
  const others = new Float32Array(4 * vertexCount);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    const opposite = vertex ^ 2;
    for (let axis = 0; axis < 3; axis++) others[4 * vertex + axis] = positions[3 * opposite + axis];
    others[4 * vertex + 3] = STROKE_SIDES[vertex % STROKE_SIDES.length];
  }
  return others;
}
