import { setScriptLoader } from '../src/havok/bake-worker/script.ts';
import { bundleBakeScript } from '../tools/package/worker-scripts.ts';

/** The package carries its bake worker's script. The source has to bundle one, to have workers as users do. */
export async function useBakeWorkers(): Promise<void> {
  const script = await bundleBakeScript();
  setScriptLoader(async () => script);
}
