/** Long work that pauses every millisecond or so, yielding the share that is done, from 0 to 1. */
export type Task<Result> = Generator<number, Result, undefined>;

export interface SliceOptions {
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
}

/** Leaves half of a 60 Hz frame to the page. */
const SLICE_MS = 8;

/** Runs a task to its end at once. */
export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Runs a task in slices, so that the page stays responsive. Rejects with the signal's reason if it is aborted. */
export async function finishInSlices<Result>(task: Task<Result>, options: SliceOptions = {}): Promise<Result> {
  let sliceEnd = performance.now() + SLICE_MS;
  options.signal?.throwIfAborted();
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    options.onProgress?.(step.value);
    await nextMacrotask();
    options.signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** Runs `task` as the part of a larger one that takes its progress from `start` to `end`. */
export function* stage<Result>(start: number, end: number, task: Task<Result>): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield start + (end - start) * step.value;
  }
}

/** Lets waiting events in. A timer would do, but browsers stretch those to 4 ms, and to a second in hidden tabs. */
export function nextMacrotask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
