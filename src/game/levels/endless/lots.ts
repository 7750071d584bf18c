// What may stand on a third of the street. Each can be crossed both ways, and has no pit too deep to climb out of.
import { type Random, type Vec3, vec3 } from 'hotfoot/math';
import type { Piece, Range } from '../../layout/layout.ts';
import {
  arch,
  awning,
  building,
  bunting,
  crate,
  dome,
  masonry,
  palm,
  plank,
  pot,
  rug,
  stairs,
  stall,
  torch,
  tunnel,
} from '../../layout/pieces.ts';

export const LOT_WIDTH = 12;
export const LOT_LENGTH = 13;
/** One climb, and two. */
const LOW = 2.4;
const HIGH = 4.8;
/** Too high to climb. */
const DRAIN_WALL_HEIGHT = 4;

/** A lot's own measures: metres across it, and metres ahead, which is north. */
export class Lot {
  constructor(
    private readonly west: number,
    private readonly south: number,
    private readonly isMirrored: boolean,
    readonly random: Random,
  ) {}

  across(from: number, to: number): Range {
    const [low, high] = this.isMirrored ? [LOT_WIDTH - to, LOT_WIDTH - from] : [from, to];
    return [this.west + low, this.west + high];
  }

  ahead(from: number, to: number): Range {
    return [this.south - to, this.south - from];
  }

  point(across: number, height: number, ahead: number): Vec3 {
    return vec3(this.across(across, across)[0], height, this.south - ahead);
  }

  /** A number of whole metres, from `least` to `most`. */
  metres(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }
}

export type LotBuilder = (lot: Lot) => Piece[];

/** Two roofs, with a gap to jump or a plank to cross. */
function roofs(lot: Lot): Piece[] {
  const [gap, split] = [lot.metres(4, 6), lot.metres(5, 7)];
  return [
    building(lot.across(0, split), lot.ahead(0, gap), LOW),
    building(lot.across(split, 12), lot.ahead(1, gap), LOW),
    building(lot.across(0, 12), lot.ahead(gap + 2.5, 13), LOW),
    lot.random() < 0.5 ? plank(lot.across(2, 3.2), lot.ahead(gap, gap + 2.5), LOW) : pot(lot.point(1, LOW, 1), 1.1),
    rug(lot.across(7, 10), lot.ahead(10, 12), LOW),
  ];
}

/** Up two storeys, over a gap between the tops, and down again. */
function highRoofs(lot: Lot): Piece[] {
  const width = lot.across(0, 12);
  return [
    building(width, lot.ahead(0, 2.5), LOW),
    building(width, lot.ahead(2.5, 5.5), HIGH),
    masonry(width, lot.ahead(5.5, 8), LOW),
    building(width, lot.ahead(8, 11), HIGH),
    building(width, lot.ahead(11, 13), LOW),
    dome(lot.point(lot.metres(2, 4), HIGH, 9.5), 2.6),
  ];
}

/** A wall to slide under, beside a house that is the slow way over. */
function drain(lot: Lot): Piece[] {
  const at = lot.metres(4, 7);
  return [
    tunnel(lot.across(0, 8), lot.ahead(at, at + 2), DRAIN_WALL_HEIGHT, 'north'),
    building(lot.across(8, 12), lot.ahead(at - 3, at), LOW),
    building(lot.across(8, 12), lot.ahead(at, at + 3), HIGH),
    building(lot.across(8, 12), lot.ahead(at + 3, at + 6), LOW),
    torch(lot.point(8.7, LOW, at - 2.3)),
  ];
}

/** Stairs up to a terrace, and a trench before the next. */
function terraces(lot: Lot): Piece[] {
  const steps = lot.metres(2, 6);
  return [
    stairs(lot.across(steps, steps + 4), lot.ahead(0, 4), LOW, 'north'),
    masonry(lot.across(0, 12), lot.ahead(4, 7.5), LOW),
    masonry(lot.across(0, 12), lot.ahead(10, 13), LOW),
    torch(lot.point(0.7, LOW, 4.7)),
    crate(lot.point(11, 0, 3.4)),
  ];
}

/** A row of awnings to slide under. */
function souk(lot: Lot): Piece[] {
  const at = lot.metres(4, 7);
  const row = lot.ahead(at, at + 2);
  return [
    awning(lot.across(0, 4.5), row, LOW, 'north'),
    stall(lot.across(4.5, 7.5), row, LOW, 'south'),
    awning(lot.across(7.5, 12), row, LOW, 'north'),
    rug(lot.across(4.5, 7.5), lot.ahead(at - 2.5, at - 0.5), 0),
    palm(lot.point(lot.metres(2, 10), 0, 12), lot.metres(7, 9)),
  ];
}

/** A gate between two houses: the easy way, if no chaser is coming through it. */
function gate(lot: Lot): Piece[] {
  return [
    building(lot.across(0, 3.5), lot.ahead(3, 10), HIGH),
    arch(lot.across(3.5, 8.5), lot.ahead(5, 8), HIGH, 'north'),
    building(lot.across(8.5, 12), lot.ahead(3, 10), LOW),
    bunting(lot.across(3.5, 8.5), lot.ahead(4.6, 4.8), [3.6, 4.4], 'east'),
  ];
}

function garden(lot: Lot): Piece[] {
  return [
    palm(lot.point(lot.metres(2, 4), 0, lot.metres(2, 5)), lot.metres(7, 10)),
    palm(lot.point(lot.metres(8, 10), 0, lot.metres(8, 11)), lot.metres(7, 10)),
    crate(lot.point(lot.metres(7, 10), 0, 3)),
    pot(lot.point(2, 0, 10), 1.1),
    rug(lot.across(4.5, 7.5), lot.ahead(5, 7), 0),
  ];
}

/** These take a jump, a climb or a slide. */
export const OBSTACLES: readonly LotBuilder[] = [roofs, roofs, highRoofs, drain, terraces, souk];
export const OPEN_LOTS: readonly LotBuilder[] = [gate, garden];
