import { vec3 } from 'hotfoot/math';
import type { Piece } from '../../../layout/layout.ts';
import { arch, awning, bunting, crate, palm, plank, pot, tunnel } from '../../../layout/pieces.ts';
import { ONE_STOREY, TWO_STOREYS } from './storeys.ts';

/** What crosses the four main streets and the lane inside the town wall. From above, each is a bridge. */
export const STREETS: Piece[] = [
  arch([-17, -12], [18, 20], TWO_STOREYS, 'north'),
  tunnel([-17, -12], [-11, -8], TWO_STOREYS, 'north'),
  awning([-17, -12], [36, 38], ONE_STOREY, 'north'),
  plank([-17, -12], [-23.4, -22], ONE_STOREY),

  arch([12, 17], [-11, -9], TWO_STOREYS, 'north'),
  awning([12, 17], [8, 10], ONE_STOREY, 'north'),
  awning([12, 17], [-31, -29], ONE_STOREY, 'north'),
  plank([12, 17], [37, 38.4], ONE_STOREY),

  tunnel([18, 21], [-17, -12], TWO_STOREYS, 'east'),
  awning([-22, -20], [-17, -12], ONE_STOREY, 'east'),
  awning([37, 39], [-17, -12], ONE_STOREY, 'east'),

  arch([-39, -37], [12, 17], TWO_STOREYS, 'east'),
  awning([-29, -27], [12, 17], ONE_STOREY, 'east'),
  awning([36, 38], [12, 17], ONE_STOREY, 'east'),

  awning([-44, -41], [4, 6], ONE_STOREY, 'north'),
  awning([41, 44], [-6, -4], ONE_STOREY, 'north'),
  awning([-9, -7], [41, 44], ONE_STOREY, 'east'),
  awning([20, 22], [-44, -41], ONE_STOREY, 'east'),

  bunting([-17, -12], [21.9, 22.1], [4, 4.6], 'east'),
  bunting([-17, -12], [-6.6, -6.4], [4, 4.6], 'east'),
  bunting([12, 17], [-7.6, -7.4], [4, 4.6], 'east'),
  bunting([3.4, 3.6], [12, 17], [4, 4.6], 'north'),
  bunting([-3.6, -3.4], [12, 17], [4, 4.6], 'north'),
  palm(vec3(-16, 0, 14), 11.5),
  palm(vec3(13, 0, 16), 9),
  crate(vec3(16.4, 0, 0)),
  crate(vec3(-12.6, 0, 27)),
  pot(vec3(-16.5, 0, 5)),
  pot(vec3(16.5, 0, 5.5), 1.1),
];
