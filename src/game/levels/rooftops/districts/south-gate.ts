import { vec3 } from 'hotfoot/math';
import type { Piece } from '../../../layout/layout.ts';
import {
  awning,
  building,
  bunting,
  crate,
  dome,
  ladder,
  masonry,
  pot,
  rug,
  sconce,
  stairs,
  torch,
  tunnel,
} from '../../../layout/pieces.ts';
import { ONE_STOREY, THREE_STOREYS, TWO_STOREYS } from './storeys.ts';

/** On both sides of the first alley: a higher near side would hide the gap from the camera. */
export const START_ROOF = 5.4;

/** The player's first run, northwards: an alley to jump, a wall to climb, an awning to slide under, a relic. */
const FIRST_RUN: Piece[] = [
  building([-4, 4], [32, 41], START_ROOF),
  building([-4, 5], [23.5, 29.2], START_ROOF),
  building([-2, 2], [17, 23.5], THREE_STOREYS),
  awning([-2, 2], [16.5, 18], [THREE_STOREYS, 9.1], 'north'),
  tunnel([-2, 2], [12, 17], THREE_STOREYS, 'east'),
  // Whoever misses the jump climbs straight back.
  ladder(vec3(-2, 0, 32), START_ROOF, 'north'),
  rug([-1, 1], [34, 37.5], START_ROOF),
  rug([-1, 1], [26, 28.6], START_ROOF),
  torch(vec3(-3.3, START_ROOF, 32.7), 1.1),
  torch(vec3(3.3, START_ROOF, 32.7), 1.1),
  pot(vec3(4.2, START_ROOF, 24.3)),
  pot(vec3(3.5, START_ROOF, 24.1), 0.6),
  crate(vec3(-3.3, START_ROOF, 24.2), 1),
];

export const SOUTH_GATE: Piece[] = [
  ...FIRST_RUN,

  building([-12, -4], [35, 41], TWO_STOREYS),
  building([-12, -4], [32, 35], ONE_STOREY),
  building([4, 12], [34, 41], ONE_STOREY),
  stairs([8, 12], [32, 34], ONE_STOREY, 'west'),
  masonry([4, 8], [32, 34], ONE_STOREY),

  building([-12, -6.5], [23.5, 29.5], ONE_STOREY),
  building([-12, -2], [17, 23.5], TWO_STOREYS),
  dome(vec3(-8.5, TWO_STOREYS, 20.2), 4),
  building([2, 7.5], [17, 21], TWO_STOREYS),
  building([7.5, 12], [17, 29.5], ONE_STOREY),
  crate(vec3(6.9, 0, 21.6)),
  rug([8.7, 10.7], [23, 26.5], ONE_STOREY),
  pot(vec3(11.2, ONE_STOREY, 17.8)),
  pot(vec3(-11.2, TWO_STOREYS, 40.2)),
  bunting([2.9, 3.1], [29.2, 32], [4.2, 4.6], 'north'),
  sconce(vec3(0, 2.4, 29.2), 'south'),
];
