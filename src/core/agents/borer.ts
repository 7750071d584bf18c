import type { VoxelSearchOptions } from '../search/voxels/options.ts';
import type { VoxelRoute } from '../search/voxels/voxel-route.ts';
import { TICK } from '../time.ts';
import { copy, distance, lerp, type Vec3, vec3 } from '../vec3.ts';
import type { PendingRequest } from '../worker/nav-service.ts';
import { Blows } from '../world/blocks/blows.ts';
import type { VoxelRouter } from './voxel-router.ts';

export interface BorerOptions {
  /** In metres a second. */
  speed: number;
  /** The durability that it takes off a block in a second. */
  strength: number;
  search?: Partial<VoxelSearchOptions>;
}

export type BorerStatus = 'waiting' | 'moving' | 'boring' | 'arrived' | 'unreachable';

const REPLAN_SECONDS = 0.5;

/** Follows the voxel search's routes from block to block, without gravity, and breaks the blocks on them. */
export class Borer {
  /** Its middle, in the world. */
  readonly position: Vec3;
  status: BorerStatus = 'waiting';
  /** The blocks that it has yet to enter, one by one. */
  ahead: Vec3[] = [];
  /** The block that it has left, and the one that it is in or on its way into. */
  private last: Vec3;
  private block: Vec3;
  private readonly blows: Blows;
  private isCutOff = false;
  private pending: PendingRequest | undefined;
  private secondsToReplan = 0;

  /** It starts in a hollow of its own, if the block was solid. */
  constructor(
    private readonly router: VoxelRouter,
    start: Vec3,
    private readonly options: BorerOptions,
  ) {
    this.last = start;
    this.block = start;
    this.position = router.volume.centreOf(start);
    this.blows = new Blows(router.volume, options.strength);
    router.volume.hit(start.x, start.y, start.z, Infinity);
  }

  /** The blocks that it means to break. */
  get breaks(): Vec3[] {
    return this.ahead.filter(({ x, y, z }) => this.router.volume.isSolid(x, y, z));
  }

  /** The middle of the block that it is entering or boring. */
  get headingFor(): Vec3 {
    return this.router.volume.centreOf(this.status === 'boring' ? (this.ahead[0] ?? this.block) : this.block);
  }

  /** Whether its present step passes through the block, so that nothing may be built there. */
  occupies(block: Vec3): boolean {
    return boxBetween(this.last, this.block).some((within) => distance(within, block) === 0);
  }

  /** `target` is a point of the world. */
  tick(target: Vec3): void {
    const { volume } = this.router;
    const goal = volume.blockAt(target);
    this.secondsToReplan -= TICK;
    if (!this.pending && this.secondsToReplan <= 0) this.ask(goal);
    if (distance(this.position, volume.centreOf(this.block)) === 0 && !this.takeNextStep(goal)) return;
    const centre = volume.centreOf(this.block);
    const share = (this.options.speed * TICK) / distance(this.position, centre);
    if (share < 1) lerp(this.position, this.position, centre, share);
    else copy(this.position, centre);
    this.status = 'moving';
  }

  /** Drops the request that it has in flight. */
  dispose(): void {
    this.pending?.cancel();
  }

  private takeNextStep(goal: Vec3): boolean {
    const { volume } = this.router;
    const [next] = this.ahead;
    this.last = this.block;
    // It stops beside its target, not in it.
    const isBeside = distance(this.block, goal) <= 1 && !volume.isSolid(goal.x, goal.y, goal.z);
    if (isBeside || !next) {
      this.status = isBeside ? 'arrived' : this.isCutOff ? 'unreachable' : 'waiting';
      return false;
    }
    // Something may have been built beside a diagonal step since it was planned.
    const obstacle = boxBetween(this.block, next).find(({ x, y, z }) => volume.isSolid(x, y, z));
    if (obstacle) {
      this.status = 'boring';
      this.blows.strike(obstacle);
      return false;
    }
    this.block = next;
    this.ahead.shift();
    return true;
  }

  private ask(to: Vec3): void {
    this.secondsToReplan = REPLAN_SECONDS;
    this.pending = this.router.findRoute({ from: this.block, to, options: this.options.search }, (route) =>
      this.receive(route),
    );
  }

  /** It has moved on meanwhile. If that took it off the new route, it keeps to the old one, which ends in time. */
  private receive({ status, path }: VoxelRoute): void {
    this.pending = undefined;
    this.isCutOff = status === 'unreachable' || status === 'off-grid';
    const blocks = everyBlockOf(path);
    const here = blocks.findIndex((block) => distance(block, this.block) === 0);
    if (here >= 0 || this.isCutOff) this.ahead = blocks.slice(here + 1);
  }
}

function everyBlockOf(path: readonly Vec3[]): Vec3[] {
  const blocks = path.slice(0, 1);
  for (const corner of path) {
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
