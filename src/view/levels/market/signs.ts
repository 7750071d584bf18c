import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { vec3 } from 'hotfoot/math';
import type { Range } from '../../../game/layout/layout.ts';
import type { Awareness } from '../../../game/levels/market/guard.ts';
import { Batch } from '../../scenery/batch.ts';

type Point = readonly [x: number, y: number];
/** A line through points, or with one point a dot. */
type Stroke = readonly Point[];

export const AWARENESS_COLOURS: Readonly<Record<Awareness, Color3>> = {
  calm: Color3.FromHexString('#3df0a8'),
  suspicious: Color3.FromHexString('#ffe03a'),
  chasing: Color3.FromHexString('#ff3526'),
  searching: Color3.FromHexString('#ff8c1a'),
};

const ARC_STEPS = 12;
const ROUND_END_SIDES = 10;
const PEN = { ink: 0.055, outline: 0.095 };
const OUTLINE_COLOUR = new Color3(0.06, 0.05, 0.12);

function arc([x, y]: Point, radius: number, [from, to]: Range): Point[] {
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / ARC_STEPS) * Math.PI) / 180;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

const dot = (x: number, y: number): Stroke => [[x, y]];
const line = (...points: Point[]): Stroke => points;

/** Three dots, a question mark, an exclamation mark and a magnifying glass: each can be told without its colour. */
const STROKES: Readonly<Record<Awareness, readonly Stroke[]>> = {
  calm: [dot(-0.2, 0), dot(0, 0), dot(0.2, 0)],
  suspicious: [line(...arc([0, 0.48], 0.15, [170, -60]), [0, 0.28], [0, 0.21]), dot(0, 0)],
  chasing: [line([-0.03, 0.66], [0, 0.22], [0.03, 0.66]), dot(0, 0)],
  searching: [arc([-0.06, 0.38], 0.19, [0, 360]), line([0.08, 0.22], [0.24, 0])],
};

/** The sign over a guard's head, in the XY plane and facing +Z, for the unlit material. */
export function signOf(awareness: Awareness): Batch {
  const batch = new Batch();
  for (const stroke of STROKES[awareness]) {
    addStroke(batch, stroke, PEN.outline, 0, OUTLINE_COLOUR);
    addStroke(batch, stroke, PEN.ink, 0.03, AWARENESS_COLOURS[awareness]);
  }
  return batch;
}

function addStroke(batch: Batch, stroke: Stroke, radius: number, z: number, colour: Color3): void {
  stroke.forEach(([x, y], index) => {
    const around = (centre: Point, angle: number): Point => [
      centre[0] + radius * Math.cos(angle),
      centre[1] + radius * Math.sin(angle),
    ];
    const next = stroke[index + 1] ?? [x, y];
    const aside = Math.atan2(next[1] - y, next[0] - x) + Math.PI / 2;
    // Half a round at each end makes one convex shape.
    const corners = [stroke[index], next].flatMap((end, half) =>
      Array.from({ length: ROUND_END_SIDES / 2 + 1 }, (_, side) =>
        around(end, aside + Math.PI * (half + (2 * side) / ROUND_END_SIDES)),
      ),
    );
    batch.polygon(
      corners.map((corner) => vec3(...corner, z)),
      colour,
    );
  });
}
