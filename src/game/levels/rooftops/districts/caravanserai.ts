import { vec3 } from 'hotfoot/math';
import type { Piece } from '../../../layout/layout.ts';
import {
  arch,
  building,
  bunting,
  crate,
  dome,
  palm,
  pot,
  rug,
  sconce,
  stairs,
  tunnel,
} from '../../../layout/pieces.ts';
import { ONE_STOREY, THREE_STOREYS, TWO_STOREYS } from './storeys.ts';

/** A walled inn with a relic in its court. It has one gate, and three drains to slide through. */
export const CARAVANSERAI: Piece[] = [
  building([-41, -36], [-12, -8], THREE_STOREYS),
  building([-36, -27], [-12, -8], TWO_STOREYS),
  tunnel([-27, -23], [-12, -8], TWO_STOREYS, 'north'),
  building([-23, -17], [-12, -8], TWO_STOREYS),

  building([-41, -35], [8, 12], TWO_STOREYS),
  tunnel([-35, -31], [8, 12], TWO_STOREYS, 'north'),
  building([-31, -22], [8, 12], TWO_STOREYS),
  building([-22, -17], [8, 12], THREE_STOREYS),

  building([-41, -37], [-8, -2], TWO_STOREYS),
  tunnel([-41, -37], [-2, 2], TWO_STOREYS, 'east'),
  building([-41, -37], [2, 8], TWO_STOREYS),

  building([-21, -17], [-8, -2], TWO_STOREYS),
  arch([-21, -17], [-2, 2], TWO_STOREYS, 'east'),
  building([-21, -17], [2, 8], TWO_STOREYS),

  building([-37, -33], [-8, -4], ONE_STOREY),
  stairs([-33, -29], [-8, -6], ONE_STOREY, 'west'),
  building([-25, -21], [4, 8], ONE_STOREY),
  crate(vec3(-25.6, 0, 7.4)),
  dome(vec3(-38.5, THREE_STOREYS, -10), 3.4),
  palm(vec3(-31.5, 0, 3), 9.5),
  palm(vec3(-26.5, 0, -2.8), 10),
  rug([-36, -32.5], [-1, 1], 0),
  rug([-30, -26.5], [9, 11], TWO_STOREYS),
  pot(vec3(-36.4, 0, 7.4), 1.1),
  pot(vec3(-36.5, 0, 6.5)),
  pot(vec3(-21.6, 0, -7.4)),
  sconce(vec3(-17, 2.4, -2.8), 'east'),
  sconce(vec3(-17, 2.4, 2.8), 'east'),
  sconce(vec3(-37, 2.4, 3), 'east'),
  bunting([-29.1, -28.9], [-8, 8], [3.7, 4.6], 'north'),
];
