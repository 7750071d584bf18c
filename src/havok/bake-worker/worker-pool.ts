import type { Shape } from '../../core/world/solid.ts';
import type { Havok } from '../shapes.ts';
import { BakeWorker } from './bake-worker.ts';
import { compileHavok, type HavokWasm, signatureOf } from './havok-module.ts';
import type { Platform } from './platform.ts';

/** Each worker holds a Havok of its own, and its copy of the shapes. */
const IDLE_MS = 10_000;
/** A worker that crashes is replaced, until this many have. */
const MOST_CRASHES = 2;

/** By the signature of their Havok. There is seldom more than one. */
const pools = new Map<string, WorkerPool>();

/** The bake workers that all navigations of a page or process share. */
export class WorkerPool {
  readonly workers: BakeWorker[] = [];
  /** Once it is, it starts no more workers. */
  isBroken = false;
  private users = 0;
  private crashes = 0;
  private module: Promise<WebAssembly.Module> | undefined;
  private readonly idleTimers = new Map<BakeWorker, ReturnType<typeof setTimeout>>();

  private constructor(
    private readonly platform: Platform,
    private readonly signature: string,
  ) {}

  /** Each call needs a `leave`. A broken pool is replaced, since a new user may bring what it lacked. */
  static join(platform: Platform, havok: Havok): WorkerPool {
    const signature = signatureOf(havok);
    const known = pools.get(signature);
    const pool = known && !known.isBroken ? known : new WorkerPool(platform, signature);
    pools.set(signature, pool);
    pool.users++;
    return pool;
  }

  leave(): void {
    if (--this.users > 0) return;
    for (const worker of this.workers) this.endIfStillIdle(worker);
  }

  /** Starts workers until there are `count`. */
  grow(count: number, havok: Havok, wasm: HavokWasm | undefined): void {
    while (!this.isBroken && this.workers.length < count) {
      this.module ??= compileHavok(this.platform, havok, wasm);
      const worker = new BakeWorker({
        platform: this.platform,
        module: this.module,
        signature: this.signature,
        onIdle: (idle) => this.endIfStillIdle(idle),
        onFailure: (failed) => this.noteFailure(failed),
      });
      this.workers.push(worker);
    }
  }

  free(shape: Shape): void {
    for (const worker of this.workers) worker.free(shape);
  }

  /** The last worker stays while a navigation lives, so that an edit finds one ready. */
  private endIfStillIdle(worker: BakeWorker): void {
    clearTimeout(this.idleTimers.get(worker));
    const timer = setTimeout(() => {
      const isNeeded = this.users > 0 && this.workers.length === 1;
      if (worker.jobCount === 0 && !isNeeded) this.remove(worker);
    }, IDLE_MS);
    // Node would wait for the timer.
    timer.unref?.();
    this.idleTimers.set(worker, timer);
  }

  private noteFailure(worker: BakeWorker): void {
    this.remove(worker);
    // What keeps one worker from starting will keep the next.
    if (!worker.isReady || ++this.crashes >= MOST_CRASHES) this.isBroken = true;
  }

  private remove(worker: BakeWorker): void {
    clearTimeout(this.idleTimers.get(worker));
    this.idleTimers.delete(worker);
    this.workers.splice(this.workers.indexOf(worker), 1);
    worker.end();
  }
}
