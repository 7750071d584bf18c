import { nextMacrotask } from '../../task.ts';
import { TICK, TICKS_PER_SECOND } from '../../time.ts';
import { clamp } from '../../vec3.ts';
import type { Baker, Stage } from './baker.ts';

export interface PacerHost {
  /** Told after each stretch of steps, before anything else can read the bakes. */
  afterSteps(): void;
  onError(error: Error): void;
}

/** A slice's last step, and publishing what it has done, come on top of this. All must stay well under 4 ms. */
const SLICE_MS = 0.5;
/** About two milliseconds. */
const STEPS_PER_TICK = 8;
/** Ticks that do the work take more steps for each such time that they are behind, up to a limit. */
const HURRY_TICKS = 2 * TICKS_PER_SECOND;
const MOST_HURRY = 8;
/** Ticks take the work over after this many with no progress, if they come this many times as fast as time passes. */
const FEWEST_TICKS_TO_TAKE_OVER = 6;
const FAST_FORWARD = 2;
/** After this many they do so at any speed. */
const MOST_TICKS_TO_TAKE_OVER = 2 * TICKS_PER_SECOND;

/**
 * Decides when a baker takes its steps while a level is in use. With workers that is between frames, in short slices.
 * Without, it is in the ticks, a fixed number each, so that a run repeats exactly. A program that ticks in a loop
 * never hears from a worker, so there the ticks take over too.
 */
export class Pacer {
  private readonly waiters = new Map<() => void, () => boolean>();
  private isRunning = false;
  private isStepping = false;
  private ticksBehind = 0;
  private ticksSinceProgress = 0;
  private progressAt = 0;

  constructor(
    private readonly baker: Baker,
    private readonly host: PacerHost,
  ) {}

  get hasWorkers(): boolean {
    return this.baker.dealer.runner.hasWorkers;
  }

  /** Call after giving the baker work. */
  start(): void {
    this.baker.dealer.wake();
    if (!this.isRunning && this.isWanted) void this.run();
  }

  /** Does the work of a stage in this thread, now, and then a tick's worth of the stage `thenSome`. */
  finish(stage: Stage, thenSome?: Stage): void {
    if (this.baker.isDone(stage) && !thenSome) return;
    let stepsLeft = STEPS_PER_TICK;
    this.takeSteps(true, () => (!this.baker.isDone(stage) ? stage : stepsLeft-- > 0 ? thenSome : undefined));
  }

  /** Resolves once `isDone` holds, or no work is left. */
  until(isDone: () => boolean): Promise<void> {
    if (isDone()) return Promise.resolve();
    return new Promise((resolve) => {
      this.waiters.set(resolve, isDone);
      this.start();
    });
  }

  tick(): void {
    const isDone = this.baker.isDone('all');
    this.ticksBehind = isDone ? 0 : this.ticksBehind + 1;
    if (isDone || (this.hasWorkers && !this.hasOutrunWorkers())) return;
    const steps = STEPS_PER_TICK * clamp(Math.ceil(this.ticksBehind / HURRY_TICKS), 1, MOST_HURRY);
    this.takeSteps(true, (count) => (count < steps ? 'all' : undefined));
  }

  /** Gives up the work that is left, and lets those who wait for it go on. */
  stop(): void {
    this.baker.clear();
    this.release();
  }

  private get isWanted(): boolean {
    return !this.baker.isDone('all') && (this.hasWorkers || this.waiters.size > 0);
  }

  private hasOutrunWorkers(): boolean {
    const ticks = ++this.ticksSinceProgress;
    const isFast = ticks * TICK * 1000 > FAST_FORWARD * (performance.now() - this.progressAt);
    return ticks > (isFast ? FEWEST_TICKS_TO_TAKE_OVER : MOST_TICKS_TO_TAKE_OVER);
  }

  private async run(): Promise<void> {
    const { baker } = this;
    this.isRunning = true;
    this.noteProgress();
    try {
      // The caller may be about to change more, and its own task is to stay short.
      await nextMacrotask();
      while (this.isWanted) {
        const sliceEnd = performance.now() + SLICE_MS;
        // The first step is taken however late it is, or the baker could be thought idle with a reply at hand.
        const nextStage = (count: number): Stage | undefined =>
          count === 0 || performance.now() < sliceEnd ? 'all' : undefined;
        if (this.takeSteps(false, nextStage)) this.noteProgress();
        await (baker.isIdle && this.isWanted ? baker.dealer.sleep() : nextMacrotask());
      }
    } finally {
      this.isRunning = false;
    }
  }

  private noteProgress(): void {
    this.ticksSinceProgress = 0;
    this.progressAt = performance.now();
  }

  /** Steps for as long as `nextStage` gives one, and says whether there was anything to do. */
  private takeSteps(isUrgent: boolean, nextStage: (stepsTaken: number) => Stage | undefined): boolean {
    const { baker, host } = this;
    // A user's move may call the navigation while it looks for links.
    if (this.isStepping) return false;
    const errors: Error[] = [];
    let count = 0;
    this.isStepping = true;
    baker.dealer.isUrgent = isUrgent;
    for (let stage = nextStage(count); stage; stage = nextStage(++count)) {
      try {
        if (!baker.step(stage)) break;
      } catch (error) {
        errors.push(error instanceof Error ? error : new Error(String(error)));
      }
    }
    baker.dealer.isUrgent = false;
    this.isStepping = false;
    host.afterSteps();
    this.release();
    if (isUrgent) baker.dealer.wake();
    for (const error of errors) host.onError(error);
    return count > 0;
  }

  private release(): void {
    for (const [resolve, isDone] of this.waiters) {
      if (!this.baker.isDone('all') && !isDone()) continue;
      this.waiters.delete(resolve);
      resolve();
    }
  }
}
