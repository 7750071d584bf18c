import { finish, type Task } from '../../task.ts';
import { type Bounds, vec3 } from '../../vec3.ts';
import type { Probe } from '../probe.ts';
import type { Solid } from '../solid.ts';
import { ENGINE_ERROR, type Piece } from './piece.ts';
import { type PlacedShape, placeShapes } from './placed-shape.ts';

/** `near` lists all that is within this many metres of a point, seen from above. */
export const NEAR = 1;
/** The plan is cut into squares of one metre, which are filled a patch at a time. */
const PATCH_SHIFT = 3;
const PATCH_SIDE = 1 << PATCH_SHIFT;
const WITHIN_PATCH = PATCH_SIDE - 1;
/** Where a mesh has more triangles than this in a patch, the engine is quicker. */
const MOST_TRIANGLES = 700;
/** Two coordinates of this many bits make a key that is a small integer. */
const KEY_BITS = 15;
const WITHIN_KEY = (1 << KEY_BITS) - 1;

interface Patch {
  readonly x: number;
  readonly z: number;
  readonly pieces: readonly Piece[];
  /** Each is filled when it is first asked for. */
  readonly squares: Array<Square | undefined>;
}

interface Square {
  readonly near: readonly Piece[];
  readonly over: readonly Piece[];
}

const mapsBySolids = new WeakMap<object, PieceMap>();

/** Solids that never change, as convex pieces by place. Only the places that are asked for cost anything. */
export class PieceMap {
  private shapes: readonly PlacedShape[] | undefined;
  private readonly patches = new Map<number, Patch>();
  private lastPatch: Patch | undefined;

  private constructor(private readonly solids: Iterable<Solid>) {}

  /** Undefined if the probe does not tell its solids. */
  static of({ solids }: Probe): PieceMap | undefined {
    if (!solids) return undefined;
    const map = mapsBySolids.get(solids) ?? new PieceMap(solids);
    mapsBySolids.set(solids, map);
    return map;
  }

  /** Does, with pauses, the reading of meshes that the first question would do in one go. */
  *prepare(): Task<readonly PlacedShape[]> {
    this.shapes ??= yield* placeShapes(this.solids);
    return this.shapes;
  }

  /** The pieces that may touch the bounds. A mesh with more than `most` of them gives one unknown piece instead. */
  within(bounds: Bounds, most: number): Piece[] {
    const pieces: Piece[] = [];
    for (const shape of this.shapes ?? finish(this.prepare())) {
      for (const piece of shape.piecesIn(bounds, most)) pieces.push(piece);
    }
    return pieces;
  }

  near(x: number, z: number): readonly Piece[] {
    return this.squareAt(Math.floor(x), Math.floor(z)).near;
  }

  /** All that an upright line through the point may meet. */
  over(x: number, z: number): readonly Piece[] {
    return this.squareAt(Math.floor(x), Math.floor(z)).over;
  }

  private squareAt(x: number, z: number): Square {
    const { pieces, squares } = this.patchAt(x >> PATCH_SHIFT, z >> PATCH_SHIFT);
    const index = ((z & WITHIN_PATCH) << PATCH_SHIFT) | (x & WITHIN_PATCH);
    squares[index] ??= fillSquare(pieces, x, z);
    return squares[index];
  }

  private patchAt(x: number, z: number): Patch {
    if (this.lastPatch?.x === x && this.lastPatch.z === z) return this.lastPatch;
    const key = ((x & WITHIN_KEY) << KEY_BITS) | (z & WITHIN_KEY);
    let patch = this.patches.get(key);
    if (patch?.x !== x || patch.z !== z) {
      const pieces = this.within(shaft(x * PATCH_SIDE, z * PATCH_SIDE, PATCH_SIDE, NEAR), MOST_TRIANGLES);
      patch = { x, z, pieces, squares: new Array<Square | undefined>(PATCH_SIDE ** 2).fill(undefined) };
      this.patches.set(key, patch);
    }
    this.lastPatch = patch;
    return patch;
  }
}

function fillSquare(pieces: readonly Piece[], x: number, z: number): Square {
  const near = touching(pieces, shaft(x, z, 1, NEAR));
  return { near, over: touching(near, shaft(x, z, 1, ENGINE_ERROR)) };
}

function touching(pieces: readonly Piece[], bounds: Bounds): Piece[] {
  return pieces.filter((piece) => piece.mayTouch(bounds));
}

/** All heights over a square and a margin around it. */
function shaft(x: number, z: number, side: number, margin: number): Bounds {
  return { min: vec3(x - margin, -Infinity, z - margin), max: vec3(x + side + margin, Infinity, z + side + margin) };
}
