import { setScriptLoader } from '../../src/havok/bake-worker/script.ts';
import { bundleBakeScript } from '../../tools/package/worker-scripts.ts';

let bundling;

/** Gives the bakes that follow real Node workers. `preamble` is code that each worker runs first. */
export function useBakeWorkers(preamble = '') {
  bundling ??= bundleBakeScript();
  setScriptLoader(async () => `${preamble};\n${await bundling}`);
}
