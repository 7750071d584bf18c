import { DIRECTIONS } from './layout.ts';

/** No place, link or column. */
export const NONE = -1;

export const Place = {
  /** It lacks a neighbour, for a wall, a drop or a cover. Moves are looked for from here. */
  Border: 1,
  /** A border with air beyond it. */
  Ledge: 2,
  /** The body fits anywhere in its cell, and there is floor all round. */
  Open: 4,
  /** Open, and all its neighbours are at its own height. */
  Level: 8,
  /**
   * It stands for a whole tile of level ground, far from anything else, and every column of the tile leads to it. Its
   * neighbours are the wide places of the next tiles, or else the places at the middles of their sides and their corners.
   */
  Wide: 16,
} as const;

/** Standing places: at most one for each ground cell. */
export interface Places {
  /** The standing point: the floor's exact height, and off the cell's centre near walls. Doubles, for far worlds. */
  x: Float64Array;
  y: Float64Array;
  z: Float64Array;
  headroom: Float32Array;
  /** How far the standing body can move any way before it touches something, up to about a cell. */
  clearance: Float32Array;
  flags: Uint8Array;
  /** An index into the graph's surfaces. */
  surface: Uint8Array;
  /** The penalty half made: blurred along X but not yet along Z. */
  penaltyAlongX: Float32Array;
  /** From 0 in the open to 1 among obstacles. */
  penalty: Float32Array;
  /** Seconds a metre, with the surface and the penalty counted in. */
  secondsPerMetre: Float32Array;
  /** Its column's number among the graph's tiles. NONE marks a row that is not in use. */
  column: Int32Array;
  nextBelow: Int32Array;
  /** For each direction, the place that can be run to and from. */
  neighbours: Int32Array;
  /** A bit for each direction in which the bake proved a run, whether or not the place at its end is loaded. */
  runs: Uint8Array;
  runCosts: Float32Array;
  firstLink: Int32Array;
}

export function createPlaces(rows: number): Places {
  return {
    x: new Float64Array(rows),
    y: new Float64Array(rows),
    z: new Float64Array(rows),
    headroom: new Float32Array(rows),
    clearance: new Float32Array(rows),
    flags: new Uint8Array(rows),
    surface: new Uint8Array(rows),
    penaltyAlongX: new Float32Array(rows),
    penalty: new Float32Array(rows),
    secondsPerMetre: new Float32Array(rows),
    column: new Int32Array(rows),
    nextBelow: new Int32Array(rows),
    neighbours: new Int32Array(rows * DIRECTIONS),
    runs: new Uint8Array(rows),
    runCosts: new Float32Array(rows * DIRECTIONS),
    firstLink: new Int32Array(rows),
  };
}

/** One-way moves between places. */
export interface Links {
  /** NONE marks a row that is not in use. */
  from: Int32Array;
  to: Int32Array;
  /** An index into the graph's move names. */
  move: Uint8Array;
  cost: Float32Array;
  /** The column from which it was found. Rebaking that column finds it anew. NONE for a link that was given. */
  site: Int32Array;
  /** The next link from the same place. */
  next: Int32Array;
  /** The first of the points that fix the trajectory; the move knows their meaning. */
  firstVia: Int32Array;
}

export function createLinks(rows: number): Links {
  return {
    from: new Int32Array(rows),
    to: new Int32Array(rows),
    move: new Uint8Array(rows),
    cost: new Float32Array(rows),
    site: new Int32Array(rows),
    next: new Int32Array(rows),
    firstVia: new Int32Array(rows),
  };
}

/** The via points of all links, each link's in a chain. */
export interface ViaPoints {
  /** X, Y and Z. */
  point: Float64Array;
  next: Int32Array;
}

export function createViaPoints(rows: number): ViaPoints {
  return { point: new Float64Array(rows * 3), next: new Int32Array(rows) };
}
