import type { Job, JobResult } from '../../core/bake/jobs/job.ts';
import type { JobProbe, JobRunner } from '../../core/bake/jobs/job-runner.ts';
import type { Task } from '../../core/task.ts';
import type { Bounds } from '../../core/vec3.ts';
import type { Shape, Solid } from '../../core/world/solid.ts';
import { probeOn } from '../job-probe.ts';
import { isDescribed, plainSolidOf } from '../plain-solids.ts';
import type { HavokWorld } from '../world.ts';
import { type BakeWorker, isWorthKeeping } from './bake-worker.ts';
import type { HavokWasm } from './havok-module.ts';
import { findPlatform } from './platform.ts';
import { WorkerPool } from './worker-pool.ts';

/** Beyond this, the main thread cannot take results in as fast as they come. */
const MOST_WORKERS_BY_DEFAULT = 8;
/** The second job keeps a worker busy while the first one's result is on its way. */
const JOBS_IN_HAND = 2;
/** A hull or a cylinder takes up to a millisecond to describe, and a box a small part of that. */
const BOXES_A_PAUSE = 16;

export interface JobOptions {
  /** The most workers to use. By default, one for each core. */
  readonly workers?: number;
  readonly havokWasm?: HavokWasm;
}

/** Runs the jobs of one level's bakes: in the shared workers where it can, and gives probes for the rest. */
export class LevelJobs implements JobRunner<Job, JobResult> {
  private pool: WorkerPool | undefined;
  private readonly mostWorkers: number;
  private crash: Error | undefined;
  private crashListener: ((error: Error) => void) | undefined;
  /** For each of the world's shapes that has been posted, the plain one that stood for it, and the other way round. */
  private readonly plainShapes = new Map<Shape, Shape>();
  private readonly originals = new Map<Shape, Set<Shape>>();

  constructor(
    private readonly world: HavokWorld,
    private readonly options: JobOptions = {},
  ) {
    const platform = options.workers === 0 ? undefined : findPlatform();
    this.mostWorkers = options.workers ?? Math.min(platform?.cores ?? 0, MOST_WORKERS_BY_DEFAULT);
    this.pool = platform && WorkerPool.join(platform, world.havok);
    world.onRemove = ({ shape }): void => this.forget(shape);
  }

  get hasWorkers(): boolean {
    return this.pool !== undefined && (!this.pool.isBroken || this.isReady);
  }

  get isReady(): boolean {
    return this.readyWorkers().length > 0;
  }

  get room(): number {
    return this.readyWorkers().reduce((room, { jobCount }) => room + Math.max(0, JOBS_IN_HAND - jobCount), 0);
  }

  /** Tells of the first worker that crashes in a job, even if that is past. One that never starts is no fault. */
  onCrash(listener: (error: Error) => void): void {
    this.crashListener = listener;
    const { crash } = this;
    // After the first bake, the user has yet to add an observer.
    if (crash) setTimeout(() => this.pool && listener(crash));
  }

  expect(jobCount: number): void {
    this.pool?.grow(Math.min(jobCount, this.mostWorkers), this.world.havok, this.options.havokWasm);
  }

  *prepare(bounds: Bounds): Task<void> {
    const { havok, regions, colliders } = this.world;
    let boxes = 0;
    for (const collider of regions.within(bounds)) {
      // One that was disposed during a pause can no longer be read.
      if (!colliders.has(collider) || isDescribed(collider.solid.shape)) continue;
      const isBox = plainSolidOf(havok, collider.solid)?.shape.kind === 'box';
      if (!isBox || ++boxes % BOXES_A_PAUSE === 0) yield 0;
    }
  }

  post(job: Job, bounds: Bounds, onDone: (result: JobResult | undefined) => void): boolean {
    const [worker] = this.readyWorkers().sort((a, b) => a.jobCount - b.jobCount);
    if (!worker) return false;
    const solids: Solid[] = [];
    for (const solid of this.world.solidsIn(bounds)) {
      const plain = plainSolidOf(this.world.havok, solid);
      if (!plain) return false;
      if (isWorthKeeping(plain.shape)) this.remember(solid.shape, plain.shape);
      solids.push(plain);
    }
    worker.post(job, solids, (result, failure) => {
      // After `dispose` nobody waits for it.
      if (!this.pool) return;
      if (failure !== undefined) this.reportCrash(failure);
      onDone(result);
    });
    return true;
  }

  probeFor(bounds: Bounds): JobProbe {
    const { havok } = this.world;
    return probeOn(
      havok,
      this.world.solidsIn(bounds).map((solid) => plainSolidOf(havok, solid) ?? solid),
    );
  }

  /** Jobs that are under way are never answered. */
  dispose(): void {
    for (const shape of this.plainShapes.keys()) this.forget(shape);
    this.pool?.leave();
    this.pool = undefined;
  }

  private readyWorkers(): BakeWorker[] {
    return this.pool?.workers.filter(({ isReady }) => isReady).slice(0, this.mostWorkers) ?? [];
  }

  private remember(original: Shape, plain: Shape): void {
    this.plainShapes.set(original, plain);
    this.originals.set(plain, (this.originals.get(plain) ?? new Set<Shape>()).add(original));
  }

  /** Should another solid still have the shape, it is merely posted again. */
  private forget(original: Shape): void {
    const plain = this.plainShapes.get(original);
    if (!plain) return;
    this.plainShapes.delete(original);
    const originals = this.originals.get(plain);
    originals?.delete(original);
    if (originals?.size) return;
    this.originals.delete(plain);
    this.pool?.free(plain);
  }

  private reportCrash(reason: string): void {
    if (this.crash) return;
    this.crash = new Error(`A bake worker failed, and its work is done again: ${reason}`);
    this.crashListener?.(this.crash);
  }
}
