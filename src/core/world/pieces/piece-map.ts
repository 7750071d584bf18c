import { finish, type Task } from '../../task.ts';
import { type Bounds, vec3 } from '../../vec3.ts';
import type { Probe } from '../probe.ts';
import type { Solid } from '../solid.ts';
import type { Piece } from './piece.ts';
import { type PlacedShape, placeShapes } from './placed-shape.ts';

/** How many metres, seen from above, the bounds given to `gather` may reach from their middle. */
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

/** A piece's bounds are six numbers: its top and bottom, then its least and greatest X, then the same of Z. */
const BOX = 6;

interface Patch {
  readonly x: number;
  readonly z: number;
  /** Those with the highest tops first, so that a look above a floor stops short of it. */
  readonly pieces: readonly Piece[];
  readonly boxes: Float64Array;
  /** For each square, once it has been asked for: the indices of the pieces that are near it, and of those over it. */
  readonly near: Array<number[] | undefined>;
  readonly over: Array<number[] | undefined>;
}

const mapsBySolids = new WeakMap<object, PieceMap>();

/** Solids that never change, as convex pieces by place. Only the places that are asked for cost anything. */
export class PieceMap {
  /** What `gather` last found. */
  readonly gathered: Piece[] = [];
  private shapes: readonly PlacedShape[] | undefined;
  private readonly patches = new Map<number, Patch>();
  private surfaceNames: Set<string> | undefined;
  private lastPatch: Patch | undefined;

  private constructor(private readonly solids: readonly Solid[]) {}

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

  hasSurface(name: string): boolean {
    this.surfaceNames ??= new Set(this.solids.map(({ surface }) => surface.name));
    return this.surfaceNames.has(name);
  }

  /** The pieces that may touch the bounds. A mesh with more than `most` of them gives one unknown piece instead. */
  within(bounds: Bounds, most: number): Piece[] {
    const pieces: Piece[] = [];
    for (const shape of this.shapes ?? finish(this.prepare())) {
      for (const piece of shape.piecesIn(bounds, most)) pieces.push(piece);
    }
    return pieces;
  }

  /** Puts the pieces that may reach into some small bounds at the start of `gathered`, and tells how many they are. */
  gather({ min, max }: Bounds): number {
    const { x: minX, y: minY, z: minZ } = min;
    const { x: maxX, y: maxY, z: maxZ } = max;
    const x = Math.floor((minX + maxX) / 2);
    const z = Math.floor((minZ + maxZ) / 2);
    const patch = this.patchAt(x >> PATCH_SHIFT, z >> PATCH_SHIFT);
    const { boxes, pieces } = patch;
    const isOverSquare = minX >= x && maxX <= x + 1 && minZ >= z && maxZ <= z + 1;
    const indices = isOverSquare ? overSquare(patch, x, z) : nearSquare(patch, x, z);
    let count = 0;
    for (let item = 0; item < indices.length; item++) {
      const at = indices[item] * BOX;
      if (boxes[at] < minY) break;
      if (boxes[at + 1] > maxY || boxes[at + 2] > maxX || boxes[at + 3] < minX) continue;
      if (boxes[at + 4] <= maxZ && boxes[at + 5] >= minZ) this.gathered[count++] = pieces[indices[item]];
    }
    return count;
  }

  private patchAt(x: number, z: number): Patch {
    if (this.lastPatch?.x === x && this.lastPatch.z === z) return this.lastPatch;
    const key = ((x & WITHIN_KEY) << KEY_BITS) | (z & WITHIN_KEY);
    let patch = this.patches.get(key);
    if (patch?.x !== x || patch.z !== z) {
      patch = this.createPatch(x, z);
      this.patches.set(key, patch);
    }
    this.lastPatch = patch;
    return patch;
  }

  private createPatch(x: number, z: number): Patch {
    const pieces = this.within(shaftOver(x * PATCH_SIDE, z * PATCH_SIDE, PATCH_SIDE, NEAR), MOST_TRIANGLES);
    pieces.sort((a, b) => (a.maxY > b.maxY ? -1 : 1));
    const boxes = new Float64Array(pieces.length * BOX);
    for (const [index, { minX, minY, minZ, maxX, maxY, maxZ }] of pieces.entries()) {
      boxes.set([maxY, minY, minX, maxX, minZ, maxZ], index * BOX);
    }
    const near = new Array<number[] | undefined>(PATCH_SIDE ** 2).fill(undefined);
    return { x, z, pieces, boxes, near, over: [...near] };
  }
}

function nearSquare(patch: Patch, x: number, z: number): number[] {
  const square = squareIn(x, z);
  patch.near[square] ??= touching(patch, shaftOver(x, z, 1, NEAR));
  return patch.near[square];
}

function overSquare(patch: Patch, x: number, z: number): number[] {
  const square = squareIn(x, z);
  patch.over[square] ??= touching(patch, shaftOver(x, z, 1, 0));
  return patch.over[square];
}

function squareIn(x: number, z: number): number {
  return ((z & WITHIN_PATCH) << PATCH_SHIFT) | (x & WITHIN_PATCH);
}

function touching({ pieces, boxes }: Patch, shaft: Bounds): number[] {
  const { min, max } = shaft;
  const indices: number[] = [];
  for (let index = 0, at = 0; index < pieces.length; index++, at += BOX) {
    if (boxes[at + 2] > max.x || boxes[at + 3] < min.x || boxes[at + 4] > max.z || boxes[at + 5] < min.z) continue;
    if (pieces[index].mayTouch(shaft)) indices.push(index);
  }
  return indices;
}

/** All heights over a square and a margin around it. */
function shaftOver(x: number, z: number, side: number, margin: number): Bounds {
  return { min: vec3(x - margin, -Infinity, z - margin), max: vec3(x + side + margin, Infinity, z + side + margin) };
}
