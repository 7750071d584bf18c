import { finish, type Task } from '../../task.ts';
import { type Bounds, vec3 } from '../../vec3.ts';
import type { Probe } from '../probe.ts';
import type { Solid } from '../solid.ts';
import type { Piece } from './piece.ts';
import { PieceSieve } from './piece-sieve.ts';
import { type PlacedShape, placeShapes } from './placed-shape.ts';

/** How many metres, seen from above, the bounds given to `gather` may reach from their middle. */
export const NEAR = 1;
/** The plan is cut into square patches this many metres wide. */
const PATCH_SIDE = 8;
const MOST_PATCHES_A_SIDE = 4;
/** Where a mesh has more triangles than this in a patch, the engine is quicker. */
const MOST_TRIANGLES = 700;
/** Two coordinates of this many bits make a key that is a small integer. */
const KEY_BITS = 15;
const WITHIN_KEY = (1 << KEY_BITS) - 1;

interface Patch {
  readonly x: number;
  readonly z: number;
  readonly sieve: PieceSieve;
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

  /** The same for the patches under some bounds. Where those are many, queries are sparse, and most may not be needed. */
  *preparePatches({ min, max }: Bounds): Task<void> {
    if (Math.max(max.x - min.x, max.z - min.z) > MOST_PATCHES_A_SIDE * PATCH_SIDE) return;
    for (let z = patchAlong(min.z); z <= patchAlong(max.z); z++) {
      for (let x = patchAlong(min.x); x <= patchAlong(max.x); x++) {
        const known = this.patches.size;
        this.patchAt(x, z);
        if (this.patches.size > known) yield 0;
      }
    }
  }

  hasSurface(name: string): boolean {
    this.surfaceNames ??= new Set(this.solids.map(({ surface }) => surface.name));
    return this.surfaceNames.has(name);
  }

  /** The pieces that may touch the bounds. A mesh with more than `most` of them gives one unknown piece instead. */
  within(bounds: Bounds, most: number): Piece[] {
    const pieces: Piece[] = [];
    for (const shape of this.shapes ?? finish(this.prepare())) shape.addPieces(bounds, most, pieces);
    return pieces;
  }

  /** False only if nothing touches the bounds. */
  hasAnyIn(bounds: Bounds): boolean {
    return this.within(bounds, 0).length > 0;
  }

  /** Puts the pieces that may reach into some small bounds at the start of `gathered`, and tells how many they are. */
  gather(bounds: Bounds): number {
    const { min, max } = bounds;
    return this.patchAt(patchAlong((min.x + max.x) / 2), patchAlong((min.z + max.z) / 2)).sieve.sift(
      bounds,
      this.gathered,
    );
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
    const min = vec3(x * PATCH_SIDE - NEAR, -Infinity, z * PATCH_SIDE - NEAR);
    const max = vec3((x + 1) * PATCH_SIDE + NEAR, Infinity, (z + 1) * PATCH_SIDE + NEAR);
    return { x, z, sieve: new PieceSieve(this.within({ min, max }, MOST_TRIANGLES), { min, max }) };
  }
}

function patchAlong(coordinate: number): number {
  return Math.floor(coordinate / PATCH_SIDE) | 0;
}
