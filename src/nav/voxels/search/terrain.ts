import type { Vec3 } from '../../vec3.ts';
import { CHUNK_BITS, CHUNK_SIDE, IN_CHUNK } from '../chunks.ts';
import type { VoxelVolume } from '../volume.ts';
import { CENTRE, cuttingCorners, lowestBit, STEP_X, STEP_Y, STEP_Z, STRAIGHT_STEPS } from './steps.ts';
import { neighbourhood, OPEN_AIR, type Surroundings, surroundingsOf } from './surroundings.ts';
import { Symmetry } from './symmetry.ts';

interface ChunkTerrain extends Surroundings {
  /** For each line of blocks and each way along it, a bit for each block that a run passes. 0 until first needed. */
  readonly passes: Uint16Array;
}

const WAYS = STRAIGHT_STEPS.length;
const WAY_OF_STEP = Int8Array.from(STEP_X, (_, step) => STRAIGHT_STEPS.indexOf(step));

/** What a search asks of a volume, worked out for each chunk when it is first needed. */
export class Terrain {
  private readonly symmetry: Symmetry;
  private readonly chunks: Array<ChunkTerrain | undefined>;
  /** Shared by every chunk that has nothing in or beside it. */
  private readonly openAir = withPasses(OPEN_AIR);

  constructor(
    private readonly volume: VoxelVolume,
    steps: readonly number[],
  ) {
    this.symmetry = new Symmetry(steps);
    this.chunks = new Array(volume.layout.count).fill(undefined);
  }

  /** Call when a block's material has changed. */
  forgetAround(block: Vec3): void {
    for (const chunk of this.volume.layout.chunksAround(block)) this.chunks[chunk] = undefined;
  }

  /** The steps that are allowed, and worth taking, from a block that was entered by `arrival`. */
  stepsFrom(x: number, y: number, z: number, arrival: number): number {
    const chunk = this.chunkAt(x, y, z);
    if (chunk === this.openAir) return this.symmetry.stepsAfter(arrival, 0);
    const rough = neighbourhood(chunk.rough, x, y, z);
    const solid = chunk.solid === chunk.rough ? rough : neighbourhood(chunk.solid, x, y, z);
    const unbreakable = chunk.unbreakable === chunk.rough ? rough : neighbourhood(chunk.unbreakable, x, y, z);
    return this.symmetry.stepsAfter(arrival, rough) & ~cuttingCorners(solid) & ~unbreakable;
  }

  /**
   * How much further a route that enters this block by a straight step can run through plain air without a choice
   * to make. It takes one look-up for each chunk on the way.
   */
  runFrom(x: number, y: number, z: number, step: number): number {
    const dx = STEP_X[step];
    const dy = STEP_Y[step];
    const dz = STEP_Z[step];
    const across = dx !== 0 ? lineOf(y, z) : dy !== 0 ? lineOf(z, x) : lineOf(y, x);
    const line = across * WAYS + WAY_OF_STEP[step];
    const along = dx !== 0 ? x : dy !== 0 ? y : z;
    // Blocks are counted in the direction of travel.
    let behind = step > CENTRE ? along & IN_CHUNK : ~along & IN_CHUNK;
    for (let run = -behind; ; run += CHUNK_SIDE, behind = 0) {
      const reached = run + behind;
      const { passes } = this.chunkAt(x + dx * reached, y + dy * reached, z + dz * reached);
      passes[line] ||= this.passesOnLine(x + dx * run, y + dy * run, z + dz * run, step);
      const stop = behind + lowestBit(~(passes[line] >> behind));
      if (stop < CHUNK_SIDE) return run + stop;
    }
  }

  private passesOnLine(firstX: number, firstY: number, firstZ: number, step: number): number {
    let passes = 0;
    for (let index = 0; index < CHUNK_SIDE; index++) {
      const x = firstX + STEP_X[step] * index;
      const y = firstY + STEP_Y[step] * index;
      const z = firstZ + STEP_Z[step] * index;
      if (!this.volume.contains(x, y, z) || this.stepsFrom(x, y, z, step) !== 1 << step) continue;
      const isPlain = (neighbourhood(this.chunkAt(x, y, z).rough, x, y, z) & ((1 << CENTRE) | (1 << step))) === 0;
      if (isPlain) passes |= 1 << index;
    }
    return passes;
  }

  private chunkAt(x: number, y: number, z: number): ChunkTerrain {
    const index = this.volume.layout.chunkOf(x, y, z);
    return this.chunks[index] ?? this.survey(index);
  }

  private survey(index: number): ChunkTerrain {
    const surroundings = surroundingsOf(this.volume, index);
    const chunk = surroundings === OPEN_AIR ? this.openAir : withPasses(surroundings);
    this.chunks[index] = chunk;
    return chunk;
  }
}

function withPasses({ rough, solid, unbreakable }: Surroundings): ChunkTerrain {
  return { rough, solid, unbreakable, passes: new Uint16Array(CHUNK_SIDE * CHUNK_SIDE * WAYS) };
}

function lineOf(major: number, minor: number): number {
  return ((major & IN_CHUNK) << CHUNK_BITS) | (minor & IN_CHUNK);
}
