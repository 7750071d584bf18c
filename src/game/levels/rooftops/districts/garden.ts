import { vec3 } from 'hotfoot/math';
import type { Piece } from '../../../layout/layout.ts';
import {
  arch,
  building,
  dome,
  masonry,
  palm,
  parapet,
  pillar,
  plank,
  pot,
  rug,
  stairs,
  torch,
  tunnel,
  wall,
  wallTrack,
} from '../../../layout/pieces.ts';
import { ONE_STOREY, TWO_STOREYS } from './storeys.ts';

const GARDEN_WALL = 1.8;
const DOVECOTE = 9;

/** The quick way from the pavilion: along the dovecote's wall, over a parapet, and down to the dyers. */
const WAY_NORTH: Piece[] = [
  masonry([39, 41], [25, 33.5], DOVECOTE),
  dome(vec3(40, DOVECOTE, 26.2), 1.8),
  dome(vec3(40, DOVECOTE, 32.3), 1.8),
  wallTrack(vec3(39, TWO_STOREYS, 28.75), 7.4, 'west'),
  wallTrack(vec3(40, TWO_STOREYS, 33.5), 1.8, 'south'),
  wallTrack(vec3(40, TWO_STOREYS, 25), 1.8, 'north'),
  rug([37.6, 38.8], [32.3, 36], TWO_STOREYS),
  building([35, 41], [17, 25], TWO_STOREYS),
  parapet([35, 41], [20.6, 21], TWO_STOREYS),
  // Whoever misses the wall lands here, one climb from the roof.
  building([36, 39], [25, 28.5], ONE_STOREY),
];

/** Palms and soft sand inside low walls, with a relic on the pavilion's roof. */
export const GARDEN: Piece[] = [
  ...WAY_NORTH,

  wall([17, 25], [17, 18], GARDEN_WALL),
  arch([25, 29], [17, 18], 3.8, 'north'),
  wall([29, 35], [17, 18], GARDEN_WALL),
  wall([17, 18], [18, 25], GARDEN_WALL),
  tunnel([17, 18], [25, 30], ONE_STOREY, 'east'),
  wall([17, 18], [30, 35], GARDEN_WALL),
  building([17, 24], [35, 41], ONE_STOREY),
  building([24, 29], [36, 41], TWO_STOREYS),

  building([32, 39], [32, 39], TWO_STOREYS),
  masonry([28.5, 32], [30, 33.5], ONE_STOREY),
  stairs([24.5, 28.5], [31, 33], ONE_STOREY, 'east'),
  plank([29, 32], [37, 38.2], TWO_STOREYS),
  pillar(vec3(34.4, 0, 27.5), ONE_STOREY, 1.2),
  pillar(vec3(31.5, 0, 27), ONE_STOREY, 1.2),

  torch(vec3(38.3, TWO_STOREYS, 38.3), 1.2),
  torch(vec3(32.7, TWO_STOREYS, 32.7), 1.2),
  palm(vec3(21.5, 0, 21.5), 8),
  palm(vec3(23, 0, 28), 7.5),
  palm(vec3(26, 0, 24), 9.5),
  palm(vec3(30, 0, 22), 9),
  parapet([19.6, 20], [35, 41], ONE_STOREY),
  rug([21, 23.5], [37, 39], ONE_STOREY),
  pot(vec3(24.3, 0, 18.6)),
  pot(vec3(29.7, 0, 18.6)),
];
