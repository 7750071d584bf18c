// The endless town is one street that runs north, in plots. A seed and a plot's number decide all that is on it.
import { type Bounds, type Random, seededRandom, type Vec3, vec3 } from 'hotfoot/math';
import { middle } from '../../layout/frame.ts';
import type { Piece, Range } from '../../layout/layout.ts';
import { building, dome, ground, palm, rampart } from '../../layout/pieces.ts';
import { PAVING, SAND } from '../../layout/surfaces.ts';
import { LOT_LENGTH, LOT_WIDTH, Lot, type LotBuilder, OBSTACLES, OPEN_LOTS } from './lots.ts';

/** A lane right across the street, and then a row of lots. */
export const PLOT_LENGTH = 16;
const LANE_WIDTH = PLOT_LENGTH - LOT_LENGTH;
const LOTS = 3;
export const HALF_WIDTH = (LOTS * LOT_WIDTH) / 2;
/** Plot 0 begins at z = 0. Those before it are a bare square, with the town's wall behind. */
export const FIRST_PLOT = -2;
/** More than ten hours of running. */
const LENGTH = 250_000;
/** One plot in this many has a way through that needs no move. */
const OPEN_EVERY = 3;
const HOUSE = { depth: 7, lowest: 8.4, highest: 11.4 };
const BOUNDARY = { thickness: 1, top: 18 };
const TOWN_WALL = { thickness: 2, height: 7 };
const DOMED_SHARE = 0.3;
/** Large and odd, so that the plots of one seed are not those of the next, shifted. */
const SEED_STRIDE = 0x9e3779b1;

export const TOWN_BOUNDS: Bounds = {
  min: vec3(-HALF_WIDTH, -1, -LENGTH),
  max: vec3(HALF_WIDTH, 9, -FIRST_PLOT * PLOT_LENGTH),
};

export interface Plot {
  readonly pieces: readonly Piece[];
  /** The houses that line the street. They are out of bounds, so they are only drawn. */
  readonly backdrop: readonly Piece[];
}

export function plotIndexAt({ z }: Vec3): number {
  return Math.floor(-z / PLOT_LENGTH);
}

/** A point in a plot's lane, which is always bare ground. */
export function lanePoint(index: number, x: number): Vec3 {
  return vec3(x, 0, -index * PLOT_LENGTH - LANE_WIDTH / 2);
}

export function createPlot(seed: number, index: number): Plot {
  const random = seededRandom((Math.imul(seed, SEED_STRIDE) + index) >>> 0);
  const z: Range = [-(index + 1) * PLOT_LENGTH, -index * PLOT_LENGTH];
  const isOpen = index % OPEN_EVERY === 0;
  const pieces = [
    ground([-HALF_WIDTH, HALF_WIDTH], z, isOpen && index > 0 ? SAND : PAVING),
    ...bothSides(HALF_WIDTH, HALF_WIDTH + BOUNDARY.thickness).map((x) => boundary(x, z)),
    ...(index < 0 ? [] : lotsOf(z[1] - LANE_WIDTH, isOpen, random)),
    ...(index === FIRST_PLOT ? endWall(z[1]) : []),
  ];
  return { pieces, backdrop: housesAlong(z, random) };
}

function lotsOf(south: number, isOpen: boolean, random: Random): Piece[] {
  const draw = (choices: LotBuilder[]): LotBuilder => choices.splice(Math.floor(random() * choices.length), 1)[0];
  const obstacles = [...OBSTACLES];
  const openLot = isOpen ? Math.floor(random() * LOTS) : -1;
  return Array.from({ length: LOTS }, (_, lot) => {
    const build = draw(lot === openLot ? [...OPEN_LOTS] : obstacles);
    return build(new Lot(lot * LOT_WIDTH - HALF_WIDTH, south, random() < 0.5, random));
  }).flat();
}

function housesAlong([north, south]: Range, random: Random): Piece[] {
  return bothSides(HALF_WIDTH, HALF_WIDTH + HOUSE.depth).flatMap((x) => {
    const split = Math.round(north + PLOT_LENGTH * (0.35 + 0.3 * random()));
    const fronts: Range[] = [
      [north, split],
      [split, south],
    ];
    const houses = fronts.flatMap((z) => {
      const height = HOUSE.lowest + random() * (HOUSE.highest - HOUSE.lowest);
      const crown = random() < DOMED_SHARE ? [dome(vec3(middle(x), height, middle(z)), 4.5)] : [];
      return [building(x, z, height), ...crown];
    });
    const behind = Math.sign(x[0]) * (HALF_WIDTH + HOUSE.depth + 2);
    return [...houses, palm(vec3(behind, 0, split), HOUSE.highest + 1 + 3 * random())];
  });
}

function endWall(south: number): Piece[] {
  const x: Range = [-HALF_WIDTH, HALF_WIDTH];
  return [
    rampart(x, [south, south + TOWN_WALL.thickness], TOWN_WALL.height),
    boundary(x, [south, south + BOUNDARY.thickness]),
  ];
}

function boundary(x: Range, z: Range): Piece {
  return { kind: 'boundary', x, y: [TOWN_BOUNDS.min.y, BOUNDARY.top], z };
}

function bothSides(inner: number, outer: number): Range[] {
  return [
    [-outer, -inner],
    [inner, outer],
  ];
}
