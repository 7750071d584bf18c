import { TICK } from '../../time.ts';
import type { Vec3 } from '../../vec3.ts';
import type { VoxelVolume } from './volume.ts';

const SECONDS_PER_BLOW = 0.4;

/** Turns steady work into separate blows. The last comes early, so that a block takes a time in proportion to it. */
export class Blows {
  private effort = 0;
  private blockKey = -1;

  /** `strength` is the durability that they take off a block in a second. */
  constructor(
    readonly volume: VoxelVolume,
    private readonly strength: number,
  ) {}

  /** One tick of work on a block. Says whether that broke it. */
  strike({ x, y, z }: Vec3): boolean {
    const { volume, strength } = this;
    const key = volume.keyOf(x, y, z);
    this.effort = (key === this.blockKey ? this.effort : 0) + strength * TICK;
    this.blockKey = key;
    // Others may be at the same block, so what is left of it is read afresh.
    if (this.effort < Math.min(strength * SECONDS_PER_BLOW, volume.durabilityLeft(x, y, z))) return false;
    const isBroken = volume.hit(x, y, z, this.effort);
    this.effort = 0;
    return isBroken;
  }
}
