import { along, type Vec3, vec3 } from 'hotfoot/math';
import { around, DIRECTIONS } from '../../layout/frame.ts';
import type { Extent, Piece, PieceKind, Range, Side } from '../../layout/layout.ts';
import { dome, masonry, pillar, sconce } from '../../layout/pieces.ts';
import { CELL, type EdgeMark, type Mark } from './plan.ts';

/** Above what a runner can catch from a jump. */
export const WALL_HEIGHT = 4.6;
export const GATE_WIDTH = 4;
export const GATE_HEIGHT = 3.8;
export const WALL_THICKNESS = 1;
const OUTER_HEIGHT = 6.5;
const GATEHOUSE_HEIGHT = 8;
const TOWER_WIDTH = 1.4;
const TOWER_HEIGHT = 5.2;
/** From the middle of an edge to the towers at its ends. */
export const HALF_SPAN = (CELL - TOWER_WIDTH) / 2;
/** Wide enough for a runner at full speed, and well short of a creature. */
const SLIT_WIDTH = 1.2;
const TUNNEL_WIDTH = 3.2;
const SCONCE_HEIGHT = 2.7;
const OPPOSITE: Partial<Record<Side, Side>> = { east: 'west', south: 'north' };

/** A box on an edge. `across` runs along the edge from its middle, and `thickness` through it. */
export function onEdge({ at, facing }: EdgeMark, across: Range, y: Range, thickness = WALL_THICKNESS): Extent {
  return facing === 'south'
    ? { x: [at.x + across[0], at.x + across[1]], y, z: around(at.z, thickness) }
    : { x: around(at.x, thickness), y, z: [at.z + across[0], at.z + across[1]] };
}

/** A point on each face of the wall at an edge, with the side that it faces. */
export function onBothFaces(edge: EdgeMark, across: number, y: number): Array<{ at: Vec3; facing: Side }> {
  const { x, z } = onEdge(edge, [across, across], [y, y], 0);
  return [edge.facing, OPPOSITE[edge.facing] ?? edge.facing].map((facing) => ({
    at: along(vec3(x[0], y, z[0]), DIRECTIONS[facing], WALL_THICKNESS / 2),
    facing,
  }));
}

function piece(kind: PieceKind, edge: EdgeMark, width: number, y: Range): Piece {
  return { kind, facing: edge.facing, ...onEdge(edge, around(0, width), y) };
}

/** The wall on either side of an opening. */
function jambs(edge: EdgeMark, opening: number, height = WALL_HEIGHT): Piece[] {
  const sides: Range[] = [
    [-HALF_SPAN, -opening / 2],
    [opening / 2, HALF_SPAN],
  ];
  return sides.map((across) => ({ kind: 'masonry', ...onEdge(edge, across, [0, height]) }));
}

function sconces(edge: EdgeMark, across: number): Piece[] {
  return [-across, across].flatMap((side) =>
    onBothFaces(edge, side, SCONCE_HEIGHT).map(({ at, facing }) => sconce(at, facing)),
  );
}

function solid(edge: EdgeMark): Piece[] {
  return [
    piece(edge.isOuter ? 'rampart' : 'masonry', edge, 2 * HALF_SPAN, [0, edge.isOuter ? OUTER_HEIGHT : WALL_HEIGHT]),
  ];
}

const EDGE_PIECES: Record<string, (edge: EdgeMark) => Piece[]> = {
  '-': solid,
  '|': solid,
  ':': (edge: EdgeMark): Piece[] => [...jambs(edge, SLIT_WIDTH), ...sconces(edge, SLIT_WIDTH)],
  u: (edge: EdgeMark): Piece[] => [...jambs(edge, TUNNEL_WIDTH), piece('tunnel', edge, TUNNEL_WIDTH, [0, WALL_HEIGHT])],
  n: (edge: EdgeMark): Piece[] => [piece('arch', edge, 2 * HALF_SPAN, [0, OUTER_HEIGHT])],
  G: (edge: EdgeMark): Piece[] => [
    ...jambs(edge, GATE_WIDTH, GATE_HEIGHT),
    piece('wall', edge, 2 * HALF_SPAN, [GATE_HEIGHT, GATEHOUSE_HEIGHT]),
  ],
  '^': (): Piece[] => [],
};

export function edgePieces(edge: EdgeMark): Piece[] {
  const make = EDGE_PIECES[edge.symbol];
  if (!make) throw new RangeError(`The maze's map has "${edge.symbol}" on an edge, which stands for nothing.`);
  return make(edge);
}

/** Every few towers carry a dome, as landmarks. */
const DOME_EVERY = 5;

export function cornerPieces({ symbol, at }: Mark, number: number): Piece[] {
  if (symbol === 'o') return [pillar(at, TOWER_HEIGHT, WALL_THICKNESS)];
  const hasDome = number % DOME_EVERY === 0;
  const height = hasDome ? OUTER_HEIGHT : TOWER_HEIGHT;
  const tower = masonry(around(at.x, TOWER_WIDTH), around(at.z, TOWER_WIDTH), height);
  return hasDome ? [tower, dome(vec3(at.x, height, at.z), TOWER_WIDTH, TOWER_WIDTH)] : [tower];
}
