import type { World } from '../../core/agents/world.ts';
import type { Coverage } from '../../core/bake/jobs/coverage.ts';
import { Streamer } from '../../core/bake/jobs/streamer.ts';
import { nextMacrotask, type SliceOptions } from '../../core/task.ts';
import { type Bounds, isWithin, type Vec3 } from '../../core/vec3.ts';
import { mergeRegions } from '../../core/world/geometry/merge-regions.ts';
import { type TrackedTarget, track } from './bodies/tracked-target.ts';
import type { StreamingOptions } from './options.ts';
import type { StaticWorld } from './static-world.ts';
import { radiusOf } from './streaming.ts';

/** A body that is put down this many metres from a change may stand on ground that the change has made. */
const NEAR_CHANGE = 8;

/** Passes a scene's changes on to the world that is baked from it, and has a streamed world follow its centres. */
export class Upkeep {
  isDisposed = false;
  private readonly streamer: Streamer | undefined;
  private centres: TrackedTarget[] = [];

  /** `features` are told to catch up after each edit. */
  constructor(
    private readonly level: StaticWorld,
    private readonly world: World,
    private readonly features: Iterable<{ catchUp(): void }>,
    private readonly streaming?: { options: StreamingOptions; coverage: Coverage },
  ) {
    if (!streaming) return;
    const { baker } = world.rebaker;
    baker.includeLayers(baker.cellsTouching(level.boundsToBake(true)));
    this.streamer = new Streamer(baker, streaming.coverage, radiusOf(streaming.options));
  }

  /** Makes a change, and takes in the static bodies that have been added or disposed since the last call. */
  edit(change?: () => void, alsoRebaked: readonly Bounds[] = []): void {
    const { level, world } = this;
    if (this.isDisposed) throw new Error('This Navigation has been disposed.');
    change?.();
    level.followArrivals();
    world.blocks.catchUp();
    const changes = [...level.takeChanges(), ...alsoRebaked];
    if (changes.length > 0) for (const region of mergeRegions(changes)) world.rebake(region);
    for (const feature of this.features) feature.catchUp();
  }

  /** For a call that answers at once, and so cannot wait for a worker. */
  finishEdits(): void {
    this.edit();
    if (this.world.rebaker.pacer.hasWorkers) this.world.rebaker.finish('edits');
  }

  /** The same for one that needs only the ground, or only that at a point. */
  finishGround(point?: Vec3): void {
    const { rebaker, features } = this.world;
    this.edit();
    const isWanted = !point || features.pendingChanges.some((changed) => isWithin(changed, point, NEAR_CHANGE));
    if (isWanted) rebaker.finish('edited ground');
  }

  /** Call at the start of a frame, and with no seconds after a tick, whose observers may move nodes. */
  followMovers(frameSeconds: number): void {
    const { world } = this;
    if (this.isDisposed || world.features.platforms.length + world.features.obstacles.length === 0) return;
    world.movers.follow(frameSeconds);
    for (const region of mergeRegions(this.level.takeChanges())) {
      // Riders on a platform that has stalled need its links at once, or they would say that there is no way off.
      const hasStalled = world.features.platforms.some(({ isInService }) => !isInService);
      world.rebake(region, !hasStalled);
      if (hasStalled) world.rebaker.finish('edits');
    }
  }

  followCentres(): void {
    const { streamer, streaming, world } = this;
    if (!streamer || !streaming || this.isDisposed) return;
    this.centres = track(streaming.options.around ?? [], this.centres);
    for (const centre of this.centres) centre.read(world.onError);
    streamer.follow(this.centres.filter(({ isGone }) => !isGone).map(({ position }) => position));
    world.rebaker.pacer.start();
  }

  loadRegion(region: Bounds): Promise<void> {
    const { baker, pacer } = this.world.rebaker;
    const rect = this.streamerFor('loadRegion').load(region, () => this.level.boundsToBake(true));
    pacer.start();
    return pacer.until(() => baker.isDoneIn(rect));
  }

  unloadRegion(region: Bounds): void {
    const { pacer } = this.world.rebaker;
    this.streamerFor('unloadRegion').unload(region);
    if (!pacer.hasWorkers) pacer.finish('edited ground');
    pacer.start();
  }

  /** Waits for the ground around the centres, and for what a saved bake had out of date. */
  async finishOpening({ onProgress, signal }: SliceOptions): Promise<void> {
    const { baker, pacer } = this.world.rebaker;
    this.followCentres();
    const { batches } = baker.loadsLeft;
    await pacer.until(() => {
      if (this.streaming) onProgress?.(1 - (baker.loadsLeft.batches + 1) / (batches + 1));
      return baker.isDone('all') || signal?.aborted === true;
    });
    signal?.throwIfAborted();
    if (this.streaming) onProgress?.(1);
  }

  /** Undefined if a search would already see every edit so far. */
  whenEdited(): Promise<void> | undefined {
    const edited = this.world.rebaker.whenEdited();
    if (!edited) this.world.settle();
    // The search gets a task of its own, or it would add to the one that ends the edit.
    return edited?.then(nextMacrotask).then(() => this.world.settleWaypoints());
  }

  async whenSettled(): Promise<void> {
    const { world } = this;
    const { service, rebaker } = world;
    this.followMovers(0);
    for (const obstacle of world.features.obstacles) obstacle.settle();
    this.edit();
    this.followCentres();
    if (!rebaker.pacer.hasWorkers) world.settle();
    if (!rebaker.baker.isDone('all')) await rebaker.pacer.until(() => rebaker.baker.isDone('all'));
    if (this.isDisposed) return;
    world.settle();
    for (service.update(); service.isAwaitingAnswers; service.update()) await nextMacrotask();
  }

  dispose(): void {
    this.isDisposed = true;
    this.world.rebaker.pacer.stop();
  }

  private streamerFor(method: string): Streamer {
    this.edit();
    if (this.streamer) return this.streamer;
    throw new Error(`${method} needs a streamed world. Bake with the option streaming: { around: [] }.`);
  }
}
