import type { NavigationBlocks } from 'hotfoot';
import { clone, copy, distance, lerp, TICK, TICKS_PER_SECOND, type Vec3, vec3 } from 'hotfoot/math';

export type BurrowStatus = 'waiting' | 'moving' | 'boring' | 'arrived';

const REPLAN_TICKS = TICKS_PER_SECOND / 2;
const BITE_TICKS = 20;
/** The durability that it takes off a block in a second. */
const DIG_RATE = 6;
/** The modifier is so low that it bores through a wall sooner than rise over it. The budget bounds a frame's work. */
const SEARCH = { durabilityModifier: 0.05, heuristicWeight: 1.2, budget: 2000 };

/** Follows `VoxelMap.findPath` from block to block, without gravity, and breaks the blocks on the way. */
export class Burrow {
  /** Its middle, in the world. */
  readonly position: Vec3;
  status: BurrowStatus = 'waiting';
  /** The blocks that it has yet to enter, one by one. */
  ahead: Vec3[] = [];
  /** The block that it has left, and the one that it is in or on its way into. */
  private last: Vec3;
  private block: Vec3;
  private ticks = 0;

  /** It starts in a hollow of its own. `speed` is in metres a second. */
  constructor(
    private readonly blocks: NavigationBlocks,
    start: Vec3,
    private readonly speed: number,
  ) {
    this.block = clone(blocks.blockAt(start));
    this.last = this.block;
    this.position = clone(blocks.centreOf(this.block));
    blocks.map.damageBlock(this.block, Infinity);
  }

  /** The blocks that it means to break. */
  get breaks(): Vec3[] {
    return this.ahead.filter((block) => this.isSolid(block));
  }

  /** The middle of the block that it is entering or boring. */
  get headingFor(): Vec3 {
    return this.blocks.centreOf(this.status === 'boring' ? (this.ahead[0] ?? this.block) : this.block);
  }

  /** Whether its present step passes through the block, so that nothing may be built there. */
  occupies(block: Vec3): boolean {
    return boxBetween(this.last, this.block).some((within) => distance(within, block) === 0);
  }

  /** `target` is a point of the world. */
  tick(target: Vec3): void {
    const { blocks, position } = this;
    const goal = blocks.blockAt(target);
    if (this.ticks++ % REPLAN_TICKS === 0)
      this.ahead = everyBlockOf(blocks.map.findPath(this.block, goal, SEARCH).blocks).slice(1);
    if (distance(position, blocks.centreOf(this.block)) === 0 && !this.takeNextStep(goal)) return;
    const centre = blocks.centreOf(this.block);
    const share = (this.speed * TICK) / distance(position, centre);
    if (share < 1) lerp(position, position, centre, share);
    else copy(position, centre);
    this.status = 'moving';
  }

  private takeNextStep(goal: Vec3): boolean {
    const [next] = this.ahead;
    this.last = this.block;
    // It stops beside its target, not in it.
    const isBeside = distance(this.block, goal) <= 1 && !this.isSolid(goal);
    if (isBeside || !next) {
      this.status = isBeside ? 'arrived' : 'waiting';
      return false;
    }
    // Something may have been built beside a diagonal step since it was planned.
    const obstacle = boxBetween(this.block, next).find((block) => this.isSolid(block));
    if (obstacle) {
      this.status = 'boring';
      if (this.ticks % BITE_TICKS === 0)
        this.blocks.map.damageBlock(obstacle, (DIG_RATE * BITE_TICKS) / TICKS_PER_SECOND);
      return false;
    }
    this.block = next;
    this.ahead.shift();
    return true;
  }

  private isSolid(block: Vec3): boolean {
    return this.blocks.map.getDurability(block) > 0;
  }
}

function everyBlockOf(corners: readonly Vec3[]): Vec3[] {
  const blocks = corners.slice(0, 1);
  for (const corner of corners) {
    for (let { x, y, z } = blocks[blocks.length - 1]; x !== corner.x || y !== corner.y || z !== corner.z; ) {
      x += Math.sign(corner.x - x);
      y += Math.sign(corner.y - y);
      z += Math.sign(corner.z - z);
      blocks.push(vec3(x, y, z));
    }
  }
  return blocks;
}

/** The corners of the box that two neighbours span, with repeats. */
function boxBetween(a: Vec3, b: Vec3): Vec3[] {
  return [b.x, a.x].flatMap((x) => [b.y, a.y].flatMap((y) => [b.z, a.z].map((z) => vec3(x, y, z))));
}
