/** Long work that pauses every millisecond or so, yielding the share that is done, from 0 to 1. */
export type Task<Result> = Generator<number, Result, undefined>;

export interface SliceOptions {
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
  /** For a task that waits for others: if it can do nothing just now, a promise of when it may again. */
  sleep?: () => Promise<void> | undefined;
}

/** Leaves most of a 60 Hz frame to the page. */
const SLICE_MS = 3;
const BATCH = 2000;

/** Runs a task to its end at once. */
export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Ends a task where it is, which runs its `finally` blocks. Does nothing to one that has finished. */
export function abandon(task: Task<unknown>): void {
  task.return(undefined);
}

/** Runs a task in slices, so that the page stays responsive. If aborted, abandons it and rejects with the reason. */
export async function finishInSlices<Result>(task: Task<Result>, options: SliceOptions = {}): Promise<Result> {
  let sliceEnd = performance.now() + SLICE_MS;
  try {
    options.signal?.throwIfAborted();
    for (;;) {
      const step = task.next();
      if (step.done) return step.value;
      const waking = options.sleep?.();
      if (!waking && performance.now() < sliceEnd) continue;
      options.onProgress?.(step.value);
      await (waking ?? nextMacrotask());
      options.signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
  } finally {
    abandon(task);
  }
}

/** Runs `task` as the part of a larger one that takes its progress from `start` to `end`. */
export function* stage<Result>(start: number, end: number, task: Task<Result>): Task<Result> {
  try {
    for (;;) {
      const step = task.next();
      if (step.done) return step.value;
      yield start + (end - start) * step.value;
    }
  } finally {
    abandon(task);
  }
}

/** Calls `work` for each index below `count`, with a pause after every few thousand. */
export function* inBatches(count: number, work: (index: number) => void): Task<void> {
  for (let start = 0; start < count; start += BATCH) {
    const end = Math.min(count, start + BATCH);
    for (let index = start; index < end; index++) work(index);
    yield end / count;
  }
}

/** Lets waiting events in. A timer would do, but browsers stretch those to 4 ms, and to a second in hidden tabs. */
export function nextMacrotask(): Promise<void> {
  // Only Node has it, and there a channel takes a tenth of a millisecond to open.
  if (typeof setImmediate === 'function') return new Promise((resolve) => setImmediate(resolve));
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
