import { Baker, type BakerOptions, type Stage } from '../../bake/jobs/baker.ts';
import { Pacer } from '../../bake/jobs/pacer.ts';
import { boundsOfRect, type ColumnRect } from '../../graph/layout.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import type { Bounds } from '../../vec3.ts';
import { mergeRegions } from '../../world/geometry/merge-regions.ts';
import type { GraphKeeper } from './graph-keeper.ts';

/** What a rebaker needs of the world whose graphs it keeps. */
export interface RebakedWorld {
  readonly keepers: readonly GraphKeeper[];
  /** It is kept up to date with the edits that the graphs have yet to follow. */
  readonly pendingChanges: Bounds[];
  /** The graphs have changed, or are done changing, in `regions`. `edits` are those whose ground is now in them. */
  onRebaked(regions: readonly Bounds[], edits: readonly Bounds[]): void;
  onError(error: Error): void;
}

/** One who waits for the edits has them finished in this thread after this many more, or steady editing would starve it. */
const MOST_EDITS_WAITED_FOR = 30;
/** An edit whose ground is in stops counting as pending after this long, even if others keep the links busy. */
const MOST_PENDING_TICKS = TICKS_PER_SECOND;
/** Longer lists of regions are merged. */
const MOST_REGIONS = 32;

/** Has a level's edits and loads baked while it is in use, and tells the world of each change to its graphs. */
export class Rebaker {
  readonly baker: Baker;
  readonly pacer: Pacer;
  /** The edits whose ground, and those whose links, are not all in the graphs yet. */
  private withoutGround: Bounds[] = [];
  private withoutLinks: Bounds[] = [];
  private readonly loaded: Bounds[] = [];
  private isChanged = false;
  private editsWaitedFor: number | undefined;
  private ticksPending = 0;

  constructor(
    private readonly world: RebakedWorld,
    options: Omit<BakerOptions, 'listener'>,
  ) {
    const boundsOf = (rect: ColumnRect): Bounds => boundsOfRect(options.bakes[0].graph.layout, rect);
    const listener = {
      beforeReplacing: (rect: ColumnRect): void => {
        this.isChanged = true;
        for (const keeper of world.keepers) keeper.liftFeaturesNear(boundsOf(rect));
      },
      noticeLoad: (rect: ColumnRect): void => void this.loaded.push(this.baker.withLayers(boundsOf(rect))),
    };
    this.baker = new Baker({ ...options, listener });
    this.pacer = new Pacer(this.baker, { afterSteps: () => this.publish(), onError: (error) => world.onError(error) });
  }

  /**
   * Call after the colliders within `changed` have changed. With workers, this returns at once. Without, the ground is
   * right at once and no spoilt link is left, and unless it `isGradual` the new links are found too.
   */
  edit(changed: Bounds, isGradual: boolean): void {
    const { baker, pacer, world } = this;
    const refusal = baker.edit(changed);
    this.withoutGround = withRegion(this.withoutGround, changed);
    this.withoutLinks = withRegion(this.withoutLinks, changed);
    if (!pacer.hasWorkers || baker.isDone('edits')) {
      pacer.finish(isGradual ? 'edited ground' : 'edits', 'edits');
    } else {
      world.pendingChanges.splice(0, Infinity, ...withRegion(world.pendingChanges, changed));
      if (this.editsWaitedFor !== undefined && ++this.editsWaitedFor > MOST_EDITS_WAITED_FOR) pacer.finish('edits');
    }
    pacer.start();
    if (refusal) world.onError(refusal);
  }

  /** Undefined if every edit so far is in the graphs. */
  whenEdited(): Promise<void> | undefined {
    if (!this.pacer.hasWorkers) this.finish('edits');
    if (this.baker.isDone('edits')) return undefined;
    this.editsWaitedFor ??= 0;
    return this.pacer.until(() => this.baker.isDone('edits'));
  }

  finish(stage: Stage): void {
    this.pacer.finish(stage);
  }

  /** As `Baker.keepDetail`. The caller publishes what that changes. */
  keepDetail(owner: object, regions: readonly Bounds[]): void {
    this.baker.keepDetail(owner, regions);
    this.pacer.start();
  }

  tick(): void {
    const { pendingChanges } = this.world;
    this.pacer.tick();
    this.ticksPending = pendingChanges.length > 0 ? this.ticksPending + 1 : 0;
    if (this.ticksPending > MOST_PENDING_TICKS && this.baker.isDone('edited ground')) pendingChanges.length = 0;
  }

  private publish(): void {
    const { baker, world, isChanged } = this;
    const edits = isChanged || baker.isDone('edited ground') ? this.withoutGround : [];
    const regions = [...(baker.isDone('edits') ? this.withoutLinks : edits), ...mergeRegions(this.loaded.splice(0))];
    if (baker.isDone('edited ground')) this.withoutGround = [];
    if (baker.isDone('edits')) {
      this.withoutLinks = [];
      this.editsWaitedFor = undefined;
      world.pendingChanges.length = 0;
    }
    this.isChanged = false;
    if (isChanged || regions.length > 0) world.onRebaked(regions, this.withoutGround.length === 0 ? edits : []);
  }
}

function withRegion(regions: readonly Bounds[], region: Bounds): Bounds[] {
  return regions.length < MOST_REGIONS ? [...regions, region] : mergeRegions([...regions, region]);
}
