import { around, Frame, span } from '../../../game/layout/frame.ts';
import type { Piece } from '../../../game/layout/layout.ts';
import { band, type Kit } from '../kit.ts';
import { mix, PALETTE } from '../palette.ts';
import { divide, facesOf } from './face.ts';
import { markClimbs } from './markings.ts';

const BOARD = 0.3;
/** Rungs lie at whole multiples of this height in the world, where the climbing clip puts hands and feet. */
const RUNG_SPACING = 0.3;
const RAIL = 0.09;

/** Boards laid across the longer side. */
export function drawBeam(kit: Kit, piece: Piece): void {
  const frame = new Frame(piece, span(piece.x) > span(piece.z) ? 'east' : 'south');
  const { width, height, depth } = frame;
  kit.plain.box(band(piece, [piece.y[0], piece.y[1] - 0.02], -0.03), PALETTE.darkWood);
  for (const [start, end] of divide([0, depth], BOARD)) {
    const board = frame.extent([0, width], [Math.min(0.12, height / 2), height], [start + 0.012, end - 0.012]);
    kit.plain.box(board, PALETTE.wood.scale(0.9 + 0.3 * kit.random()));
  }
}

export function drawCrate(kit: Kit, piece: Piece): void {
  const wood = mix(PALETTE.wood, PALETTE.sand, 0.15 + 0.25 * kit.random());
  const batten = wood.scale(0.72);
  const [bottom, top] = piece.y;
  const edge = span(piece.x) * 0.11;
  kit.plain.box(band(piece, [top - edge, top - 0.004], 0.012), batten);
  kit.plain.box(band(piece, [bottom, bottom + edge], 0.012), batten);
  kit.plain.box(band(piece, [top - edge, top + 0.004], -edge), wood);
  for (const face of facesOf(piece)) {
    const { width, height } = face;
    for (const board of divide([0, height], BOARD * 0.8)) {
      kit.plain.polygon(face.rectangle([0, width], board, -0.005), [wood.scale(0.8), wood.scale(0.8), wood, wood]);
    }
    kit.plain.polygon(face.rectangle([0, edge], [0, height], 0.004), batten);
    kit.plain.polygon(face.rectangle([width - edge, width], [0, height], 0.004), batten);
    const brace = face.shape(
      [
        [0, 0],
        [edge * 1.4, 0],
        [width, height],
        [width - edge * 1.4, height],
      ],
      0.004,
    );
    kit.plain.polygon(brace, batten);
  }
  markClimbs(kit, piece);
}

/** Its rungs wear the colour of everything else that can be climbed. */
export function drawLadder(kit: Kit, piece: Piece): void {
  const frame = new Frame(piece, piece.facing);
  const { width, height, depth } = frame;
  for (const rail of [RAIL / 2, width - RAIL / 2]) {
    kit.plain.box(frame.extent(around(rail, RAIL), [0, height + 0.03], [0, depth + 0.02]), PALETTE.darkWood);
  }
  for (let rung = RUNG_SPACING - (piece.y[0] % RUNG_SPACING); rung < height - RAIL; rung += RUNG_SPACING) {
    kit.plain.box(frame.extent([RAIL, width - RAIL], around(rung, 0.07), [depth / 3, depth]), PALETTE.climb);
  }
}
