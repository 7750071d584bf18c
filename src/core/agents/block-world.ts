import type { Body } from '../motor/body.ts';
import { dig, equip } from '../moves/dig.ts';
import { TICK } from '../time.ts';
import { type Bounds, clamp, distanceAcross, length2d, union, type Vec3 } from '../vec3.ts';
import { Blows } from '../world/blocks/blows.ts';
import type { BlockEdit, VoxelVolume } from '../world/blocks/volume.ts';
import type { Agent } from './agent.ts';
import type { Navigator } from './navigator.ts';
import { VoxelRouter } from './voxel-router.ts';
import type { World } from './world.ts';

/** Edits this many metres apart, or less, are rebaked together. */
const SHARED_REBAKE = 6;
/** Any edit may have opened a cheaper way, so diggers look again, though no more often than this. */
const RETHINK_SECONDS = 1.5;
/** Feet this little below a block's top are standing on it. */
const ON_TOP = 0.01;

/** Keeps a navigator in step with a volume that changes, and lets its agents dig. */
export class BlockWorld {
  readonly router: VoxelRouter;
  private readonly diggers = new WeakSet<Agent>();
  private readonly changes: Bounds[] = [];
  private readonly stopListening: () => void;
  private hasNews = false;
  private secondsToRethink = 0;

  /** The volume's colliders must follow its edits. `strength` is the durability that a digger removes in a second. */
  constructor(
    private readonly world: World,
    private readonly navigator: Navigator,
    readonly volume: VoxelVolume,
    private readonly strength: number,
  ) {
    if (!(strength > 0)) throw new RangeError(`A digger's strength must be above 0, not ${strength}.`);
    this.router = new VoxelRouter(navigator.service, volume);
    navigator.service.call('voxels', 'setDigger', { profile: navigator.profile, strength });
    this.stopListening = volume.onEdit((edit, replaced) => this.note(edit, replaced));
  }

  /** From now on the agent's routes may lead through blocks. */
  letDig(agent: Agent): void {
    equip(agent.motor, new Blows(this.volume, this.strength));
    agent.journey.options = { ...agent.journey.options, extension: dig.name };
    agent.journey.replan();
    this.diggers.add(agent);
  }

  /** Whether there is room for a block: the place is empty, and neither an agent nor one of `others` is in it. */
  hasRoomFor(block: Vec3, others: readonly Body[] = []): boolean {
    const { volume, navigator } = this;
    if (!volume.contains(block.x, block.y, block.z) || volume.isSolid(block.x, block.y, block.z)) return false;
    const { min, max } = volume.boundsOf(block);
    const { radius, height } = navigator.profile;
    const isInTheWay = ({ position: { x, y, z } }: Body): boolean =>
      y < max.y - ON_TOP &&
      y + height > min.y &&
      length2d(x - clamp(x, min.x, max.x), z - clamp(z, min.z, max.z)) < radius;
    return !others.some(isInTheWay) && !this.world.agents.some(({ body }) => isInTheWay(body));
  }

  /** Call once a tick, before the navigator's. It rebakes around what has been built or broken since the last. */
  tick(): void {
    for (const changed of this.changes.splice(0)) this.world.rebakeGradually(changed);
    this.secondsToRethink -= TICK;
    if (!this.hasNews || this.secondsToRethink > 0) return;
    this.hasNews = false;
    this.secondsToRethink = RETHINK_SECONDS;
    for (const agent of this.world.agents) {
      if (this.diggers.has(agent)) agent.journey.replan();
    }
  }

  dispose(): void {
    this.stopListening();
    this.router.dispose();
  }

  private note(edit: BlockEdit, replaced: number): void {
    const { volume, changes } = this;
    this.hasNews = true;
    if (volume.materials[replaced].durability > 0 === volume.isSolid(edit.x, edit.y, edit.z)) return;
    const block = volume.boundsOf(edit);
    const near = changes.findIndex(({ min }) => distanceAcross(min, block.min) <= SHARED_REBAKE);
    if (near < 0) changes.push(block);
    else changes[near] = union(changes[near], block);
  }
}
