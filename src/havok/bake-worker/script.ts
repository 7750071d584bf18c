// Where a bake worker's code comes from. The published library swaps this file for tools/package/inline-bake-script.js.

/** Node cannot run the source as a worker, so it has no script unless one is given. */
export let loadScript: (() => Promise<string>) | undefined;

/** For tests and the benchmark, which bundle the script themselves. */
export function setScriptLoader(loader: typeof loadScript): void {
  loadScript = loader;
}

export async function startWebWorker(): Promise<Worker> {
  // Bundlers find the worker by this exact form.
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'hotfoot-bake' });
}
