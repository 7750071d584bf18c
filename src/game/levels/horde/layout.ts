import { type Bounds, type Vec3, vec3 } from 'hotfoot/math';
import type { Layout, Piece, Range } from '../../layout/layout.ts';
import {
  arch,
  awning,
  building,
  bunting,
  crate,
  dome,
  ground,
  masonry,
  palm,
  patchwork,
  pot,
  rug,
  stairs,
  torch,
  townWall,
  tunnel,
} from '../../layout/pieces.ts';
import { PAVING, SAND } from '../../layout/surfaces.ts';

const BOUNDS: Bounds = { min: vec3(-50, -1, -50), max: vec3(50, 11, 50) };
const TOWN_WALL_HEIGHT = 6.4;
/** One climb, and a wall that no climb gets over. */
const LOW = 2.4;
const HIGH = 4.8;
/** Too high to climb, yet low enough to see the horde over. */
const DRAIN_WALL_HEIGHT = 4;
const SPAWN_ROWS = 14;
const SPAWN_COLUMNS = 72;
const SPAWN_SPACING = 1.1;
/** Shares no factor with the number of columns, so stepping by it visits them all. */
const COLUMN_STRIDE = 31;

/** The piece, and its mirror image on the west side. Only for pieces that face north or south, if at all. */
function mirrored(piece: Piece): Piece[] {
  return [piece, { ...piece, x: [-piece.x[1], -piece.x[0]] }];
}

/** The first obstacle: a wall right across, to pour over. */
const LONG_WALL: Piece[] = [
  masonry([-50, 50], [-28, -26], LOW),
  ...[14, 36].flatMap((x) => mirrored(torch(vec3(x, LOW, -27)))),
];

/** The second: three terraces, with a trench to leap between each two. */
const TERRACE_DEPTHS: Range[] = [
  [-17, -13],
  [-10.5, -6.5],
  [-4, 0],
];
const TERRACES: Piece[] = [
  ...TERRACE_DEPTHS.flatMap((z) => [masonry([-20, 20], z, LOW), ...mirrored(masonry([25, 50], z, LOW))]),
  ...mirrored(arch([20, 25], [-10, -7], HIGH, 'north')),
  ...mirrored(awning([20, 25], [-3, -1], LOW, 'north')),
  ...mirrored(torch(vec3(19.3, LOW, -0.7))),
];

/** The third: a high wall that is quickest passed on the floor. Houses against its south side lead onto it. */
const DRAIN_WALL: Piece[] = [
  tunnel([-9, 9], [11, 13], DRAIN_WALL_HEIGHT, 'north'),
  ...[
    building([9, 16], [10, 14], HIGH),
    dome(vec3(12.5, HIGH, 11.4), 2.6),
    tunnel([16, 32], [11, 13], DRAIN_WALL_HEIGHT, 'north'),
    building([32, 38], [10, 14], HIGH),
    building([32, 38], [14, 18], LOW),
    tunnel([38, 50], [11, 13], DRAIN_WALL_HEIGHT, 'north'),
    building([9, 16], [14, 17], LOW),
  ].flatMap(mirrored),
];

/** Where the player starts: a stepped platform to watch the horde come from, with room to circle it. */
const COURT: Piece[] = [
  masonry([-11, 11], [28, 44], LOW),
  masonry([-6, 6], [33, 44], [LOW, HIGH]),
  masonry([-3, 3], [36, 44], [HIGH, HIGH + LOW]),
  stairs([-3, 3], [24, 28], LOW, 'south'),
  rug([-1, 1], [37, 41], HIGH + LOW),
  ...[
    torch(vec3(5.3, HIGH, 33.7)),
    torch(vec3(10.3, LOW, 28.7)),
    awning([19, 25], [26, 28], LOW, 'north'),
    awning([25, 31], [26, 28], LOW, 'north'),
    building([37, 44], [26, 33], LOW),
    building([37, 44], [35.5, 44], HIGH),
    building([31, 37], [38, 44], LOW),
    bunting([16, 32], [13.4, 13.6], [3.1, 3.9], 'east'),
    palm(vec3(17, 0, 36), 9),
    palm(vec3(24, 0, 41), 10),
    palm(vec3(46, 0, 20), 9),
    palm(vec3(29, 0, 5), 10),
    crate(vec3(36.4, 0, 27)),
    pot(vec3(11.6, 0, 43), 1.1),
    rug([22, 26], [31, 33], 0),
  ].flatMap(mirrored),
];

/** Ranks across the north of the arena, front rank first. A small crowd still spreads over the whole width. */
function spawnRanks(): Vec3[] {
  return Array.from({ length: SPAWN_ROWS * SPAWN_COLUMNS }, (_, index) => {
    const column = (index * COLUMN_STRIDE) % SPAWN_COLUMNS;
    const row = Math.floor(index / SPAWN_COLUMNS);
    return vec3((column - (SPAWN_COLUMNS - 1) / 2) * SPAWN_SPACING, 0, -33 - row * SPAWN_SPACING);
  });
}

/** The horde musters in the north, and three obstacles right across the arena lie between it and the player. */
export const HORDE_LAYOUT: Layout = {
  bounds: BOUNDS,
  pieces: [
    patchwork(
      ground([-52, 52], [-52, 52], SAND),
      ground([-50, 50], [-26, 50], PAVING),
      ...mirrored(ground([14, 29], [30, 46], SAND)),
    ),
    townWall(BOUNDS, TOWN_WALL_HEIGHT),
    LONG_WALL,
    TERRACES,
    DRAIN_WALL,
    COURT,
  ].flat(),
  playerSpawn: vec3(0, HIGH + LOW, 38),
  playerHeading: Math.PI,
  chaserSpawns: spawnRanks(),
  relics: [vec3(-40.5, HIGH, 40), vec3(40.5, LOW, 29.5), vec3(40, LOW, -8.5), vec3(-40, LOW, -8.5), vec3(0, 0, 5)],
  exit: vec3(0, 0, -42),
  hints: [{ move: 'slide', position: vec3(0, 0, 16) }],
};
