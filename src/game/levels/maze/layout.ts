import { type Vec3, vec3 } from 'hotfoot/math';
import { around } from '../../layout/frame.ts';
import type { Extent, Layout, Piece, Range, Surface } from '../../layout/layout.ts';
import { cutOut, ground, masonry, palm, patchwork, plank } from '../../layout/pieces.ts';
import { PAVING } from '../../layout/surfaces.ts';
import { MAZE_MAP } from './map.ts';
import { CELL, type EdgeMark, placesOf, readPlan } from './plan.ts';
import { cornerPieces, edgePieces, HALF_SPAN, onEdge, WALL_HEIGHT } from './walls.ts';

/** The two places between which something slides. */
export type Track = readonly [Vec3, Vec3];

export interface MazeLayout extends Layout {
  readonly gates: readonly EdgeMark[];
  readonly slits: readonly EdgeMark[];
  readonly fires: readonly Extent[];
  readonly quicksands: readonly Extent[];
  readonly chasm: Extent;
  readonly blockTrack: Track;
  /** The points on the two banks at which the ferry docks. */
  readonly ferryDocks: Track;
}

export const QUICKSAND: Surface = { name: 'quicksand', speed: 0.4 };
const PACKED_SAND: Surface = { name: 'sand', speed: 1 };

/** How far the ground reaches past the middle of the outer walls and of those along the chasm. */
const VERGE = 0.7;
const CHASM_DEPTH = 12;
const FIRE_DEPTH = 2.4;
const FIRE_HEIGHT = 0.6;
const BRIDGE_WIDTH = 5;
const PLANK_WIDTH = 1.6;
/** A palm stands this far off the middle of its cell, out of the way. */
const PALM_OFFSET = 2.3;
const LAIRS = ['1', '2', '3', '4', '5'];

function createLayout(map: string): MazeLayout {
  const { halfWidth, halfDepth, cells, edges, corners } = readPlan(map);
  const cellsOf = (symbol: string): Vec3[] => placesOf(cells, symbol);
  const edgesOf = (symbol: string): EdgeMark[] => edges.filter((edge) => edge.symbol === symbol);
  const [x, z] = [around(0, 2 * (halfWidth + VERGE)), around(0, 2 * (halfDepth + VERGE))];
  const [firstCrossing, lastCrossing] = cellsOf('=');
  const banks: Range = [firstCrossing.z - CELL / 2 + VERGE, lastCrossing.z + CELL / 2 - VERGE];
  const chasm: Extent = { x: around(0, 2 * (halfWidth - VERGE)), y: [-CHASM_DEPTH, 0], z: banks };
  const spansOf = (symbol: string, width: number): Range[] =>
    [...new Set(cellsOf(symbol).map((cell) => cell.x))].map((middle) => around(middle, width));
  const quicksands = cellsOf('~').map((cell) => ground(around(cell.x, CELL), around(cell.z, CELL), QUICKSAND));
  const courts = placesOf(corners, 'o').map((at) => ground(around(at.x, CELL), around(at.z, CELL), PAVING));
  const [start] = cellsOf('S');
  const [blockFrom, blockTo] = cellsOf('%');

  return {
    pieces: [
      ...patchwork(ground(x, z, PACKED_SAND), ...courts, ...quicksands).flatMap((piece) => cutOut(piece, chasm)),
      ...cliffsOf(chasm, x),
      ...spansOf('H', BRIDGE_WIDTH).map((span) => masonry(span, banks, [-1, 0])),
      ...spansOf('!', PLANK_WIDTH).map((span) => plank(span, banks, 0)),
      ...edges.flatMap(edgePieces),
      ...corners.flatMap(cornerPieces),
      ...cellsOf('T').map((cell) => palm(outOfTheWay(cell))),
    ],
    bounds: { min: vec3(x[0], -1, z[0]), max: vec3(x[1], WALL_HEIGHT - 1, z[1]) },
    // At the front of its cell, which leaves the camera room behind.
    playerSpawn: vec3(start.x, start.y, start.z - CELL / 2),
    playerHeading: Math.PI,
    chaserSpawns: LAIRS.flatMap(cellsOf),
    relics: cellsOf('*'),
    exit: cellsOf('E')[0],
    hints: edgesOf('u').map((edge) => ({ move: 'slide', position: edge.at })),
    gates: edgesOf('G'),
    slits: edgesOf(':'),
    fires: edgesOf('^').map((edge) => onEdge(edge, around(0, 2 * HALF_SPAN), [0, FIRE_HEIGHT], FIRE_DEPTH)),
    quicksands,
    chasm,
    blockTrack: [blockFrom, blockTo],
    ferryDocks: [vec3(firstCrossing.x, 0, banks[0]), vec3(firstCrossing.x, 0, banks[1])],
  };
}

function outOfTheWay({ x, z }: Vec3): Vec3 {
  return vec3(x + Math.sign(x) * PALM_OFFSET, 0, z + Math.sign(z) * PALM_OFFSET);
}

/** The chasm's bed, and its four sides from there up to the underside of the ground. */
function cliffsOf({ x, y: [bed], z }: Extent, outerX: Range): Piece[] {
  const rock = masonry(outerX, [z[0] - 1, z[1] + 1], [bed, -1]);
  return [...cutOut(rock, { x, z }), masonry(x, z, [bed - 1, bed])];
}

export const MAZE_LAYOUT: MazeLayout = createLayout(MAZE_MAP);
