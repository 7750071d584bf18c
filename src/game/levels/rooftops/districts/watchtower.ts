import { vec3 } from 'hotfoot/math';
import type { Piece } from '../../../layout/layout.ts';
import {
  awning,
  building,
  crate,
  dome,
  ladder,
  plank,
  pot,
  rug,
  sconce,
  stairs,
  torch,
  tunnel,
} from '../../../layout/pieces.ts';
import { ONE_STOREY, THREE_STOREYS, TWO_STOREYS } from './storeys.ts';

export const TOWER_ROOF = 9.6;

/** The highest relic: up a spiral of roofs, up a ladder, or by the lift on its south side. */
export const WATCHTOWER: Piece[] = [
  building([28, 34], [-34, -28], TOWER_ROOF),
  ladder(vec3(28, TWO_STOREYS, -30), TOWER_ROOF, 'west'),
  building([34, 41], [-37, -28], THREE_STOREYS),
  building([34, 41], [-28, -22], TWO_STOREYS),
  building([31, 41], [-22, -17], ONE_STOREY),
  stairs([27, 31], [-19, -17], ONE_STOREY, 'east'),
  building([23, 28], [-34, -26], TWO_STOREYS),
  building([17, 24], [-23.5, -17], TWO_STOREYS),
  building([17, 20.5], [-34, -26], ONE_STOREY),
  awning([20.5, 23], [-31, -29], ONE_STOREY, 'north'),
  building([17, 25], [-41, -36.5], TWO_STOREYS),
  building([27.5, 34], [-41, -36.5], TWO_STOREYS),
  plank([25, 27.5], [-39.5, -38.3], TWO_STOREYS),
  building([34, 41], [-41, -37], ONE_STOREY),
  tunnel([22, 24], [-26, -23.5], TWO_STOREYS, 'east'),

  torch(vec3(33.3, TOWER_ROOF, -33.3), 1.2),
  torch(vec3(28.7, TOWER_ROOF, -33.3), 1.2),
  dome(vec3(19.6, TWO_STOREYS, -19.8), 3.4),
  rug([36, 39.5], [-26, -24], TWO_STOREYS),
  crate(vec3(40.2, ONE_STOREY, -21.4)),
  pot(vec3(40.2, THREE_STOREYS, -36.2)),
  pot(vec3(28.6, 0, -27.4), 0.7),
  sconce(vec3(33, 2.6, -28), 'south'),
];
