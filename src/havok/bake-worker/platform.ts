// Threads and files, in a browser and in Node.
import type { Order, Reply } from './messages.ts';
import { loadScript, startWebWorker } from './script.ts';

export interface Thread {
  send(order: Order): void;
  /** Whether the process waits for it. It does not at first. */
  setAwaited(isAwaited: boolean): void;
  end(): void;
}

export interface ThreadListener {
  onReply(reply: Reply): void;
  onFailure(message: string): void;
}

export interface Platform {
  readonly cores: number;
  startThread(listener: ThreadListener): Promise<Thread>;
  /** Where Havok's WebAssembly may be, the likeliest first. */
  havokAddresses(): string[];
  read(address: string | URL): Promise<BufferSource>;
}

/** Gives a Node worker the two globals that the script knows from browsers. */
export const NODE_PRELUDE = `
const { parentPort } = require('node:worker_threads');
globalThis.postMessage = (message, { transfer } = {}) => parentPort.postMessage(message, transfer);
globalThis.addEventListener = (type, listener) => parentPort.on(type, (data) => listener({ data }));
`;

/** Undefined where there can be no workers. */
export function findPlatform(): Platform | undefined {
  if (typeof Worker !== 'undefined' && typeof location !== 'undefined') return browser();
  return loadScript && typeof globalThis.process?.getBuiltinModule === 'function' ? node(loadScript) : undefined;
}

function browser(): Platform {
  return {
    cores: navigator.hardwareConcurrency || 1,
    async startThread({ onReply, onFailure }): Promise<Thread> {
      const worker = await startWebWorker();
      worker.onmessage = (event: MessageEvent<Reply>): void => onReply(event.data);
      worker.onmessageerror = (): void => onFailure('its answer could not be read');
      worker.onerror = (event: ErrorEvent): void => {
        event.preventDefault();
        onFailure(event.message || 'its script did not load');
      };
      return { send: (order) => worker.postMessage(order), setAwaited: () => {}, end: () => worker.terminate() };
    },
    havokAddresses(): string[] {
      // Bundlers rename the file, some to a bare hash.
      const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
      const modules = loaded.filter((address) => /^[^?#]*\.wasm($|[?#])/.test(address));
      return [...modules.filter((address) => /havok/i.test(address)), ...modules];
    },
    async read(address): Promise<BufferSource> {
      return (await fetch(address, { cache: 'force-cache' })).arrayBuffer();
    },
  };
}

/** Node's modules are asked for at run time, so that no bundler looks for them. */
function node(load: () => Promise<string>): Platform {
  return {
    cores: process.getBuiltinModule('node:os').availableParallelism(),
    async startThread({ onReply, onFailure }): Promise<Thread> {
      const threads = process.getBuiltinModule('node:worker_threads');
      // Flags and NODE_OPTIONS would bring the user's loaders and debuggers along, and may make the script a module.
      const worker = new threads.Worker(NODE_PRELUDE + (await load()), { eval: true, execArgv: [], env: {} });
      worker.on('message', onReply);
      worker.on('messageerror', () => onFailure('its answer could not be read'));
      worker.on('error', (error) => onFailure(error.message));
      worker.on('exit', () => onFailure('it stopped'));
      worker.unref();
      return {
        send: (order) => worker.postMessage(order),
        setAwaited: (isAwaited) => (isAwaited ? worker.ref() : worker.unref()),
        end: () => void worker.terminate(),
      };
    },
    havokAddresses(): string[] {
      const finder = process.getBuiltinModule('node:module').createRequire(import.meta.url);
      return [finder.resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm')];
    },
    async read(address): Promise<BufferSource> {
      const isUrl = String(address).startsWith('file:');
      return process.getBuiltinModule('node:fs/promises').readFile(isUrl ? new URL(address) : address);
    },
  };
}
