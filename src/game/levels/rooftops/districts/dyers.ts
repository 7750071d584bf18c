import { vec3 } from 'hotfoot/math';
import type { Piece } from '../../../layout/layout.ts';
import {
  awning,
  building,
  bunting,
  crate,
  dome,
  ladder,
  plank,
  pot,
  rug,
  sconce,
  tunnel,
} from '../../../layout/pieces.ts';
import { ONE_STOREY, THREE_STOREYS, TWO_STOREYS } from './storeys.ts';

/** Tall, close houses: a grid of alleys below, and jumps and planks above. */
export const DYERS: Piece[] = [
  building([17, 23], [-12, -5], TWO_STOREYS),
  building([25.5, 32], [-12, -6], TWO_STOREYS),
  building([35, 41], [-12, -7], ONE_STOREY),
  building([35, 41], [-7, -2], TWO_STOREYS),
  building([17, 23], [-2, 4], ONE_STOREY),
  building([25.5, 32], [-3.5, 3], THREE_STOREYS),
  building([25.5, 32], [3, 6.5], TWO_STOREYS),
  building([35, 41], [0.5, 7], TWO_STOREYS),
  building([17, 23], [4, 12], TWO_STOREYS),
  building([25.5, 33], [9, 12], ONE_STOREY),
  building([35, 41], [7, 12], ONE_STOREY),
  ladder(vec3(25.5, 0, -2.8), THREE_STOREYS, 'west'),

  tunnel([23, 25.5], [4, 6.5], TWO_STOREYS, 'north'),
  tunnel([32, 35], [-7, -6], TWO_STOREYS, 'north'),
  awning([28, 30], [-6, -3.5], ONE_STOREY, 'east'),
  awning([37, 39], [-2, 0.5], ONE_STOREY, 'east'),
  plank([23, 25.5], [-10, -8.8], TWO_STOREYS),
  plank([32, 35], [4, 5.2], TWO_STOREYS),

  dome(vec3(38, TWO_STOREYS, 3.2), 3.4),
  rug([18.5, 20.5], [6, 10], TWO_STOREYS),
  rug([27, 30.5], [-1.5, 0.5], THREE_STOREYS),
  rug([27, 30.5], [-10, -8], TWO_STOREYS),
  crate(vec3(17.7, ONE_STOREY, 3.4)),
  pot(vec3(31.2, THREE_STOREYS, -2.7)),
  pot(vec3(17.8, TWO_STOREYS, -11.2)),
  pot(vec3(18.5, TWO_STOREYS, -11.3), 0.6),
  sconce(vec3(32, 2.4, 0), 'east'),
  sconce(vec3(20, 2.4, -5), 'south'),
  bunting([32, 35], [1.9, 2.1], [3.9, 4.3], 'east'),
];
