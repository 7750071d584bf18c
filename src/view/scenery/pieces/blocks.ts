import { vec3 } from 'hotfoot/math';
import { around, Frame, middle, span } from '../../../game/layout/frame.ts';
import type { Extent, Piece } from '../../../game/layout/layout.ts';
import { archCurveOf, archPortalOf, stepsOf } from '../../../game/layout/solids.ts';
import { band, type Finish, type Kit } from '../kit.ts';
import { mix, PALETTE, PLASTERS } from '../palette.ts';
import { divide, facesOf, mouthsOf } from './face.ts';
import { markClimbs } from './markings.ts';

export const STONE: Finish = { grain: 'blocks', colour: PALETTE.stone };
export const FLAGSTONES: Finish = { grain: 'paving', colour: PALETTE.roof };
const PAVED: Finish = { grain: 'paving', colour: PALETTE.paving };
const FLOORS: Readonly<Record<string, Finish>> = {
  paving: PAVED,
  sand: { grain: 'sand', colour: PALETTE.sand },
  rubble: { grain: 'rubble', colour: PALETTE.rubble },
  quicksand: { grain: 'sand', colour: PALETTE.quicksand },
};
const PEBBLES_PER_SQUARE_METRE = 0.7;
const MERLON = 1.1;
const FRIEZE = 0.55;
const LOWEST_FRIEZE = 3.8;

/** Loose stones, low enough to run over. */
function scatterPebbles(kit: Kit, { x, y, z }: Extent): void {
  const outline = [
    [1, 0],
    [0.65, 0.8],
    [0, 1],
  ] as const;
  for (let pebble = 0; pebble < span(x) * span(z) * PEBBLES_PER_SQUARE_METRE; pebble++) {
    const foot = vec3(x[0] + kit.random() * span(x), y[1], z[0] + kit.random() * span(z));
    const size = 0.08 + 0.2 * kit.random() ** 2;
    kit.plain.lathe(foot, size, size * 0.65, outline, mix(PALETTE.rubble, PALETTE.stone, kit.random()), 5);
  }
}

export function drawGround(kit: Kit, piece: Piece): void {
  kit.floor(piece, FLOORS[piece.surface?.name ?? 'paving'] ?? PAVED);
  // Sides that reached the top would show as hairlines between patches.
  kit.sides({ ...piece, y: [piece.y[0], piece.y[1] - 0.02] }, STONE);
  if (piece.surface?.name === 'rubble') scatterPebbles(kit, piece);
}

/** A pale rim around the top, flush with it, and the marking where it can be climbed. */
export function drawCornice(kit: Kit, extent: Extent, { colour }: Finish): void {
  const pale = mix(colour, PALETTE.limewash, 0.6);
  // Rims of neighbours overlap, and would flicker if they were exactly level.
  const top = extent.y[1] + 0.004 + 0.012 * kit.random();
  const rim = band(extent, [top - Math.min(0.18, span(extent.y)), top], 0.03 + 0.03 * kit.random());
  for (const face of facesOf(rim)) {
    const { width, height } = face;
    const inset = Math.min(0.3, face.depth / 2, width / 2);
    kit.plain.polygon(face.rectangle([0, width], [0, height], 0), pale);
    const lid = [
      face.at(0, height, 0),
      face.at(width, height, 0),
      face.at(width - inset, height, -inset),
      face.at(inset, height, -inset),
    ];
    kit.plain.polygon(lid, pale);
  }
  markClimbs(kit, extent);
}

export function plasterOf(kit: Kit): Finish {
  return { grain: 'plaster', colour: kit.pick(PLASTERS) };
}

export function drawWall(kit: Kit, piece: Piece): void {
  const plaster = plasterOf(kit);
  kit.block(piece, plaster, { ...plaster, grain: 'plain' });
  drawCornice(kit, piece, plaster);
}

/** A band of lozenges under the cornice, which breaks up a tall blank wall. */
function drawFrieze(kit: Kit, extent: Extent): void {
  for (const face of facesOf(extent)) {
    const up = face.height - 0.85;
    if (kit.space.contains(face.at(face.width / 2, up, 0.1))) continue;
    kit.plain.polygon(face.rectangle([0, face.width], around(up, FRIEZE), 0.015), mix(PALETTE.rock, PALETTE.wood, 0.7));
    for (const bay of divide([0, face.width], 1.5 * FRIEZE)) {
      const [across, half] = [middle(bay), 0.36 * FRIEZE];
      const lozenge = face.shape(
        [
          [across, up - half],
          [across + half, up],
          [across, up + half],
          [across - half, up],
        ],
        0.03,
      );
      kit.plain.polygon(lozenge, PALETTE.paving);
    }
  }
}

export function drawMasonry(kit: Kit, piece: Piece): void {
  const stone = { ...STONE, colour: mix(PALETTE.stone, PALETTE.rock, 0.3 * kit.random()) };
  kit.block(piece, stone, FLAGSTONES);
  drawCornice(kit, piece, stone);
  if (piece.y[0] >= 0 && span(piece.y) > LOWEST_FRIEZE) drawFrieze(kit, piece);
}

export function drawRampart(kit: Kit, piece: Piece): void {
  const walk = piece.y[1] - MERLON * 0.7;
  const body = { ...piece, y: [piece.y[0], walk] as const };
  kit.block(body, STONE);
  kit.plain.box(band(body, [walk - 0.7, walk - 0.5], 0.06), mix(PALETTE.stone, PALETTE.limewash, 0.5));
  for (const face of facesOf(body)) {
    if (face.width < 2 * MERLON) continue;
    for (const bay of divide([0, face.width], 2 * MERLON)) {
      const across = [middle(bay) - MERLON * 0.6, middle(bay) + MERLON * 0.6] as const;
      const merlon = face.extent(across, [face.height, span(piece.y)], [face.depth - 0.45, face.depth]);
      kit.batches.blocks.box(merlon, PALETTE.stone);
    }
  }
}

export function drawStairs(kit: Kit, piece: Piece): void {
  const tread = mix(PALETTE.stone, PALETTE.limewash, 0.45);
  for (const step of stepsOf(piece)) {
    const top = step.y[1];
    kit.batches.blocks.box({ ...step, y: [step.y[0], top - 0.06] }, PALETTE.stone.scale(0.8));
    kit.plain.box(band(step, [top - 0.06, top], 0.025), tread.scale(0.95 + 0.08 * kit.random()));
  }
}

export function drawRamp(kit: Kit, piece: Piece): void {
  const frame = new Frame(piece, piece.facing);
  const { width, height, depth } = frame;
  const [left, right] = [0, width].map((across) => ({
    toe: frame.point(across, 0, 0),
    heel: frame.point(across, 0, depth),
    crest: frame.point(across, height, depth),
  }));
  const { grain, colour } = FLOORS[piece.surface?.name ?? 'paving'] ?? PAVED;
  kit.batches[grain].polygon([right.toe, left.toe, left.crest, right.crest], colour);
  kit.batches.blocks.polygon([left.toe, left.heel, left.crest], PALETTE.stone);
  kit.batches.blocks.polygon([right.heel, right.toe, right.crest], PALETTE.stone);
  kit.batches.blocks.polygon([left.heel, right.heel, right.crest, left.crest], PALETTE.stone);
}

export function drawArch(kit: Kit, piece: Piece): void {
  const plaster = plasterOf(kit);
  const batch = kit.batches.plaster;
  const [lintel, ...jambs] = archPortalOf(piece);
  for (const part of [lintel, ...jambs]) kit.block(part, plaster);
  drawCornice(kit, piece, plaster);
  const curve = archCurveOf(piece);
  const crown = lintel.y[0] - piece.y[0];
  const spring = curve[0][1];
  for (const mouth of mouthsOf(piece, piece.facing)) {
    const outwards = ([across, up]: readonly [number, number]): [number, number] => {
      const [dx, dy] = [across - mouth.width / 2, up - spring];
      const stretch = 0.3 / Math.hypot(dx, dy);
      return [across + dx * stretch, up + dy * stretch];
    };
    curve.slice(1).forEach((end, index) => {
      const start = curve[index];
      const spandrel = mouth.shape([start, end, [end[0], crown + 0.01], [start[0], crown + 0.01]], 0.005);
      batch.polygon(spandrel, plaster.colour);
      const voussoir = mouth.shape([start, end, outwards(end), outwards(start)], 0.03);
      kit.plain.polygon(voussoir, index % 2 ? PALETTE.limewash : PALETTE.clay);
      const soffit = [...mouth.shape([end, start], 0.03), ...mouth.shape([start, end], -mouth.depth / 2)];
      batch.polygon(soffit, plaster.colour.scale(0.85));
    });
  }
}
