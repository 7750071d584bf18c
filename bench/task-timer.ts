import { existsSync, openSync, readSync } from 'node:fs';

/** Linux keeps three numbers here. The second is the nanoseconds for which this thread has waited for a core. */
const SCHEDULER_FILE = '/proc/thread-self/schedstat';
const scheduler = existsSync(SCHEDULER_FILE) ? openSync(SCHEDULER_FILE, 'r') : undefined;
const line = Buffer.alloc(80);

export interface TaskTime {
  /** By the clock, as a frame feels it. */
  ms: number;
  /** Less the time for which another thread had its core. The same, where the system does not tell. */
  ownMs: number;
}

/** Keeps the longest of the main-thread tasks that it times. */
export class TaskTimer {
  readonly longest: TaskTime = { ms: 0, ownMs: 0 };
  private startedAt = 0;
  private waitedAtStart = 0;

  time(task: () => void): void {
    this.start();
    task();
    this.stop();
  }

  /** One turn of the event loop, with all the tasks that are due in it. */
  async timeTurn(): Promise<void> {
    this.start();
    await new Promise(setImmediate);
    this.stop();
  }

  private start(): void {
    this.waitedAtStart = msWaitedForCore();
    this.startedAt = performance.now();
  }

  private stop(): void {
    const { longest } = this;
    const ms = performance.now() - this.startedAt;
    longest.ms = Math.max(longest.ms, ms);
    if (ms > longest.ownMs) longest.ownMs = Math.max(longest.ownMs, ms - (msWaitedForCore() - this.waitedAtStart));
  }
}

function msWaitedForCore(): number {
  if (scheduler === undefined) return 0;
  const [, nanoseconds] = line.toString('latin1', 0, readSync(scheduler, line, 0, line.length, 0)).split(' ');
  return Number(nanoseconds) / 1e6;
}
