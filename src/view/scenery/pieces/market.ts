import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { type Vec3, vec3 } from 'hotfoot/math';
import { around, Frame, middle } from '../../../game/layout/frame.ts';
import type { Piece, Range } from '../../../game/layout/layout.ts';
import type { Outline } from '../../../game/layout/solids.ts';
import { type Batch, levelCorners } from '../batch.ts';
import type { Kit } from '../kit.ts';
import { DYES, mix, PALETTE } from '../palette.ts';
import { divide, Face, facesOf } from './face.ts';

const STRIPE = 0.5;
const BOARD = 0.1;
const CREAM = DYES[2];
const VALANCE = 0.32;
/** The heights of a stall's shelves, from the front to the back. */
const SHELVES = [0.8, 1.1, 1.4];
const WARE_SPACING = 0.55;
const WARE_SIDES = 7;
const SPICES = ['#d8431f', '#f2a81d', '#8fae3a', '#b0305c', '#f07a22', '#3f8fb8'].map(Color3.FromHexString);
const HEAP: Outline = [
  [0.65, 0],
  [1, 0.35],
  [0.9, 0.35],
  [0, 1],
];
const JAR: Outline = [
  [0.5, 0],
  [1, 0.45],
  [0.4, 0.85],
  [0.55, 1],
];

const LANTERN_SPACING = 1.5;
const LANTERN = { radius: 0.19, height: 0.44, sides: 6 };
const LANTERN_OUTLINE: Outline = [
  [0, 0],
  [0.6, 0.1],
  [1, 0.42],
  [0.85, 0.7],
  [0.3, 0.92],
  [0, 1],
];
const LANTERN_COLOURS = ['#ffb347', '#ff6a3d', '#ffd77a', '#ff8f3a', '#ff5f7a'].map(Color3.FromHexString);
/** The lanterns of a string are close together, so each gives little light. */
const LANTERN_POWER = 0.36;

/** A lantern that hangs from `hook`, for the unlit material. */
export function addLantern(batch: Batch, hook: Vec3, colour: Color3): Vec3 {
  const { radius, height, sides } = LANTERN;
  const paint = [colour.scale(0.4), colour, mix(colour, PALETTE.sunDisc, 0.7), colour, colour.scale(0.3), colour];
  batch.lathe(vec3(hook.x, hook.y - height, hook.z), radius, height, LANTERN_OUTLINE, paint, sides);
  return vec3(hook.x, hook.y - height / 2, hook.z);
}

export function drawLanterns(kit: Kit, piece: Piece): void {
  const frame = new Frame(piece, piece.facing);
  const cordAt = (ahead: number, raised = 0): Vec3 =>
    frame.point(frame.width / 2, frame.height * (0.4 + 0.6 * ((2 * ahead) / frame.depth - 1) ** 2) + raised, ahead);
  for (const [from, to] of divide([0, frame.depth], STRIPE)) {
    kit.plain.sheet([cordAt(from), cordAt(to), cordAt(to, 0.03), cordAt(from, 0.03)], PALETTE.darkWood);
  }
  for (const bay of divide([0, frame.depth], LANTERN_SPACING)) {
    const colour = kit.pick(LANTERN_COLOURS);
    kit.lamps.push({ position: addLantern(kit.lit, cordAt(middle(bay)), colour), colour, power: LANTERN_POWER });
  }
  // An end with no wall to hang from gets a pole.
  for (const ahead of [-BOARD, frame.depth + BOARD]) {
    const end = cordAt(ahead);
    if (kit.space.contains(end)) continue;
    const y: Range = [kit.space.floorUnder(end), end.y + BOARD];
    kit.plain.box({ x: around(end.x, BOARD), y, z: around(end.z, BOARD) }, PALETTE.darkWood);
  }
}

export function drawStall(kit: Kit, piece: Piece): void {
  const frame = new Face(piece, piece.facing);
  const { width, height, depth } = frame;
  const dye = kit.pick([DYES[0], DYES[1], DYES[3], PALETTE.clay, PALETTE.darkLeaf]);
  const below: Range = [0, height - BOARD];
  kit.plain.box(frame.extent([BOARD, width - BOARD], below, [0, BOARD]), dye.scale(0.8));
  for (const across of [0, width - BOARD]) {
    kit.plain.box(frame.extent([across, across + BOARD], below, [0, depth - BOARD]), dye);
    kit.plain.box(frame.extent([across, across + BOARD], below, [depth - BOARD, depth]), PALETTE.darkWood);
  }
  divide([0, width], STRIPE).forEach((stripe, index) => {
    const strip = frame.extent(stripe, [height - BOARD, height], [0, depth]);
    const colour = index % 2 ? CREAM : dye;
    kit.plain.sheet(levelCorners(strip, height), colour);
    const [left, right] = stripe;
    const hem = height - VALANCE;
    const scallop = [
      frame.at(left, hem, 0.02),
      frame.at(middle(stripe), hem - BOARD, 0.02),
      frame.at(right, hem, 0.02),
    ];
    kit.plain.sheet([...scallop, frame.at(right, height, 0.02), frame.at(left, height, 0.02)], colour);
  });
  for (const face of facesOf(piece)) {
    kit.plain.box(face.ledge([0, face.width], [height - BOARD, height + 0.01], 0.04), PALETTE.climb);
  }
  drawWares(kit, frame);
  const colour = kit.pick(LANTERN_COLOURS);
  const position = addLantern(kit.lit, frame.at(width / 2, height - VALANCE / 2, 0.22), colour);
  kit.lamps.push({ position, colour, power: 1.5 * LANTERN_POWER });
}

function drawWares(kit: Kit, frame: Frame): void {
  const inside: Range = [BOARD, frame.width - BOARD];
  const sellsJars = kit.random() < 0.35;
  divide([BOARD, frame.depth], frame.depth / SHELVES.length)
    .reverse()
    .forEach((ahead, tier) => {
      divide(inside, WARE_SPACING).forEach((bay, index) => {
        const wood = PALETTE.wood.scale(index % 2 ? 0.8 : 0.68);
        kit.plain.box(frame.extent(bay, [0, SHELVES[tier]], ahead), wood);
        const foot = frame.point(middle(bay), SHELVES[tier], middle(ahead));
        const colour = kit.pick(SPICES);
        if (sellsJars) kit.plain.lathe(foot, 0.17, 0.3 + 0.2 * kit.random(), JAR, [colour, colour, CREAM], WARE_SIDES);
        else kit.plain.lathe(foot, 0.23, 0.36, HEAP, [PALETTE.darkWood, PALETTE.wood, colour, colour], WARE_SIDES);
      });
    });
}
