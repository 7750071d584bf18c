import { type Bounds, type Vec3, vec3 } from 'hotfoot/math';
import { around } from '../../layout/frame.ts';
import type { Extent, Layout, Piece, Range } from '../../layout/layout.ts';
import {
  arch,
  awning,
  building,
  crate,
  dome,
  ground,
  ladder,
  lanterns,
  palm,
  patchwork,
  plank,
  pot,
  rug,
  sconce,
  stall,
  torch,
  townWall,
  tunnel,
} from '../../layout/pieces.ts';
import { PAVING, SAND } from '../../layout/surfaces.ts';
import { MARKET } from '../rooftops/districts/market.ts';
import { ONE_STOREY, THREE_STOREYS, TWO_STOREYS } from '../rooftops/districts/storeys.ts';

const BOUNDS: Bounds = { min: vec3(-30, -1, -30), max: vec3(30, 12, 30) };
const TOWN_WALL_HEIGHT = 6.4;
/** Lanterns hang well above a running head, and below the eaves of two storeys. */
const OVERHEAD: Range = [3.6, 4.6];
const STRING_WIDTH = 0.4;

const lanternsEast = (x: Range, z: number): Piece => lanterns(x, around(z, STRING_WIDTH), OVERHEAD, 'east');
const lanternsNorth = (x: number, z: Range): Piece => lanterns(around(x, STRING_WIDTH), z, OVERHEAD, 'north');

/** The square of Rooftops, and the street round it. */
const SQUARE: Piece[] = [
  ...MARKET,
  lanternsNorth(-5, [-8.4, 8.4]),
  lanternsNorth(4.6, [-8.4, 3]),
  lanternsNorth(-2, [12, 18]),
  lanternsNorth(10, [12, 17]),
  lanternsNorth(-10, [12, 17]),
  lanternsEast([10.6, 18], -3),
  lanternsEast([11.6, 18], 9),
  lanternsEast([-19, -12], -8.5),
  lanternsEast([-19, -10], 3),
  lanternsNorth(-6, [-20, -11.6]),
  lanternsNorth(8, [-20, -12]),
  arch([12, 17], [-11, -9], TWO_STOREYS, 'north'),
  palm(vec3(-16, 0, 11), 10.5),
  palm(vec3(16, 0, 16), 9),
  crate(vec3(-12.6, 0, 9)),
  pot(vec3(2.8, 0, 12.5), 1.1),
];

/** The lane where the player starts, and the houses on each side. */
const SOUTH_LANE: Piece[] = [
  building([-13, -6], [17, 30], TWO_STOREYS),
  building([-6, 3], [19, 30], ONE_STOREY),
  stall([-6, -1.5], [17.4, 19], ONE_STOREY, 'north'),
  stall([-1.5, 3], [17.4, 19], ONE_STOREY, 'north'),
  building([9, 14], [17, 30], TWO_STOREYS),
  stall([7.4, 9], [17, 21], ONE_STOREY, 'west'),
  building([14, 22], [21, 30], ONE_STOREY),
  stall([14, 18], [19.4, 21], ONE_STOREY, 'north'),
  stall([18, 22], [19.4, 21], ONE_STOREY, 'north'),
  building([22, 30], [17, 30], TWO_STOREYS),
  dome(vec3(26, TWO_STOREYS, 24), 4.4),
  lanternsEast([2.6, 9], 18),
  lanternsEast([2.6, 9], 23),
  lanternsEast([14, 22], 18),
  rug([5, 7], [22, 26], 0),
  pot(vec3(8.5, 0, 21.6)),
  torch(vec3(-2, ONE_STOREY, 26)),
];

/** A walled yard with a door. The other way in is over the roofs. */
const POTTERS_YARD: Piece[] = [
  building([-30, -21], [17, 20], TWO_STOREYS),
  arch([-21, -17], [17, 19], TWO_STOREYS, 'north'),
  building([-17, -13], [17, 21], TWO_STOREYS),
  building([-16, -13], [25, 30], ONE_STOREY),
  stall([-30, -28.4], [22, 27], ONE_STOREY, 'east'),
  lanternsNorth(-25, [20, 30]),
  sconce(vec3(-16, 1.7, 27), 'west'),
  pot(vec3(-29.3, 0, 27.6), 1.2),
  pot(vec3(-27.8, 0, 29.4)),
  pot(vec3(-13.6, 0, 21.6), 1.1),
  rug([-27.5, -25], [23, 26], 0),
];

/** Three rows of stalls, with two aisles between. */
const BAZAAR: Piece[] = [
  building([-30, -27], [-17, -6], TWO_STOREYS),
  building([-30, -27], [-6, 6], ONE_STOREY),
  building([-30, -27], [6, 17], TWO_STOREYS),
  ...[-14, -10, -4, 0, 6, 10].map((z) => stall([-27, -25.4], [z, z + 4], ONE_STOREY, 'east')),
  ...[-11, -7, 0, 4].flatMap((z) => [
    stall([-21, -19.4], [z, z + 4], ONE_STOREY, 'west'),
    stall([-19.4, -17.8], [z, z + 4], ONE_STOREY, 'east'),
  ]),
  awning([-21, -17.8], [-3, 0], ONE_STOREY, 'east'),
  lanternsEast([-27, -20], -9),
  lanternsEast([-26.4, -20], -1),
  lanternsEast([-27, -20], 7),
  lanternsNorth(-20.6, [7.6, 17]),
  rug([-24.4, -22], [1, 5], 0),
  rug([-24.4, -22], [-8, -4], 0),
];

/** A court with a door in front, and a drain to slide out by. */
const COUNTING_HOUSE: Piece[] = [
  building([-30, -22], [-20, -17], TWO_STOREYS),
  arch([-22, -18], [-19, -17], TWO_STOREYS, 'north'),
  building([-18, -12], [-22, -17], TWO_STOREYS),
  tunnel([-15, -12], [-26, -22], TWO_STOREYS, 'east'),
  building([-15, -12], [-30, -26], TWO_STOREYS),
  stall([-26, -21], [-30, -28.4], ONE_STOREY, 'south'),
  lanternsNorth(-23.5, [-29, -20]),
  sconce(vec3(-15, 2.2, -27), 'west'),
  sconce(vec3(-12, 2.2, -21), 'east'),
  sconce(vec3(-23, 2.4, -17), 'south'),
  sconce(vec3(-17, 2.4, -17), 'south'),
  rug([-25, -22], [-27, -24], 0),
];

/** The exit is on top. The lift goes up from the street, and a ladder from the next roof. */
const TOWER: Piece[] = [
  building([-8, -4], [-30, -21], ONE_STOREY),
  building([-4, 4], [-30, -22], THREE_STOREYS),
  building([4, 12], [-30, -21], ONE_STOREY),
  stall([-8, -4], [-21, -19.4], ONE_STOREY, 'south'),
  stall([4, 8], [-21, -19.4], ONE_STOREY, 'south'),
  stall([8, 12], [-21, -19.4], ONE_STOREY, 'south'),
  ladder(vec3(4, ONE_STOREY, -26), THREE_STOREYS, 'east'),
  sconce(vec3(4, 4.4, -24), 'east'),
  ...[-3, 3].map((x) => torch(vec3(x, THREE_STOREYS, -23))),
  ...[-2.8, 2.8].map((x) => sconce(vec3(x, 2.6, -22), 'south')),
];

/** The spice yard, and the terraces down the east side. */
const TERRACES: Piece[] = [
  building([12, 20], [-30, -22], TWO_STOREYS),
  building([20, 30], [-30, -27], ONE_STOREY),
  stall([20, 25], [-27, -25.4], ONE_STOREY, 'south'),
  stall([25, 30], [-27, -25.4], ONE_STOREY, 'south'),
  stall([26, 30], [-15.6, -14], ONE_STOREY, 'north'),
  lanternsNorth(23, [-26, -14]),
  lanternsNorth(17.6, [-22, -14]),
  building([17, 24], [-14, -6], TWO_STOREYS),
  building([24, 30], [-14, 3], TWO_STOREYS),
  dome(vec3(21.5, TWO_STOREYS, -10), 3),
  torch(vec3(28.5, TWO_STOREYS, -7)),
  torch(vec3(25, TWO_STOREYS, 1.8)),
  building([19, 24], [-6, 3], ONE_STOREY),
  stall([17.4, 19], [-6, -1.5], ONE_STOREY, 'west'),
  stall([17.4, 19], [-1.5, 3], ONE_STOREY, 'west'),
  plank([21, 22.4], [3, 6], ONE_STOREY),
  building([19, 30], [6, 13], ONE_STOREY),
  stall([17.4, 19], [6, 11], ONE_STOREY, 'west'),
  sconce(vec3(27, 2.4, 3), 'south'),
  sconce(vec3(26, 2.4, 17), 'north'),
  palm(vec3(28.5, 0, -23), 9.5),
];

/** The points that each guard walks between, from the first. A level with fewer guards leaves out the last beats. */
export const BEATS: ReadonlyArray<readonly Vec3[]> = [
  [vec3(-9, 0, 14.5), vec3(21, 0, 15)],
  [vec3(-4, 0, -6.3), vec3(-4, 0, 1), vec3(4, 0, 1), vec3(4, 0, -6.3)],
  [vec3(-23, 0, -13), vec3(-23, 0, 13), vec3(-14.5, 0, 7), vec3(-14.5, 0, -13)],
  [vec3(27, TWO_STOREYS, -12.5), vec3(27, TWO_STOREYS, 1)],
  [vec3(-8, 0, -16), vec3(24, 0, -19)],
  [vec3(-20, 0, -22), vec3(-27, 0, -22), vec3(-27, 0, -27), vec3(-18, 0, -27)],
  [vec3(-19, 0, 21), vec3(-25, 0, 22), vec3(-19, 0, 27)],
  [vec3(14.5, 0, -6), vec3(14.5, 0, 11)],
  [vec3(-2, THREE_STOREYS, -28), vec3(2, THREE_STOREYS, -24.5)],
  [vec3(-10, TWO_STOREYS, 19), vec3(-10, TWO_STOREYS, 28)],
];

/** The middle of each tent to hide in. */
export const TENTS: readonly Vec3[] = [
  vec3(4.2, 0, 20.6),
  vec3(-8.5, 0, 6.2),
  vec3(8.5, 0, 0),
  vec3(-5.6, 0, -13.3),
  vec3(-19.4, 0, 10),
  vec3(-25.7, 0, -15.5),
  vec3(-22, 0, 28.6),
  vec3(-16.6, 0, -28.6),
  vec3(13.6, 0, -20.6),
  vec3(28.6, 0, 15),
  vec3(22.6, ONE_STOREY, -4.4),
  vec3(10.4, ONE_STOREY, -28),
];

/** What the lift's deck passes through, from the street to the tower's roof. */
export const LIFT_SHAFT: Extent = { x: [-1.4, 1.4], y: [0, THREE_STOREYS], z: [-21.98, -19.2] };

/** Each fills an arch, up to its crown. */
export const DOORWAYS: readonly Piece[] = [
  { kind: 'beam', x: [-20.6, -17.4], y: [0, 4.4], z: [17, 17.3], facing: 'south' },
  { kind: 'beam', x: [-21.6, -18.4], y: [0, 4.4], z: [-17.3, -17], facing: 'north' },
  { kind: 'beam', x: [12.4, 16.6], y: [0, 4.4], z: [-11, -10.7], facing: 'south' },
];

/**
 * With north at the top:
 *
 *     counting house  tower       spice yard
 *     bazaar          square      terraces
 *     potters' yard   south lane
 */
export const MARKET_LAYOUT: Layout = {
  bounds: BOUNDS,
  pieces: [
    patchwork(ground([-32, 32], [-32, 32], SAND), ground([-30, 30], [-30, 30], PAVING)),
    townWall(BOUNDS, TOWN_WALL_HEIGHT),
    SQUARE,
    SOUTH_LANE,
    POTTERS_YARD,
    BAZAAR,
    COUNTING_HOUSE,
    TOWER,
    TERRACES,
  ].flat(),
  playerSpawn: vec3(6, 0, 25),
  playerHeading: Math.PI,
  chaserSpawns: BEATS.map(([first]) => first),
  relics: [vec3(0, 0.3, -3.8), vec3(-26.5, 0, 24.5), vec3(-23.5, 0, -25), vec3(28.6, TWO_STOREYS, -10)],
  exit: vec3(0, THREE_STOREYS, -27),
  hints: [
    { move: 'climb', position: vec3(16, 0, 0) },
    { move: 'slide', position: vec3(-16.5, 0, -24) },
    { move: 'ladder', position: vec3(5, ONE_STOREY, -26) },
  ],
};
