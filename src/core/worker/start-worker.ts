/** The published library swaps this file for tools/package/start-inline-worker.js. */
export function startWorker(): Worker {
  // Bundlers find the worker by this exact form.
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}
