import type { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { distanceAcross, type Vec3, vec3 } from 'hotfoot/math';
import { around, middle, span } from '../../../game/layout/frame.ts';
import type { Piece, Range } from '../../../game/layout/layout.ts';
import { portalOf, SLIDE_GAP } from '../../../game/layout/solids.ts';
import type { Kit } from '../kit.ts';
import { DYES, mix, PALETTE } from '../palette.ts';
import { drawCornice, FLAGSTONES, plasterOf, STONE } from './blocks.ts';
import { divide, type Face, type FacePoint, facesOf, mouthsOf } from './face.ts';
import { markSlide } from './markings.ts';

const STOREY = 2.4;
const BAY = 2.4;
const RAFTER_SPACING = 0.9;
const DOOR = { width: 1.1, height: 1.95 };
const WINDOW = { width: 0.62, height: 1, sill: 0.85 };
/** After dark, this share of the windows is lit. */
const LIT_SHARE = 0.5;
const SHUTTER_COLOURS = [DYES[0], PALETTE.darkWood, DYES[0], PALETTE.wood];

/** One storey of one bay of a wall. */
interface Panel {
  face: Face;
  centre: number;
  foot: number;
  wall: Color3;
  woodwork: Color3;
}

/** An opening with a pointed head. */
function lancet(centre: number, [bottom, top]: Range, width: number): FacePoint[] {
  const half = width / 2;
  return [
    [centre - half, bottom],
    [centre + half, bottom],
    [centre + half, top - half * 1.15],
    [centre + half * 0.68, top - half * 0.45],
    [centre, top],
    [centre - half * 0.68, top - half * 0.45],
    [centre - half, top - half * 1.15],
  ];
}

function drawSurround(kit: Kit, { face, centre, wall }: Panel, [bottom, top]: Range, width: number): void {
  const outline = lancet(centre, [bottom, top + 0.14], width + 0.24);
  kit.plain.polygon(face.shape(outline, 0.015), mix(wall, PALETTE.limewash, 0.75));
}

function drawDoor(kit: Kit, panel: Panel): void {
  const { face, centre, foot, woodwork } = panel;
  const up: Range = [foot, foot + DOOR.height];
  drawSurround(kit, panel, up, DOOR.width);
  const [lit, shaded] = [woodwork, woodwork.scale(0.6)];
  kit.plain.polygon(face.shape(lancet(centre, up, DOOR.width), 0.03), [lit, lit, lit, shaded, shaded, shaded, lit]);
  kit.plain.polygon(face.rectangle(around(centre, 0.03), up, 0.04), PALETTE.recess);
  for (const strap of [0.4, 1.2]) {
    kit.plain.polygon(face.rectangle(around(centre, DOOR.width), around(foot + strap, 0.06), 0.045), PALETTE.recess);
  }
}

function drawPane(kit: Kit, corners: readonly Vec3[]): void {
  if (!kit.isDark || kit.random() > LIT_SHARE) {
    kit.plain.polygon(corners, PALETTE.recess);
    return;
  }
  const glow = mix(PALETTE.flame, PALETTE.lamplight, kit.random());
  kit.lit.polygon(
    corners,
    corners.map(({ y }) => glow.scale(y === corners[0].y ? 1 : 0.7)),
  );
}

function drawWindow(kit: Kit, panel: Panel): void {
  const { face, centre, foot, wall, woodwork } = panel;
  const sill = foot + WINDOW.sill;
  const up: Range = [sill, sill + WINDOW.height];
  const style = kit.random();
  if (style < 0.3) {
    const shut: Range = [sill, sill + WINDOW.height * 0.8];
    drawPane(kit, face.rectangle(around(centre, WINDOW.width), shut, 0.03));
    for (const side of [-1, 1]) {
      kit.plain.polygon(face.rectangle(around(centre + side * 0.48, 0.32), shut, 0.04), woodwork);
    }
    kit.plain.box(face.ledge(around(centre, 1.1), [shut[1], shut[1] + 0.1], 0.09), PALETTE.darkWood);
  } else {
    drawSurround(kit, panel, up, WINDOW.width);
    drawPane(kit, face.shape(lancet(centre, up, WINDOW.width), 0.03));
    kit.plain.polygon(face.rectangle(around(centre, 0.05), up, 0.04), PALETTE.wood);
    kit.plain.polygon(face.rectangle(around(centre, WINDOW.width), around(sill + 0.55, 0.05), 0.04), PALETTE.wood);
  }
  kit.plain.box(face.ledge(around(centre, 0.95), [sill - 0.08, sill], 0.1), mix(wall, PALETTE.limewash, 0.5));
}

/** A rug hung out to air. */
function drawHanging(kit: Kit, { face, centre, foot }: Panel): void {
  const [field, border] = [kit.pick([DYES[0], DYES[3]]), kit.pick([DYES[1], DYES[2]])];
  const up = foot + 1.1;
  kit.plain.polygon(face.rectangle(around(centre, 1.1), around(up, 1.6), 0.02), field);
  for (const edge of [-0.65, 0.65]) {
    kit.plain.polygon(face.rectangle(around(centre, 1.1), around(up + edge, 0.1), 0.035), border);
  }
  const diamond: FacePoint[] = [
    [centre, up - 0.42],
    [centre + 0.32, up],
    [centre, up + 0.42],
    [centre - 0.32, up],
  ];
  kit.plain.polygon(face.shape(diamond, 0.035), border);
  kit.plain.box(face.ledge(around(centre, 1.35), around(up + 0.82, 0.06), 0.07), PALETTE.darkWood);
}

/** Whether nothing stands against the panel or hangs on it. */
function isBare(kit: Kit, { face, centre, foot }: Panel): boolean {
  const isHidden = [-0.7, 0.7].some((aside) =>
    [0.3, 1.9].some((up) => kit.space.contains(face.at(centre + aside, foot + up, 0.3))),
  );
  const spot = face.at(centre, 0, 0);
  return !isHidden && !kit.fittings.some(({ x, z }) => distanceAcross(spot, vec3(middle(x), 0, middle(z))) < 1.1);
}

function drawPanel(kit: Kit, panel: Panel): void {
  if (!isBare(kit, panel)) return;
  const threshold = panel.face.at(panel.centre, panel.foot + 0.05, 0.4);
  const isAtFloor = threshold.y - kit.space.floorUnder(threshold) < 0.1;
  const roll = kit.random();
  if (isAtFloor && roll < 0.28) drawDoor(kit, panel);
  else if (roll < 0.68) drawWindow(kit, panel);
  else if (roll < 0.75) drawHanging(kit, panel);
}

/** The ends of the roof's beams, well above any head. */
function drawRafters(kit: Kit, face: Face): void {
  for (const bay of divide([0.3, face.width - 0.3], RAFTER_SPACING)) {
    const tip = face.at(middle(bay), face.height - 0.45, 0.35);
    if (kit.space.contains(tip) || tip.y - kit.space.floorUnder(tip) < STOREY) continue;
    kit.plain.box(face.ledge(around(middle(bay), 0.14), around(face.height - 0.36, 0.14), 0.32), PALETTE.darkWood);
  }
}

function drawFacades(kit: Kit, piece: Piece, wall: Color3, firstStorey: number): void {
  const woodwork = kit.pick(SHUTTER_COLOURS);
  for (const face of facesOf(piece)) {
    if (face.width < BAY * 0.75) continue;
    drawRafters(kit, face);
    for (let foot = firstStorey * STOREY; foot + STOREY <= face.height + 0.01; foot += STOREY) {
      for (const bay of divide([0, face.width], BAY)) {
        drawPanel(kit, { face, centre: middle(bay), foot, wall, woodwork });
      }
    }
  }
}

export function drawBuilding(kit: Kit, piece: Piece): void {
  const plaster = plasterOf(kit);
  const roof = mix(PALETTE.roof, plaster.colour, 0.45);
  kit.block(piece, plaster, { grain: 'paving', colour: roof });
  drawCornice(kit, piece, plaster);
  drawFacades(kit, piece, plaster.colour, 0);
}

export function drawTunnel(kit: Kit, piece: Piece): void {
  for (const part of portalOf(piece, SLIDE_GAP)) kit.block(part, STONE, FLAGSTONES);
  drawCornice(kit, piece, STONE);
  const holdsRooms = Math.min(span(piece.x), span(piece.z)) >= BAY;
  if (holdsRooms) drawFacades(kit, piece, STONE.colour, 1);
  for (const mouth of mouthsOf(piece, piece.facing)) markSlide(kit, mouth, [0.2, mouth.width - 0.2]);
}
