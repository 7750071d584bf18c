import type { Barrier } from 'hotfoot/levels';
import { along, copy, directionOf, headingTo, TICK, type Vec3, vec3 } from 'hotfoot/math';
import type { Body } from '../../../core/motor/body.ts';
import { Blows } from '../../../core/world/blocks/blows.ts';
import type { VoxelVolume } from '../../../core/world/blocks/volume.ts';
import { ARM_REACH, type Fittings, nearestIn } from './fittings.ts';

/** The durability that anybody takes off in a second. */
export const STRENGTH = 6;
const TICKS_PER_BLOW = 24;
/** Half the width, and the height, of the hole that a body clears for itself. */
const HOLE_HALF_WIDTH = 0.45;
const HOLE_HEIGHT = 1.95;
const HANDS_HEIGHT = 1.1;

/** One body's blows at whatever can be broken. Call after it has moved, on each tick that it spends on them. */
export class Battering {
  private readonly blows: Blows | undefined;
  private ticks = 0;

  constructor(
    private readonly body: Body,
    private readonly fittings: Fittings,
    blocks?: VoxelVolume,
  ) {
    this.blows = blocks && new Blows(blocks, STRENGTH);
  }

  strikeBarrier(barrier: Barrier): void {
    const { position } = this.body;
    const struck = nearestIn(barrier.bounds, vec3(position.x, position.y + HANDS_HEIGHT, position.z));
    if (this.body.state === 'idle') this.body.heading = headingTo(position, struck);
    if (this.swingAt(struck)) this.fittings.strike(barrier, position, STRENGTH * TICKS_PER_BLOW * TICK);
  }

  strikeBlocksAhead(): void {
    const block = this.blockAhead();
    if (!block || !this.blows) return;
    this.swingAt(this.blows.volume.centreOf(block));
    this.blows.strike(block);
  }

  /** The nearest block that stands in the body's way, the highest first. */
  blockAhead(): Vec3 | undefined {
    const volume = this.blows?.volume;
    if (!volume) return undefined;
    const { position, heading } = this.body;
    const ahead = directionOf(heading);
    const aside = vec3(ahead.z, 0, -ahead.x);
    const step = Math.min(volume.blockSize / 2, HOLE_HALF_WIDTH);
    for (let reach = step; reach <= ARM_REACH; reach += step) {
      for (let height = HOLE_HEIGHT; height > step / 2; height -= step) {
        for (let side = -HOLE_HALF_WIDTH; side <= HOLE_HALF_WIDTH; side += step) {
          const point = along(along(position, ahead, reach), aside, side);
          const block = volume.blockAt(vec3(point.x, point.y + height, point.z));
          if (volume.isSolid(block.x, block.y, block.z)) return block;
        }
      }
    }
    return undefined;
  }

  /** Says whether a blow lands in this tick. */
  private swingAt(point: Vec3): boolean {
    const { body } = this;
    this.ticks = (this.ticks + 1) % TICKS_PER_BLOW;
    if (body.state === 'idle') {
      body.state = 'dig';
      body.progress = this.ticks / TICKS_PER_BLOW;
      copy(body.grip, point);
    }
    return this.ticks === 0;
  }
}
