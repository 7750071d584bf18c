import { vec3 } from 'hotfoot/math';
import { Frame } from '../../../game/layout/frame.ts';
import type { Piece } from '../../../game/layout/layout.ts';
import { DOME_OUTLINE, type Outline } from '../../../game/layout/solids.ts';
import type { Kit } from '../kit.ts';
import { DYES, mix, PALETTE } from '../palette.ts';
import { footprintOf } from './face.ts';

const DOME_SIDES = 24;
const FINIAL: Outline = [
  [0.5, 0],
  [0.25, 0.15],
  [1, 0.3],
  [0.25, 0.45],
  [0.6, 0.56],
  [0.15, 0.68],
  [0, 1],
];
const COLLAR: Outline = [
  [0.98, 0],
  [1.02, 0.07],
  [1.02, 0.07],
  [0.94, 0.09],
];
const POT: Outline = [
  [0.55, 0],
  [0.92, 0.3],
  [1, 0.52],
  [0.96, 0.6],
  [0.8, 0.74],
  [0.45, 0.87],
  [0.62, 1],
  [0.45, 1],
  [0, 0.9],
];
const BRAZIER: Outline = [
  [1, 0],
  [0.45, 0.08],
  [0.3, 0.78],
  [1, 0.88],
  [1.15, 1],
  [1.15, 1],
  [0, 0.97],
];
const CRESSET: Outline = [
  [0, 0],
  [0.3, 0.7],
  [1, 1],
  [0, 1],
];

export function drawDome(kit: Kit, piece: Piece): void {
  const { foot, radius, height } = footprintOf(piece);
  const colour =
    radius > 2.8
      ? mix(PALETTE.gold, PALETTE.sunGlow, 0.3)
      : kit.pick([PALETTE.limewash, PALETTE.limewash, mix(DYES[0], PALETTE.midSky, 0.3)]);
  kit.plain.lathe(
    foot,
    radius,
    height,
    DOME_OUTLINE,
    DOME_OUTLINE.map(([, up]) => colour.scale(0.86 + 0.2 * up)),
    DOME_SIDES,
  );
  kit.plain.lathe(foot, radius, height, COLLAR, PALETTE.clay, DOME_SIDES);
  kit.plain.lathe(vec3(foot.x, foot.y + height * 0.96, foot.z), radius * 0.09, height * 0.36, FINIAL, PALETTE.gold, 6);
}

export function drawPillar(kit: Kit, piece: Piece): void {
  const { foot, radius, height } = footprintOf(piece);
  const cap = Math.min(0.25, (radius * 0.6) / height);
  const outline: Outline = [
    [1.04, 0],
    [1.04, cap],
    [1.04, cap],
    [0.92, cap * 1.3],
    [0.92, cap * 1.3],
    [0.86, 1 - cap * 1.6],
    [0.86, 1 - cap * 1.6],
    [1.04, 1 - cap * 0.7],
    [1.04, 1 - cap * 0.7],
    [1.04, 1],
    [1.04, 1],
    [0, 1],
  ];
  const pale = mix(PALETTE.stone, PALETTE.limewash, 0.55);
  const paint = outline.map(([out, up]) => (out < 1 && out > 0 ? PALETTE.stone : pale).scale(0.82 + 0.18 * up));
  kit.plain.lathe(foot, radius, height, outline, paint);
}

export function drawPot(kit: Kit, piece: Piece): void {
  const { foot, radius, height } = footprintOf(piece);
  const clay = mix(PALETTE.clay, PALETTE.stone, kit.random() * 0.6);
  const glaze = kit.pick([PALETTE.limewash, DYES[0], clay]);
  const paint = [clay.scale(0.6), clay, clay, glaze, clay, clay.scale(0.8), clay, clay, PALETTE.recess];
  kit.plain.lathe(foot, radius, height, POT, paint, 10);
}

export function drawTorch(kit: Kit, piece: Piece): void {
  const { foot, radius, height } = footprintOf(piece);
  kit.plain.lathe(foot, radius, height, BRAZIER, PALETTE.darkWood, 8);
  kit.flames.push(vec3(foot.x, foot.y + height, foot.z));
}

export function drawSconce(kit: Kit, piece: Piece): void {
  const frame = new Frame(piece, piece.facing);
  const { width, height, depth } = frame;
  kit.plain.box(frame.extent([width * 0.3, width * 0.7], [height * 0.3, height * 0.4], [0, depth]), PALETTE.recess);
  kit.plain.lathe(frame.point(width / 2, 0, depth), width * 0.7, height, CRESSET, PALETTE.darkWood, 6);
  kit.flames.push(frame.point(width / 2, height, depth));
}
