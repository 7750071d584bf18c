import { vec3 } from 'hotfoot/math';
import type { Piece } from '../../../layout/layout.ts';
import {
  arch,
  awning,
  building,
  bunting,
  crate,
  dome,
  masonry,
  palm,
  parapet,
  pillar,
  pot,
  rug,
  sconce,
  torch,
} from '../../../layout/pieces.ts';
import { ONE_STOREY, TWO_STOREYS } from './storeys.ts';

const STALL = 2.2;

/** The square in the middle of town. Rows of stalls cross it, and the straight way is under them. */
export const MARKET: Piece[] = [
  building([-4, 4], [8, 12], TWO_STOREYS),
  building([-12, -4], [8, 12], ONE_STOREY),
  building([7, 12], [7, 12], ONE_STOREY),
  arch([4, 7], [9, 11], 3.6, 'north'),
  building([-12, -7], [-12, -6], TWO_STOREYS),
  building([-7, -4], [-12, -8], ONE_STOREY),
  building([7, 12], [-12, -7], TWO_STOREYS),
  building([4, 7], [-12, -8], ONE_STOREY),
  dome(vec3(9.5, TWO_STOREYS, -9.5), 3.4),

  awning([-11, -7], [2, 4], STALL, 'north'),
  awning([-7, -3], [2, 4], STALL, 'north'),
  awning([3, 7], [2, 4], STALL, 'north'),
  awning([7, 11], [2, 4], STALL, 'north'),
  awning([-4, 0], [-11, -9], STALL, 'north'),
  awning([0, 4], [-11, -9], STALL, 'north'),
  awning([-11, -9], [-6, -1], STALL, 'east'),
  awning([9, 11], [-7, -2], STALL, 'east'),

  parapet([-3, 3], [2.8, 3.2]),

  masonry([-2.5, 2.5], [-4.5, 0.5], 0.3),
  pillar(vec3(0, 0.3, -2), 1.6, 1.6),
  torch(vec3(0, 1.9, -2), 0.6),
  palm(vec3(-5.5, 0, -4.5), 9),
  palm(vec3(5.5, 0, -3.5), 9.5),
  rug([-7.5, -4], [-1, 1], 0),
  rug([4, 7.5], [-1, 1], 0),
  rug([-1, 1], [3.8, 7.2], 0),
  crate(vec3(-3.4, 0, 7.4)),
  crate(vec3(-6.4, 0, -7.4)),
  pot(vec3(2.6, 0, 7.5)),
  pot(vec3(3.3, 0, 7.6), 0.7),
  pot(vec3(6.5, 0, -7.5), 1.1),
  pot(vec3(-11.3, ONE_STOREY, 11.3)),
  sconce(vec3(-2, 2.4, 8), 'north'),
  sconce(vec3(2, 2.4, 8), 'north'),
  bunting([-7, 7], [-9.1, -8.9], [4.1, 4.7], 'east'),
];
