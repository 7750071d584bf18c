import { type Bounds, vec3 } from 'hotfoot/math';
import type { Layout, Piece } from '../../layout/layout.ts';
import { ground, patchwork, townWall } from '../../layout/pieces.ts';
import { PAVING, RUBBLE, SAND } from '../../layout/surfaces.ts';
import { CARAVANSERAI } from './districts/caravanserai.ts';
import { DYERS } from './districts/dyers.ts';
import { GARDEN } from './districts/garden.ts';
import { MARKET } from './districts/market.ts';
import { OLD_TOWN } from './districts/old-town.ts';
import { PALACE } from './districts/palace.ts';
import { RUINS } from './districts/ruins.ts';
import { SOUTH_GATE, START_ROOF } from './districts/south-gate.ts';
import { ONE_STOREY, THREE_STOREYS, TWO_STOREYS } from './districts/storeys.ts';
import { STREETS } from './districts/streets.ts';
import { TOWER_ROOF, WATCHTOWER } from './districts/watchtower.ts';

const BOUNDS: Bounds = { min: vec3(-44, -1, -44), max: vec3(44, 16, 44) };
const TOWN_WALL_HEIGHT = 6.4;

const GROUND: Piece[] = patchwork(
  ground([-46, 46], [-46, 46], SAND),
  ground([-41, 41], [-41, 41], PAVING),
  ground([-41, -17], [-41, -17], SAND),
  ground([-36.5, -23], [-34.5, -21], RUBBLE),
  ground([-37, -21], [-8, 8], SAND),
  ground([18, 41], [18, 41], SAND),
  ground([-34.5, -32], [24, 35.5], RUBBLE),
  ground([24, 34], [-28, -22], RUBBLE),
  ground([12, 14.5], [19, 30], RUBBLE),
);

/**
 * Nine districts, with north at the top, parted by four streets and ringed by a lane:
 *
 *     ruins         palace      watchtower
 *     caravanserai  market      dyers
 *     old town      south gate  garden
 */
export const ROOFTOPS_LAYOUT: Layout = {
  bounds: BOUNDS,
  pieces: [
    GROUND,
    townWall(BOUNDS, TOWN_WALL_HEIGHT),
    STREETS,
    RUINS,
    PALACE,
    WATCHTOWER,
    CARAVANSERAI,
    MARKET,
    DYERS,
    OLD_TOWN,
    SOUTH_GATE,
    GARDEN,
  ].flat(),
  playerSpawn: vec3(0, START_ROOF, 38),
  playerHeading: Math.PI,
  chaserSpawns: [
    vec3(-5, ONE_STOREY, -23.5),
    vec3(29, 0, -14.5),
    vec3(-33, 0, -14.5),
    vec3(5, ONE_STOREY, -23.5),
    vec3(42.5, 0, 2),
    vec3(-42.5, 0, -5),
    vec3(14.5, 0, -38),
    vec3(-14.5, 0, -38),
  ],
  relics: [
    vec3(0, THREE_STOREYS, 13.2),
    vec3(-29, 0, 0),
    vec3(-35, TWO_STOREYS, -33),
    vec3(31, TOWER_ROOF, -31),
    vec3(35.5, TWO_STOREYS, 35.5),
  ],
  exit: vec3(0, TWO_STOREYS, -29),
  hints: [
    { move: 'jump', position: vec3(0, START_ROOF, 34) },
    { move: 'climb', position: vec3(0, START_ROOF, 25.5) },
    { move: 'slide', position: vec3(0, THREE_STOREYS, 20.5) },
    { move: 'fall', position: vec3(0, THREE_STOREYS, 12.5) },
    { move: 'vault', position: vec3(0, 0, 5.5) },
    { move: 'vault', position: vec3(38, TWO_STOREYS, 22.5) },
    { move: 'vault', position: vec3(-23.5, TWO_STOREYS, -35.2) },
    { move: 'wall-run', position: vec3(38.2, TWO_STOREYS, 33) },
    { move: 'wall-run', position: vec3(-18, TWO_STOREYS, -35.2) },
    { move: 'ladder', position: vec3(-2, 0, 31) },
    { move: 'ladder', position: vec3(27, TWO_STOREYS, -30) },
    { move: 'ladder', position: vec3(24.5, 0, -2.8) },
  ],
};
