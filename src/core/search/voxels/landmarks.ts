import type { Vec3 } from '../../vec3.ts';
import type { VoxelVolume } from '../../world/blocks/volume.ts';
import { MinHeap } from '../heap.ts';
import { ALL_STEPS, cuttingCorners, lowestBit, maskOf, STEP_LENGTH, STEP_X, STEP_Y, STEP_Z } from './steps.ts';
import { neighbourhood, surroundingsOf } from './surroundings.ts';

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
 * unbreakable block is taken away.
 */
export class Landmarks {
  /** 0 for blocks in other regions, which gives them a bound of 0. */
  private readonly distances: Float64Array;

  /** Covers the region of `seed`. */
  constructor(volume: VoxelVolume, seed: Vec3) {
    const steps = stepsFromEachBlock(volume);
    this.distances = new Float64Array(steps.length * LANDMARKS);
    let toNearest = flood(volume, steps, volume.keyOf(seed.x, seed.y, seed.z));
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const flooded = flood(volume, steps, farthest(toNearest));
      if (landmark === 0) toNearest = flooded;
      for (let key = 0; key < flooded.length; key++) {
        if (flooded[key] === Infinity) continue;
        this.distances[key * LANDMARKS + landmark] = flooded[key];
        toNearest[key] = Math.min(toNearest[key], flooded[key]);
      }
    }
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

function stepsFromEachBlock(volume: VoxelVolume): Int32Array {
  const { size, layout } = volume;
  const steps = new Int32Array(size.x * size.y * size.z);
  const everyStep = maskOf(ALL_STEPS);
  for (let chunk = 0; chunk < layout.count; chunk++) {
    const { unbreakable } = surroundingsOf(volume, chunk);
    const [corner, extent] = [layout.cornerOf(chunk), layout.extentOf(chunk)];
    for (let y = corner.y; y < corner.y + extent.y; y++) {
      for (let z = corner.z; z < corner.z + extent.z; z++) {
        for (let x = corner.x; x < corner.x + extent.x; x++) {
          const walls = neighbourhood(unbreakable, x, y, z);
          steps[volume.keyOf(x, y, z)] = everyStep & ~walls & ~cuttingCorners(walls);
        }
      }
    }
  }
  return steps;
}

function flood(volume: VoxelVolume, stepsFrom: Int32Array, source: number): Float64Array {
  const offsets = Int32Array.from(STEP_X, (dx, step) => volume.keyOf(dx, STEP_Y[step], STEP_Z[step]));
  const distances = new Float64Array(stepsFrom.length).fill(Infinity);
  const heap = new MinHeap();
  distances[source] = 0;
  heap.push(source, 0);
  while (heap.size > 0) {
    const distance = heap.lowestKey;
    const key = heap.pop();
    if (distance > distances[key]) continue;
    for (let steps = stepsFrom[key]; steps !== 0; steps &= steps - 1) {
      const step = lowestBit(steps);
      const next = key + offsets[step];
      if (distance + STEP_LENGTH[step] >= distances[next]) continue;
      distances[next] = distance + STEP_LENGTH[step];
      heap.push(next, distances[next]);
    }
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
