import type { Task } from '../../task.ts';
import type { Bounds } from '../../vec3.ts';
import type { Probe } from '../../world/probe.ts';
import type { Job, JobResult } from './job.ts';
import type { JobRunner } from './job-runner.ts';
import { type Steps, WAITING, type Work } from './work-queue.ts';

/** Waiting for a worker that has said nothing for this long, this thread does the job itself. */
const PATIENCE_MS = 5000;

/** Hands jobs to workers, or does them in this thread, and tells when a reply has come. */
export class JobDealer {
  /** While set, work does not wait for a reply, but does its job in this thread. */
  isUrgent = false;
  /** How many jobs have been done in workers, and in this thread. */
  readonly totals = { inWorkers: 0, here: 0 };
  private readonly sleepers = new Set<() => void>();
  private hasLostPatience = false;

  constructor(readonly runner: JobRunner<Job, JobResult>) {}

  get mayPost(): boolean {
    return !this.isUrgent && this.runner.hasWorkers && this.runner.isReady;
  }

  get hasRoom(): boolean {
    return this.mayPost && this.runner.room > 0;
  }

  /** Gives undefined if no worker has done the job. */
  *inWorker<Result extends JobResult>(work: Work, job: Job, bounds: Bounds): Steps<Result | undefined> {
    if (this.mayPost) yield* this.prepare(bounds);
    if (!this.mayPost) return undefined;
    return yield* this.replyTo<Result>(work, (onDone) =>
      this.runner.post(job, bounds, (result) => {
        if (result) this.totals.inWorkers++;
        onDone(result as Result | undefined);
      }),
    );
  }

  /** The same for what is read from a file. */
  *fromFile<Result>(work: Work, read: () => Promise<Result>): Steps<Result | undefined> {
    if (this.isUrgent) return undefined;
    return yield* this.replyTo<Result>(work, (onDone) => {
      read().then(onDone, () => onDone(undefined));
      return true;
    });
  }

  *here<Result>(work: Work, bounds: Bounds, task: (probe: Probe) => Task<Result>): Steps<Result> {
    // Without workers the steps are counted by the tick, and pauses would only delay the result.
    if (this.runner.hasWorkers) yield* this.prepare(bounds);
    const probe = this.runner.probeFor(bounds);
    work.isHandedOver = this.runner.hasWorkers;
    this.totals.here++;
    try {
      return yield* task(probe);
    } finally {
      probe.dispose();
    }
  }

  /** Resolves when there may be a step to take again. */
  sleep(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.hasLostPatience = true;
        this.wake();
      }, PATIENCE_MS);
      this.sleepers.add(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  wake(): void {
    for (const wake of this.sleepers) wake();
    this.sleepers.clear();
  }

  private *prepare(bounds: Bounds): Task<void> {
    if (this.runner.prepare) yield* this.runner.prepare(bounds);
  }

  private *replyTo<Result>(
    work: Work,
    ask: (onDone: (result: Result | undefined) => void) => boolean,
  ): Steps<Result | undefined> {
    let reply: { result: Result | undefined } | undefined;
    work.isHandedOver = ask((result) => {
      reply = { result };
      this.wake();
    });
    if (!work.isHandedOver) return undefined;
    yield 0;
    while (!reply && !this.isUrgent && !this.hasLostPatience) yield WAITING;
    this.hasLostPatience = false;
    return reply?.result;
  }
}
