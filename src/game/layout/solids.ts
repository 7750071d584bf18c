import { type Vec3, vec3 } from 'hotfoot/math';
import { Frame, middle, span } from './frame.ts';
import type { Extent, Piece, PieceKind, Range } from './layout.ts';

/** A box, or the convex hull of some points. */
export type Solid = Extent | Vec3[];

/** A round thing's outline, as shares of its greatest radius and of its height. */
export type Outline = ReadonlyArray<readonly [radius: number, height: number]>;

/** The height of the gap under an awning or a tunnel. */
export const SLIDE_GAP = 1;
const AWNING_LEG = 0.12;
export const ROUND_SIDES = 12;
const JAMB = 0.4;
const HIGHEST_RISER = 0.25;
const ARCH_SEGMENTS = 4;

export const DOME_OUTLINE: Outline = [
  [0.94, 0],
  [1, 0.2],
  [0.97, 0.36],
  [0.85, 0.54],
  [0.64, 0.7],
  [0.36, 0.85],
  [0, 1],
];

const COLUMN_OUTLINE: Outline = [
  [1, 0],
  [1, 1],
];

const POT_OUTLINE: Outline = [
  [0.6, 0],
  [1, 0.55],
  [0.6, 1],
];

export function stepsOf(piece: Piece): Extent[] {
  const frame = new Frame(piece, piece.facing);
  const count = Math.ceil(frame.height / HIGHEST_RISER);
  const [rise, tread] = [frame.height / count, frame.depth / count];
  return Array.from({ length: count }, (_, step) =>
    frame.extent([0, frame.width], [0, (step + 1) * rise], [step * tread, (step + 1) * tread]),
  );
}

/** Two jambs and what they carry, around an opening of the given height. */
export function portalOf(piece: Piece, clearance: number): Extent[] {
  const frame = new Frame(piece, piece.facing);
  const through: Range = [0, frame.depth];
  return [
    frame.extent([0, frame.width], [clearance, frame.height], through),
    frame.extent([0, JAMB], [0, clearance], through),
    frame.extent([frame.width - JAMB, frame.width], [0, clearance], through),
  ];
}

/** The canopy, then the four legs. */
export function awningOf(piece: Piece): Extent[] {
  const frame = new Frame(piece, piece.facing);
  const ends = (length: number): Range[] => [
    [0, AWNING_LEG],
    [length - AWNING_LEG, length],
  ];
  const legs = ends(frame.width).flatMap((across) =>
    ends(frame.depth).map((ahead) => frame.extent(across, [0, SLIDE_GAP], ahead)),
  );
  return [frame.extent([0, frame.width], [SLIDE_GAP, frame.height], [0, frame.depth]), ...legs];
}

/** The curve of an arch's head, from jamb to jamb, in its frame. The crown is one jamb's width below the top. */
export function archCurveOf(piece: Piece): Array<[across: number, up: number]> {
  const { width, height } = new Frame(piece, piece.facing);
  const radius = width / 2 - JAMB;
  const rise = Math.min(radius, height / 3);
  return Array.from({ length: 2 * ARCH_SEGMENTS + 1 }, (_, index) => {
    const angle = (index / (2 * ARCH_SEGMENTS)) * Math.PI;
    return [width / 2 - radius * Math.cos(angle), height - JAMB - rise * (1 - Math.sin(angle))];
  });
}

export function archPortalOf(piece: Piece): Extent[] {
  return portalOf(piece, span(piece.y) - JAMB);
}

function archOf(piece: Piece): Solid[] {
  const frame = new Frame(piece, piece.facing);
  const curve = archCurveOf(piece);
  const haunches = curve
    .slice(1)
    .map((end, index) =>
      [curve[index], end].flatMap(([across, up]) =>
        [0, frame.depth].flatMap((ahead) => [frame.point(across, up, ahead), frame.point(across, frame.height, ahead)]),
      ),
    );
  return [...archPortalOf(piece), ...haunches];
}

function wedgeOf(piece: Piece): Vec3[] {
  const frame = new Frame(piece, piece.facing);
  return [0, frame.width].flatMap((across) => [
    frame.point(across, 0, 0),
    frame.point(across, 0, frame.depth),
    frame.point(across, frame.height, frame.depth),
  ]);
}

function roundOf({ x, y, z }: Extent, outline: Outline): Vec3[] {
  return outline.flatMap(([radius, height]) =>
    Array.from({ length: ROUND_SIDES }, (_, side) => {
      const angle = (side / ROUND_SIDES) * 2 * Math.PI;
      return vec3(
        middle(x) + (Math.sin(angle) * radius * span(x)) / 2,
        y[0] + height * span(y),
        middle(z) + (Math.cos(angle) * radius * span(z)) / 2,
      );
    }),
  );
}

const whole = (piece: Piece): Solid[] => [piece];
const column = (piece: Piece): Solid[] => [roundOf(piece, COLUMN_OUTLINE)];
const nothing = (): Solid[] => [];

const SOLIDS: Record<PieceKind, (piece: Piece) => Solid[]> = {
  ground: whole,
  building: whole,
  wall: whole,
  masonry: whole,
  rampart: whole,
  crate: whole,
  beam: whole,
  ladder: whole,
  parapet: whole,
  stall: whole,
  boundary: whole,
  stairs: stepsOf,
  ramp: (piece: Piece): Solid[] => [wedgeOf(piece)],
  awning: awningOf,
  tunnel: (piece: Piece): Solid[] => portalOf(piece, SLIDE_GAP),
  arch: archOf,
  dome: (piece: Piece): Solid[] => [roundOf(piece, DOME_OUTLINE)],
  pot: (piece: Piece): Solid[] => [roundOf(piece, POT_OUTLINE)],
  pillar: column,
  palm: column,
  torch: column,
  sconce: nothing,
  'wall-track': nothing,
  rug: nothing,
  bunting: nothing,
  lanterns: nothing,
};

/** The convex parts of a piece. Scenery is drawn from the same measures, so what looks solid is solid. */
export function solidsOf(piece: Piece): Solid[] {
  return SOLIDS[piece.kind](piece);
}
