import type { Vec3 } from '../../vec3.ts';
import { CHUNK_BITS, CHUNK_SIDE, IN_CHUNK } from '../../world/blocks/chunks.ts';
import type { VoxelVolume } from '../../world/blocks/volume.ts';
import { CENTRE, cuttingCorners, lowestBit, STEP_X, STEP_Y, STEP_Z, STRAIGHT_STEPS } from './steps.ts';
import { nearRoughOnLine, neighbourhood, OPEN_AIR, type Surroundings, surroundingsOf } from './surroundings.ts';
import { type Symmetry, symmetryOf } from './symmetry.ts';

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
  private readonly chunkStrides: Int32Array;
  /** Shared by every chunk that has nothing in or beside it. */
  private readonly openAir = withPasses(OPEN_AIR);

  constructor(
    private readonly volume: VoxelVolume,
    steps: readonly number[],
  ) {
    this.symmetry = symmetryOf(steps);
    this.chunks = new Array(volume.layout.count).fill(undefined);
    this.chunkStrides = Int32Array.from(STEP_X, (dx, step) => volume.layout.strideOf(dx, STEP_Y[step], STEP_Z[step]));
  }

  /** Call when a block's material has changed. */
  forgetAround(block: Vec3): void {
    for (const chunk of this.volume.layout.chunksAround(block)) this.chunks[chunk] = undefined;
  }

  /** The steps that are allowed, and worth taking, from a block that was entered by `arrival`. */
  stepsFrom(x: number, y: number, z: number, arrival: number): number {
    const chunk = this.chunkAt(x, y, z);
    const rough = chunk === this.openAir ? 0 : neighbourhood(chunk.rough, x, y, z);
    if (rough === 0) return this.symmetry.stepsAfter(arrival, 0);
    const solid = chunk.solid === chunk.rough ? rough : neighbourhood(chunk.solid, x, y, z);
    const unbreakable = chunk.unbreakable === chunk.rough ? rough : neighbourhood(chunk.unbreakable, x, y, z);
    return this.symmetry.stepsAfter(arrival, rough) & ~cuttingCorners(solid) & ~unbreakable;
  }

  /**
   * How much further a route that enters this block by a straight step can run through plain air without a choice
   * to make. It takes one look-up for each chunk on the way.
   */
  runFrom(x: number, y: number, z: number, step: number): number {
    const isAlongX = STEP_X[step] !== 0;
    const isAlongY = STEP_Y[step] !== 0;
    const line = lineOf(isAlongY ? z : y, isAlongX ? z : x) * WAYS + WAY_OF_STEP[step];
    const along = isAlongX ? x : isAlongY ? y : z;
    // Blocks are counted in the direction of travel.
    let behind = step > CENTRE ? along & IN_CHUNK : ~along & IN_CHUNK;
    let index = this.volume.layout.chunkOf(x, y, z);
    for (let run = 0 - behind; ; run += CHUNK_SIDE, behind = 0, index += this.chunkStrides[step]) {
      const { passes, rough } = this.chunks[index] ?? this.survey(index);
      passes[line] ||= this.passesOnLine(rough, x, y, z, step, run);
      const stop = behind + lowestBit(~(passes[line] >> behind));
      if (stop < CHUNK_SIDE) return run + stop;
    }
  }

  /** Whether every block that can be entered from this one is known to be plain air. */
  isPlainAround(x: number, y: number, z: number): boolean {
    const chunk = this.chunkAt(x, y, z);
    return chunk.rough === chunk.unbreakable;
  }

  /** For the part of a line that begins `ahead` steps from the given block, and crosses one chunk. */
  private passesOnLine(
    rough: Int32Array,
    fromX: number,
    fromY: number,
    fromZ: number,
    step: number,
    ahead: number,
  ): number {
    const nearRough = nearRoughOnLine(rough, fromX, fromY, fromZ, step);
    const passesOpenAir = this.symmetry.stepsAfter(step, 0) === 1 << step;
    let passes = 0;
    for (let index = 0; index < CHUNK_SIDE; index++) {
      if ((nearRough & (1 << (step > CENTRE ? index : IN_CHUNK - index))) === 0) {
        if (passesOpenAir) passes |= 1 << index;
        continue;
      }
      const x = fromX + Math.imul(STEP_X[step], ahead + index);
      const y = fromY + Math.imul(STEP_Y[step], ahead + index);
      const z = fromZ + Math.imul(STEP_Z[step], ahead + index);
      if (!this.volume.contains(x, y, z) || (neighbourhood(rough, x, y, z) & ((1 << CENTRE) | (1 << step))) !== 0)
        continue;
      if (this.stepsFrom(x, y, z, step) === 1 << step) passes |= 1 << index;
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
