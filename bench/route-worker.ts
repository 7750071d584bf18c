import { Worker as Thread } from 'node:worker_threads';
import { NODE_PRELUDE } from '../src/havok/bake-worker/platform.ts';
import { bundleWorker } from '../tools/package/worker-scripts.ts';

/** Node has no `Worker`, so there searches run in the main thread. This gives them a thread, as a page does. */
export async function useRouteWorker(): Promise<void> {
  const script = NODE_PRELUDE + (await bundleWorker('src/core/worker/worker.ts'));
  class PageWorker {
    onmessage?: (event: { data: unknown }) => void;
    onerror?: (error: Error) => void;
    private readonly thread = new Thread(script, { eval: true, execArgv: [] })
      .on('message', (data) => this.onmessage?.({ data }))
      .on('error', (error) => this.onerror?.(error));

    postMessage(message: unknown, transfer?: ArrayBuffer[]): void {
      this.thread.postMessage(message, transfer);
    }

    terminate(): void {
      void this.thread.terminate();
    }
  }
  Object.assign(globalThis, { Worker: PageWorker });
}
