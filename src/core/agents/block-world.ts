import type { Profile } from '../motor/profile.ts';
import { DigSite } from '../search/dig/dig-site.ts';
import { marginFor } from '../search/dig/holes.ts';
import { TICK } from '../time.ts';
import { type Bounds, distance, intersects, union, type Vec3 } from '../vec3.ts';
import type { NavService } from '../worker/nav-service.ts';
import type { Placement } from '../world/blocks/placed-volume.ts';
import type { BlockEdit, VoxelVolume } from '../world/blocks/volume.ts';
import type { Breakable } from '../world/breakable.ts';
import { mergeRegions } from '../world/geometry/merge-regions.ts';
import type { Probe } from '../world/probe.ts';
import type { Agent } from './agent.ts';
import type { Features } from './navigator/features.ts';

/** A volume's colliders, in the level. */
export interface BlockColliders {
  /** Makes a chunk's colliders match its blocks again. */
  rebuild(chunk: number): void;
  /** Whether the probe of the baked level sees them. */
  setBaked(isBaked: boolean): void;
  dispose(): void;
}

/** What blocks need of the world that they are in. */
export interface BlockSetting {
  readonly service: NavService;
  readonly features: Features;
  readonly agents: readonly Agent[];
  rebake(changed: Bounds, isGradual: boolean): void;
  keepDetail(owner: object, regions: readonly Bounds[]): void;
}

interface Entry {
  readonly id: number;
  readonly colliders: BlockColliders;
  readonly stoppers: Array<() => void>;
  readonly unsentEdits: BlockEdit[];
  readonly staleChunks: Set<number>;
  /** By chunk, the box around the blocks that have been built or broken since the last rebake. */
  readonly changes: Map<number, Bounds>;
}

/** Any edit may have opened a cheaper way, so diggers look again, though no more often than this. */
const RETHINK_SECONDS = 1.5;
/** A point of a route has been rounded by less than this share of a block. */
const SAME_CENTRE = 0.1;

/** Keeps the colliders, the bakes and the worker in step with the world's volumes of blocks. */
export class BlockWorld {
  private readonly entries = new Map<DigSite, Entry>();
  private readonly blows: Array<() => void> = [];
  private nextId = 0;
  private hasNews = false;
  private secondsToRethink = 0;
  private isRebaking = false;

  /** `diggers` are the profiles of the agent types that dig. Without any, the worker needs no blocks. */
  constructor(
    private readonly world: BlockSetting,
    private readonly fixedProbe: Probe,
    private readonly diggers: readonly Profile[],
  ) {}

  /** `isBaked`: the bakes hold these very blocks already. */
  add(
    volume: VoxelVolume,
    placement: Placement,
    createColliders: (site: DigSite) => BlockColliders,
    isBaked: boolean,
  ): DigSite {
    const { diggers } = this;
    const { service } = this.world;
    const margin = Math.max(0, ...diggers.map((profile) => marginFor(profile, placement.blockSize)));
    const site = new DigSite(volume, placement, margin);
    const entry: Entry = {
      id: this.nextId++,
      colliders: createColliders(site),
      stoppers: [volume.onEdit((edit, replaced) => this.note(site, entry, edit, replaced))],
      unsentEdits: [],
      staleChunks: new Set(),
      changes: new Map(),
    };
    this.entries.set(site, entry);
    this.world.features.blocks.push(site);
    if (diggers.length > 0) {
      const { origin, blockSize, fixedTops: fixedCells } = site;
      // A dig may begin in any cell.
      this.world.keepDetail(site, [site.surroundings]);
      this.withoutBlocks((probe) => site.survey(probe, site.surroundings));
      const load = (): void =>
        void service.call('blocks', 'load', {
          id: entry.id,
          volume: volume.snapshot(),
          origin,
          blockSize,
          margin,
          fixedCells,
        });
      entry.stoppers.push(service.keepLoaded(load));
    }
    if (!isBaked) this.rebake(site.bounds, false);
    this.replanDiggers();
    return site;
  }

  remove(site: DigSite): void {
    const entry = this.entries.get(site);
    if (!entry) return;
    this.release(site, entry);
    this.world.service.call('blocks', 'unload', entry.id);
    this.world.keepDetail(site, []);
    this.rebake(site.bounds, false);
    this.replanDiggers();
  }

  /** Takes in the edits since the last call. The ground is right at once, and new links come over the next ticks. */
  catchUp(): void {
    if (this.entries.size === 0) return;
    const changed: Bounds[] = [];
    for (const entry of this.entries.values()) {
      const { id, unsentEdits, changes } = entry;
      if (unsentEdits.length > 0) this.world.service.call('blocks', 'patch', { id, edits: unsentEdits.splice(0) });
      rebuildColliders(entry);
      for (const bounds of changes.values()) changed.push(bounds);
      changes.clear();
    }
    for (const region of mergeRegions(changed)) this.rebake(region, true);
  }

  tick(): void {
    this.catchUp();
    this.secondsToRethink -= TICK;
    if (!this.hasNews || this.secondsToRethink > 0) return;
    this.hasNews = false;
    this.secondsToRethink = RETHINK_SECONDS;
    this.replanDiggers();
  }

  /** Call at the end of a tick. Blows wait until then, since whoever hears of one may do anything to the digger. */
  landBlows(): void {
    while (this.blows.length > 0) this.blows.shift()?.();
  }

  /** Call after the level's colliders have changed. Diggers need to know what stands among the blocks. */
  noticeChange(changed: Bounds): void {
    const { diggers } = this;
    const { service } = this.world;
    if (this.isRebaking || diggers.length === 0) return;
    for (const [site, { id }] of this.entries) {
      if (!intersects(site.surroundings, changed)) continue;
      const fixedCells = this.withoutBlocks((probe) => site.survey(probe, changed));
      service.call('blocks', 'patch', { id, fixedCells });
      this.hasNews = true;
    }
  }

  /** The solid block with this centre, if there is one. */
  breakableAt(centre: Vec3): Breakable | undefined {
    for (const site of this.entries.keys()) {
      const block = site.blockAt(centre);
      const { volume, blockSize } = site;
      const { x, y, z } = block;
      if (!volume.isSolid(x, y, z) || distance(site.centreOf(block), centre) > SAME_CENTRE * blockSize) continue;
      const isInWorld = (): boolean => this.entries.has(site);
      return {
        get durability(): number {
          return isInWorld() ? volume.durabilityLeft(x, y, z) : 0;
        },
        hit: (damage): void => void this.blows.push(() => volume.hit(x, y, z, damage)),
      };
    }
    return undefined;
  }

  /** Lets every volume go, with no rebake. */
  dispose(): void {
    for (const [site, entry] of this.entries) this.release(site, entry);
  }

  private release(site: DigSite, { stoppers, colliders }: Entry): void {
    for (const stop of stoppers) stop();
    colliders.dispose();
    this.entries.delete(site);
    const { blocks } = this.world.features;
    blocks.splice(blocks.indexOf(site), 1);
  }

  private note(site: DigSite, { unsentEdits, staleChunks, changes }: Entry, edit: BlockEdit, replaced: number): void {
    const { volume } = site;
    const { x, y, z, material } = edit;
    this.hasNews = true;
    if (this.diggers.length > 0) unsentEdits.push(edit);
    if (volume.materials[replaced].durability > 0 === volume.materials[material].durability > 0) return;
    const chunk = volume.layout.chunkOf(x, y, z);
    const bounds = site.boundsOf(edit);
    staleChunks.add(chunk);
    changes.set(chunk, union(changes.get(chunk) ?? bounds, bounds));
  }

  private rebake(changed: Bounds, isGradual: boolean): void {
    this.isRebaking = true;
    try {
      this.world.rebake(changed, isGradual);
    } finally {
      this.isRebaking = false;
    }
  }

  private replanDiggers(): void {
    for (const { journey, navigator } of this.world.agents) if (navigator.profile.digRate > 0) journey.replan();
  }

  private withoutBlocks<Result>(look: (probe: Probe) => Result): Result {
    for (const { colliders } of this.entries.values()) colliders.setBaked(false);
    const result = look(this.fixedProbe);
    for (const { colliders } of this.entries.values()) colliders.setBaked(true);
    return result;
  }
}

function rebuildColliders({ staleChunks, colliders }: Entry): void {
  for (const chunk of staleChunks) colliders.rebuild(chunk);
  staleChunks.clear();
}
