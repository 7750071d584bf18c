import { vec3 } from 'hotfoot/math';
import type { Piece } from '../../../layout/layout.ts';
import {
  arch,
  awning,
  building,
  bunting,
  crate,
  dome,
  plank,
  pot,
  rug,
  sconce,
  tunnel,
} from '../../../layout/pieces.ts';
import { ONE_STOREY, THREE_STOREYS, TWO_STOREYS } from './storeys.ts';

/** Small houses of every height, where each alley is one jump wide. */
export const OLD_TOWN: Piece[] = [
  building([-23, -17], [17, 23], TWO_STOREYS),
  building([-32, -25.5], [17, 22], ONE_STOREY),
  building([-41, -34.5], [17, 24], TWO_STOREYS),
  building([-23, -17], [25.5, 32], TWO_STOREYS),
  building([-32, -26], [22, 27], TWO_STOREYS),
  building([-32, -26], [27, 32], THREE_STOREYS),
  building([-41, -34.5], [26.5, 33], ONE_STOREY),
  building([-24, -17], [35, 41], ONE_STOREY),
  building([-33, -26.5], [34.5, 41], TWO_STOREYS),
  building([-41, -33], [35.5, 41], ONE_STOREY),

  tunnel([-26, -23], [28, 30], TWO_STOREYS, 'north'),
  awning([-21, -19], [23, 25.5], ONE_STOREY, 'east'),
  awning([-30, -28], [32, 34.5], ONE_STOREY, 'east'),
  plank([-34.5, -32], [22.4, 23.6], TWO_STOREYS),
  arch([-26.5, -24], [37, 38], 3.4, 'north'),

  dome(vec3(-29, THREE_STOREYS, 29.8), 3.4),
  rug([-39.5, -36], [19, 21], TWO_STOREYS),
  rug([-21, -19], [27, 30.5], TWO_STOREYS),
  crate(vec3(-33.6, ONE_STOREY, 40.2)),
  crate(vec3(-26.2, ONE_STOREY, 21.4)),
  pot(vec3(-17.8, TWO_STOREYS, 17.8)),
  pot(vec3(-40.2, ONE_STOREY, 27.3)),
  sconce(vec3(-32, 2.4, 29), 'west'),
  bunting([-25.5, -23], [19.9, 20.1], [3.6, 4], 'east'),
];
