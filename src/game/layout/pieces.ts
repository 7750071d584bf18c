import type { Bounds, Vec3 } from 'hotfoot/math';
import { around, DIRECTIONS } from './frame.ts';
import type { Piece, PieceKind, Range, Side, Surface } from './layout.ts';
import { LADDER, PAVING } from './surfaces.ts';

/** The height of the top above y = 0, or the range from the bottom to the top. */
export type Height = number | Range;

type BoxMaker = (x: Range, z: Range, height: Height) => Piece;
type FacingMaker = (x: Range, z: Range, height: Height, facing: Side) => Piece;

const GROUND_THICKNESS = 1;
const PLANK_THICKNESS = 0.2;
const RUG_THICKNESS = 0.02;
const LADDER_WIDTH = 0.8;
const LADDER_DEPTH = 0.1;
const PARAPET_HEIGHT = 1;
const TRACK_HEIGHT = 2.4;
const TRACK_DEPTH = 0.03;
const TOWN_WALL_THICKNESS = 2;
const BOUNDARY_THICKNESS = 1;
/** How far a boundary rises above the bounds, so that its top is never ground. */
const BOUNDARY_OVERSHOOT = 6;

function rangeOf(height: Height): Range {
  return typeof height === 'number' ? [0, height] : height;
}

function boxOf(kind: PieceKind): BoxMaker {
  return (x: Range, z: Range, height: Height): Piece => ({ kind, x, y: rangeOf(height), z });
}

function facingOf(kind: PieceKind): FacingMaker {
  return (x: Range, z: Range, height: Height, facing: Side): Piece => ({ ...boxOf(kind)(x, z, height), facing });
}

function standing(kind: PieceKind, foot: Vec3, width: number, height: number): Piece {
  return { kind, x: around(foot.x, width), y: [foot.y, foot.y + height], z: around(foot.z, width) };
}

/** A piece whose back touches a wall at `foot`. */
function onWall(kind: PieceKind, foot: Vec3, facing: Side, size: Vec3): Piece {
  const out = DIRECTIONS[facing];
  const range = (at: number, outward: number): Range =>
    outward === 0 ? around(at, size.x) : around(at + (outward * size.z) / 2, size.z);
  return { kind, facing, x: range(foot.x, out.x), y: [foot.y, foot.y + size.y], z: range(foot.z, out.z) };
}

/** A solid house with a flat roof. Its doors and windows are shut. */
export const building: BoxMaker = boxOf('building');
/** A plain plastered block. */
export const wall: BoxMaker = boxOf('wall');
/** A block of dressed stone. */
export const masonry: BoxMaker = boxOf('masonry');
/** Masonry with battlements. Its collider has a flat top, so keep that out of reach. */
export const rampart: BoxMaker = boxOf('rampart');
/** A wooden box. */
export const beam: BoxMaker = boxOf('beam');

/** Steps that rise towards `facing`. */
export const stairs: FacingMaker = facingOf('stairs');
/** A wedge that rises towards `facing`. */
export const ramp: FacingMaker = facingOf('ramp');
/** A cloth-hung stall on four legs, to slide under along `facing`. */
export const awning: FacingMaker = facingOf('awning');
/** A solid booth with a flat roof, whose wares face `facing`. */
export const stall: FacingMaker = facingOf('stall');
/** A wall with a gap at its foot, to slide through along `facing`. */
export const tunnel: FacingMaker = facingOf('tunnel');
/** A wall with a round-headed doorway, to run through along `facing`. */
export const arch: FacingMaker = facingOf('arch');
/** A string of flags along `facing`, which hangs from the top of `height` and sags to its bottom. */
export const bunting: FacingMaker = facingOf('bunting');
/** A string of lanterns, hung as bunting is. */
export const lanterns: FacingMaker = facingOf('lanterns');

export function ground(x: Range, z: Range, surface: Surface = PAVING, top = 0): Piece {
  return { kind: 'ground', x, y: [top - GROUND_THICKNESS, top], z, surface };
}

export function plank(x: Range, z: Range, top: number): Piece {
  return beam(x, z, [top - PLANK_THICKNESS, top]);
}

export function rug(x: Range, z: Range, floor: number): Piece {
  return { kind: 'rug', x, y: [floor - RUG_THICKNESS, floor], z };
}

export function crate(foot: Vec3, size = 1.2): Piece {
  return standing('crate', foot, size, size);
}

export function pillar(foot: Vec3, height: number, width = 0.9): Piece {
  return standing('pillar', foot, width, height);
}

export function dome(foot: Vec3, width: number, height = width * 0.75): Piece {
  return standing('dome', foot, width, height);
}

export function pot(foot: Vec3, height = 0.9): Piece {
  return standing('pot', foot, height * 0.75, height);
}

export function palm(foot: Vec3, height = 7): Piece {
  return standing('palm', foot, 0.5, height);
}

/** A fire bowl on a post. */
export function torch(foot: Vec3, height = 1.6): Piece {
  return standing('torch', foot, 0.5, height);
}

/** A torch in a bracket, at a point on a wall. Hang it above head height: it has no collider. */
export function sconce(at: Vec3, facing: Side): Piece {
  return onWall('sconce', at, facing, { x: 0.2, y: 0.6, z: 0.3 });
}

/** `foot` is on the wall, `facing` points away from the wall, and `top` is the roof's height. */
export function ladder(foot: Vec3, top: number, facing: Side): Piece {
  return { ...onWall('ladder', foot, facing, { x: LADDER_WIDTH, y: top - foot.y, z: LADDER_DEPTH }), surface: LADDER };
}

/** A waist-high wall to vault. Keep it under 1.2 m thick, with as much floor on each side. */
export function parapet(x: Range, z: Range, floor = 0): Piece {
  return { kind: 'parapet', x, y: [floor, floor + PARAPET_HEIGHT], z };
}

/** Marks a wall to run along. `foot` is on the wall, over the middle of the gap and as high as the floors. */
export function wallTrack(foot: Vec3, length: number, facing: Side): Piece {
  return onWall('wall-track', foot, facing, { x: length, y: TRACK_HEIGHT, z: TRACK_DEPTH });
}

/** Four invisible walls just outside the bounds. */
export function boundaries({ min, max }: Bounds): Piece[] {
  const boundary = boxOf('boundary');
  const y: Range = [min.y, max.y + BOUNDARY_OVERSHOOT];
  const [west, east] = [min.x - BOUNDARY_THICKNESS, max.x + BOUNDARY_THICKNESS];
  return [
    boundary([west, east], [min.z - BOUNDARY_THICKNESS, min.z], y),
    boundary([west, east], [max.z, max.z + BOUNDARY_THICKNESS], y),
    boundary([west, min.x], [min.z, max.z], y),
    boundary([max.x, east], [min.z, max.z], y),
  ];
}

/** A town wall with corner towers just outside the bounds, and the boundaries that keep bodies off it. */
export function townWall(bounds: Bounds, height: number): Piece[] {
  const { min, max } = bounds;
  const [west, east] = [min.x - TOWN_WALL_THICKNESS, max.x + TOWN_WALL_THICKNESS];
  const [north, south] = [min.z - TOWN_WALL_THICKNESS, max.z + TOWN_WALL_THICKNESS];
  const towers = [west, east].flatMap((x) =>
    [north, south].map((z) =>
      rampart(around(x, 2 * TOWN_WALL_THICKNESS), around(z, 2 * TOWN_WALL_THICKNESS), height * 1.6),
    ),
  );
  return [
    rampart([min.x, max.x], [north, min.z], height),
    rampart([min.x, max.x], [max.z, south], height),
    rampart([west, min.x], [min.z, max.z], height),
    rampart([max.x, east], [min.z, max.z], height),
    ...towers,
    ...boundaries(bounds),
  ];
}

/** What is left of a box-shaped piece when a rectangle is cut right through it, from above. */
export function cutOut(piece: Piece, hole: { x: Range; z: Range }): Piece[] {
  const x: Range = [Math.max(piece.x[0], hole.x[0]), Math.min(piece.x[1], hole.x[1])];
  const z: Range = [Math.max(piece.z[0], hole.z[0]), Math.min(piece.z[1], hole.z[1])];
  if (x[0] >= x[1] || z[0] >= z[1]) return [piece];
  const parts: Piece[] = [
    { ...piece, x: [piece.x[0], x[0]] },
    { ...piece, x: [x[1], piece.x[1]] },
    { ...piece, x, z: [piece.z[0], z[0]] },
    { ...piece, x, z: [z[1], piece.z[1]] },
  ];
  return parts.filter((part) => part.x[0] < part.x[1] && part.z[0] < part.z[1]);
}

/** Lays each piece of ground into the ones before it, so that no two overlap and a floor has one surface. */
export function patchwork(...grounds: Piece[]): Piece[] {
  return grounds.reduce<Piece[]>((laid, patch) => [...laid.flatMap((piece) => cutOut(piece, patch)), patch], []);
}
