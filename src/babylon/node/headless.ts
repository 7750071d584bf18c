import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import HavokPhysics, { type HavokPhysicsWithBindings } from '@babylonjs/havok';
import { enableHavok } from '../physics/enable-havok.ts';

let loadingHavok: Promise<HavokPhysicsWithBindings> | undefined;

async function loadHavok(): Promise<HavokPhysicsWithBindings> {
  const bytes = await readFile(createRequire(import.meta.url).resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm'));
  return HavokPhysics({ wasmBinary: new Uint8Array(bytes).buffer });
}

/** A right-handed scene with Havok and no screen, for Node. Dispose of it by `scene.getEngine().dispose()`. */
export async function createHeadlessScene(): Promise<Scene> {
  loadingHavok ??= loadHavok();
  // Babylon's greeting would land among a command's results.
  Logger.LogLevels = Logger.ErrorLogLevel;
  const scene = new Scene(new NullEngine());
  scene.useRightHandedSystem = true;
  enableHavok(scene, await loadingHavok);
  return scene;
}
