import '@babylonjs/core/Physics/joinedPhysicsEngineComponent.js';
import '@babylonjs/core/Physics/v2/physicsEngineComponent.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import type { Scene } from '@babylonjs/core/scene.js';
import HavokPhysics, { type HavokPhysicsWithBindings } from '@babylonjs/havok';
import { explained } from '../app/failure.ts';

let loading: Promise<HavokPhysicsWithBindings> | undefined;

/** Fetched here and not by Havok, which needs a server that knows the MIME type, and hides why a download failed. */
async function download(): Promise<HavokPhysicsWithBindings> {
  if (!globalThis.WebAssembly) throw new Error('this browser has WebAssembly turned off');
  const response = await fetch(new URL('@babylonjs/havok/lib/esm/HavokPhysics.wasm', import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const wasmBinary = await response.arrayBuffer();
  if (!WebAssembly.validate(wasmBinary)) throw new Error('the file is damaged, or this browser lacks WebAssembly SIMD');
  return HavokPhysics({ wasmBinary });
}

/** Loads once. A load that failed is tried again by the next call. */
export function loadHavok(): Promise<HavokPhysicsWithBindings> {
  loading ??= explained('The physics engine (Havok, in WebAssembly) could not be loaded', download());
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

/** The world is never stepped, since the game has no dynamic bodies. */
export function enableHavok(scene: Scene, havok: HavokPhysicsWithBindings): void {
  scene.enablePhysics(null, new HavokPlugin(false, havok));
  scene.physicsEnabled = false;
}
