import { vec3 } from 'hotfoot/math';
import type { Piece } from '../../../layout/layout.ts';
import {
  arch,
  building,
  crate,
  dome,
  masonry,
  palm,
  pillar,
  pot,
  rug,
  stairs,
  torch,
  wallTrack,
} from '../../../layout/pieces.ts';
import { ONE_STOREY, TWO_STOREYS } from './storeys.ts';

const HALL = 11;
const MINARET = 16.5;
const GATEWAY = 4.2;
const GATEHOUSE = 9;

function minaret(x: number): Piece[] {
  return [pillar(vec3(x, 0, -38), MINARET, 2.2), dome(vec3(x, MINARET, -38), 2.3, 2.6)];
}

/** The quick way from the ruins: along a gatehouse over the street, to a wing that joins the terrace. */
const WAY_FROM_RUINS: Piece[] = [
  arch([-17, -12], [-37.4, -36], GATEWAY, 'north'),
  masonry([-12, -10], [-37.4, -36], GATEWAY),
  masonry([-17, -10], [-37.4, -36], [GATEWAY, GATEHOUSE]),
  wallTrack(vec3(-13.6, TWO_STOREYS, -36), 6.6, 'south'),
  wallTrack(vec3(-17, TWO_STOREYS, -36.7), 1.3, 'west'),
  masonry([-11, -7], [-36, -32], TWO_STOREYS),
  masonry([-11, -7], [-32, -29.5], [ONE_STOREY, TWO_STOREYS]),
  rug([-10.7, -8], [-35.8, -34.6], TWO_STOREYS),
];

/** The golden dome that the player steers by, with the exit on the terrace before it. */
export const PALACE: Piece[] = [
  ...WAY_FROM_RUINS,

  masonry([-12, 12], [-32, -21], ONE_STOREY),
  stairs([-3, 3], [-21, -17], ONE_STOREY, 'north'),
  masonry([-7, 7], [-32, -26], [ONE_STOREY, TWO_STOREYS]),
  stairs([-2, 2], [-26, -22.5], [ONE_STOREY, TWO_STOREYS], 'north'),
  building([-7, 7], [-41, -32], HALL),
  arch([-3.6, 3.6], [-32, -31], [TWO_STOREYS, HALL + 1], 'north'),
  dome(vec3(0, HALL, -36.5), 9, 7.5),
  ...minaret(-8.1),
  ...minaret(8.1),

  arch([-11.5, -7], [-28, -27], [ONE_STOREY, 6.6], 'north'),
  arch([7, 11.5], [-28, -27], [ONE_STOREY, 6.6], 'north'),
  torch(vec3(-3.6, ONE_STOREY, -21.6)),
  torch(vec3(3.6, ONE_STOREY, -21.6)),
  torch(vec3(-3, TWO_STOREYS, -26.6)),
  torch(vec3(3, TWO_STOREYS, -26.6)),
  pot(vec3(-6.2, TWO_STOREYS, -31.2), 1.2),
  pot(vec3(6.2, TWO_STOREYS, -31.2), 1.2),
  palm(vec3(-6, 0, -19), 9),
  palm(vec3(6, 0, -19), 9),
  crate(vec3(-10, 0, -20.4)),
];
