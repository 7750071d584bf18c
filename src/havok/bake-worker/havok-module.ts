import type { Havok } from '../shapes.ts';
import type { Platform } from './platform.ts';

/** Havok's WebAssembly: its address or its bytes. */
export type HavokWasm = string | URL | ArrayBuffer | Uint8Array;

/** The options that Havok was started with stay on it. */
interface StartOptions {
  wasmBinary?: ArrayBuffer;
  locateFile?: (name: string, folder: string) => string;
}

/** Tells apart the versions of Havok that differ in their functions. */
export function signatureOf(havok: Havok): string {
  return Object.keys(havok)
    .filter((name) => name.startsWith('HP_'))
    .sort()
    .join();
}

/** Compiles the WebAssembly that `havok` was made from. Rejects if that cannot be found. */
export async function compileHavok(platform: Platform, havok: Havok, given?: HavokWasm): Promise<WebAssembly.Module> {
  for (const wasm of candidates(platform, havok as StartOptions, given)) {
    const module = await compile(platform, wasm).catch(() => undefined);
    if (module && WebAssembly.Module.exports(module).some(({ name }) => name === 'HP_World_Create')) return module;
  }
  throw new Error("Havok's WebAssembly was not found.");
}

function* candidates(platform: Platform, options: StartOptions, given?: HavokWasm): Generator<HavokWasm> {
  if (given) yield given;
  if (options.wasmBinary) yield options.wasmBinary;
  if (options.locateFile) yield options.locateFile('HavokPhysics.wasm', '');
  yield* new Set(platform.havokAddresses());
}

async function compile(platform: Platform, wasm: HavokWasm): Promise<WebAssembly.Module> {
  const isAddress = typeof wasm === 'string' || 'href' in wasm;
  return WebAssembly.compile(isAddress ? await platform.read(wasm) : (wasm as BufferSource));
}
