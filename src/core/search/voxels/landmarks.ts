import type { Vec3 } from '../../vec3.ts';
import type { VoxelVolume } from '../../world/blocks/volume.ts';
import { ALL_STEPS, CENTRE, cuttingCorners, lowestBit, STEP_LENGTH, STEP_X, STEP_Y, STEP_Z } from './steps.ts';
import { neighbourhood, surroundingsOf } from './surroundings.ts';
import { symmetryOf } from './symmetry.ts';

const LANDMARKS = 8;
/** The table has a row for every block, which is 100 MB at this size. */
const MOST_FLAT_BLOCKS = 1250 * 1250;
/** Floods are slower in three dimensions, and walls there force smaller detours. */
const MOST_DEEP_BLOCKS = 64 ** 3;

export function suitsLandmarks({ x, y, z }: Vec3): boolean {
  return x * y * z <= (Math.min(x, y, z) === 1 ? MOST_FLAT_BLOCKS : MOST_DEEP_BLOCKS);
}

/**
 * Distances from a few far-flung blocks, which bound the distance between any two by the triangle inequality.
 * They treat all that can be broken as air. So they stay true whatever is damaged, broken or built, until an
 * unbreakable block is taken away. The graph's `Landmarks` would take four times the floods, and round off the bounds.
 */
export class BlockLandmarks {
  /** 0 for blocks in other regions, which gives them a bound of 0. */
  private readonly distances: Float64Array;

  /** Covers the region of `seed`. */
  constructor(volume: VoxelVolume, seed: Vec3) {
    const walls = wallsAroundEachBlock(volume);
    const floods: Float64Array[] = [];
    const toNearest = flood(volume, walls, volume.keyOf(seed.x, seed.y, seed.z));
    while (floods.length < LANDMARKS) {
      const flooded = flood(volume, walls, farthest(toNearest));
      if (floods.push(flooded) === 1) toNearest.set(flooded);
      else keepLeast(toNearest, flooded);
    }
    this.distances = interleaved(floods);
  }

  /** No route between these two blocks, given by key, costs less. */
  bound(from: number, to: number): number {
    const { distances } = this;
    let bound = 0;
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const difference = Math.abs(distances[from * LANDMARKS + landmark] - distances[to * LANDMARKS + landmark]);
      if (difference > bound) bound = difference;
    }
    return bound;
  }
}

function wallsAroundEachBlock(volume: VoxelVolume): Int32Array {
  const { size, layout } = volume;
  const walls = new Int32Array(size.x * size.y * size.z);
  for (let chunk = 0; chunk < layout.count; chunk++) {
    const { unbreakable } = surroundingsOf(volume, chunk);
    const [corner, extent] = [layout.cornerOf(chunk), layout.extentOf(chunk)];
    for (let y = corner.y; y < corner.y + extent.y; y++) {
      for (let z = corner.z; z < corner.z + extent.z; z++) {
        for (let x = corner.x; x < corner.x + extent.x; x++) {
          walls[volume.keyOf(x, y, z)] = neighbourhood(unbreakable, x, y, z);
        }
      }
    }
  }
  return walls;
}

/** No step is shorter than 1, so all blocks within one whole distance are final together, and no heap is needed. */
function flood(volume: VoxelVolume, wallsAround: Int32Array, source: number): Float64Array {
  const offsets = Int32Array.from(STEP_X, (dx, step) => volume.keyOf(dx, STEP_Y[step], STEP_Z[step]));
  const symmetry = symmetryOf(ALL_STEPS);
  const distances = new Float64Array(wallsAround.length).fill(Infinity);
  const arrivals = new Uint8Array(wallsAround.length);
  const rings: number[][] = [[source], [], []];
  distances[source] = 0;
  arrivals[source] = CENTRE;
  for (let whole = 0; rings.some(({ length }) => length > 0); whole++) {
    const ring = rings[whole % rings.length];
    for (let index = 0; index < ring.length; index++) {
      const key = ring[index];
      const distance = distances[key];
      if (distance < whole) continue;
      const walls = wallsAround[key];
      const worthTaking = symmetry.stepsAfter(arrivals[key], walls);
      for (let steps = worthTaking & ~walls & ~cuttingCorners(walls); steps !== 0; steps &= steps - 1) {
        const step = lowestBit(steps);
        const next = key + offsets[step];
        const known = distances[next];
        const reached = distance + STEP_LENGTH[step];
        if (reached >= known) continue;
        distances[next] = reached;
        arrivals[next] = step;
        if (known >= Math.floor(reached) + 1) rings[Math.floor(reached) % rings.length].push(next);
      }
    }
    ring.length = 0;
  }
  return distances;
}

function farthest(distances: Float64Array): number {
  let best = 0;
  for (let key = 0, longest = -1; key < distances.length; key++) {
    if (distances[key] === Infinity || distances[key] <= longest) continue;
    longest = distances[key];
    best = key;
  }
  return best;
}

function keepLeast(least: Float64Array, others: Float64Array): void {
  for (let key = 0; key < least.length; key++) if (others[key] < least[key]) least[key] = others[key];
}

/** A row for each block, so that a bound reads one stretch of memory for each end. */
function interleaved(floods: readonly Float64Array[]): Float64Array {
  const [first] = floods;
  const rows = new Float64Array(first.length * LANDMARKS);
  for (let key = 0; key < first.length; key++) {
    if (first[key] === Infinity) continue;
    for (let landmark = 0; landmark < LANDMARKS; landmark++) rows[key * LANDMARKS + landmark] = floods[landmark][key];
  }
  return rows;
}
