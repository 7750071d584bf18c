import { type Vec3, vec3 } from 'hotfoot/math';
import { around, Frame, middle, span } from '../../../game/layout/frame.ts';
import type { Piece } from '../../../game/layout/layout.ts';
import { awningOf, SLIDE_GAP } from '../../../game/layout/solids.ts';
import { levelCorners } from '../batch.ts';
import { band, type Kit } from '../kit.ts';
import { DYES, PALETTE } from '../palette.ts';
import { divide, facesOf } from './face.ts';
import { markSlide } from './markings.ts';

const STRIPE = 0.5;
const FLAG = 0.45;
const CREAM = DYES[2];

export function drawAwning(kit: Kit, piece: Piece): void {
  const [canopy, ...legs] = awningOf(piece);
  const dye = kit.pick([DYES[0], DYES[1], DYES[3]]);
  for (const leg of legs) kit.plain.box(band(leg, [piece.y[0], piece.y[1] + 0.03], 0.02), PALETTE.darkWood);
  kit.plain.polygon(levelCorners(canopy, canopy.y[0]).reverse(), PALETTE.darkWood);
  const frame = new Frame(canopy, piece.facing);
  divide([0, frame.width], STRIPE).forEach((stripe, index) => {
    const strip = frame.extent(stripe, [0, frame.height], [0, frame.depth]);
    kit.plain.polygon(levelCorners(strip, canopy.y[1]), index % 2 ? CREAM : dye);
  });
  for (const face of facesOf(piece)) {
    divide([0, face.width], STRIPE / 2).forEach((fold, index) => {
      const [near, far] = index % 2 ? [dye, dye.scale(0.78)] : [dye.scale(0.78), dye];
      kit.plain.polygon(face.rectangle(fold, [SLIDE_GAP, face.height], 0), [near, far, dye, dye]);
    });
    markSlide(kit, face, [0.1, face.width - 0.1]);
    kit.plain.box(face.ledge([0, face.width], [face.height - 0.1, face.height + 0.01], 0.03), PALETTE.wood);
  }
}

export function drawRug(kit: Kit, piece: Piece): void {
  const [field, border] = kit.pick([
    [DYES[0], DYES[1]],
    [DYES[3], CREAM],
    [DYES[0], CREAM],
    [PALETTE.clay, CREAM],
  ]);
  const floor = piece.y[1] + 0.012;
  const layer = 0.006;
  [field, border, field].forEach((colour, ring) => {
    kit.plain.polygon(levelCorners(band(piece, piece.y, -0.13 * ring), floor + ring * layer), colour);
  });
  const frame = new Frame(
    { ...piece, y: around(floor + 3 * layer, 0) },
    span(piece.x) > span(piece.z) ? 'east' : 'south',
  );
  const [centre, half] = [frame.width / 2, frame.width * 0.22];
  for (const motif of divide([0.4, frame.depth - 0.4], frame.width / 2)) {
    const diamond = [
      frame.point(centre, 0, motif[0]),
      frame.point(centre - half, 0, middle(motif)),
      frame.point(centre, 0, motif[1]),
      frame.point(centre + half, 0, middle(motif)),
    ];
    kit.plain.polygon(diamond, border);
  }
}

export function drawBunting(kit: Kit, piece: Piece): void {
  const frame = new Frame(piece, piece.facing);
  const cordAt = (ahead: number): Vec3 =>
    frame.point(frame.width / 2, frame.height * ((2 * ahead) / frame.depth - 1) ** 2, ahead);
  const lowered = ({ x, y, z }: Vec3, metres: number): Vec3 => vec3(x, y - metres, z);
  divide([0, frame.depth], FLAG).forEach((flag, index) => {
    const [start, end] = flag.map(cordAt);
    kit.plain.sheet([start, end, lowered(end, -0.025), lowered(start, -0.025)], PALETTE.darkWood);
    const flutter = (kit.random() - 0.5) * 0.25;
    const tip = lowered(cordAt(middle(flag)), FLAG);
    const corners = [cordAt(flag[0] + 0.04), cordAt(flag[1] - 0.04), vec3(tip.x + flutter, tip.y, tip.z + flutter)];
    kit.plain.sheet(corners, DYES[index % DYES.length]);
  });
}
