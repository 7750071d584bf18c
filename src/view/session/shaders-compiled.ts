import type { Scene } from '@babylonjs/core/scene.js';

/** A level starts after this long even if a shader is still compiling. */
const PATIENCE_MS = 8000;

/** Without this wait, the first frames would lack whatever is still compiling. An abort ends it early. */
export function shadersCompiled(scene: Scene, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(finish, PATIENCE_MS);
    function finish(): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', finish);
      resolve();
    }
    signal.addEventListener('abort', finish);
    scene.executeWhenReady(finish);
  });
}
