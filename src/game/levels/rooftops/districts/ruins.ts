import { vec3 } from 'hotfoot/math';
import type { Piece } from '../../../layout/layout.ts';
import { arch, masonry, palm, parapet, pillar, pot, ramp, rug, torch, tunnel } from '../../../layout/pieces.ts';
import { ONE_STOREY, TWO_STOREYS } from './storeys.ts';

/** A fallen temple. Its relic is on the last tower, at the end of a line of broken columns that climb to it. */
export const RUINS: Piece[] = [
  masonry([-23, -17], [-24, -17], ONE_STOREY),
  ramp([-29, -23], [-20, -17], ONE_STOREY, 'east'),
  pillar(vec3(-25.2, 0, -25), 2.9, 1.3),
  pillar(vec3(-27.8, 0, -26.8), 3.5, 1.3),
  pillar(vec3(-30.2, 0, -28.8), 4.1, 1.3),
  masonry([-38, -32], [-36, -30], TWO_STOREYS),
  torch(vec3(-37.3, TWO_STOREYS, -35.3), 1.2),
  pillar(vec3(-32.7, TWO_STOREYS, -35.3), 1.1),

  masonry([-32, -27], [-36, -34.5], TWO_STOREYS),
  tunnel([-27, -23], [-36, -34.5], TWO_STOREYS, 'north'),
  masonry([-23, -17], [-41, -33], TWO_STOREYS),
  parapet([-21.4, -21], [-41, -33], TWO_STOREYS),
  rug([-20.5, -17.3], [-35.8, -34.6], TWO_STOREYS),
  masonry([-21, -17], [-33, -29], ONE_STOREY),
  masonry([-38, -36.5], [-30, -27], ONE_STOREY),
  masonry([-38, -36.5], [-27, -25], 1.2),
  masonry([-41, -36], [-21, -19.5], 1.8),
  arch([-36, -31.5], [-21, -19.5], 4.2, 'north'),
  masonry([-31.5, -30.5], [-21, -19.5], 2),
  masonry([-31, -28], [-41, -39.5], 1.2),
  pillar(vec3(-33, 0, -25), 1.1, 1.2),
  pillar(vec3(-24.5, 0, -31), 0.8, 1.2),
  pillar(vec3(-35.3, 0, -27.6), 2.2, 1.2),
  pillar(vec3(-20, ONE_STOREY, -23.2), 1.5),
  pillar(vec3(-22.2, ONE_STOREY, -23.2), 0.7),
  masonry([-28.5, -26.5], [-23.2, -22.2], 0.7),
  masonry([-31.5, -30.3], [-34, -32.4], 0.9),
  palm(vec3(-42, 0, -24.5), 9),
  pot(vec3(-17.8, ONE_STOREY, -17.8)),
];
