import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import type { Scene } from '@babylonjs/core/scene.js';

/** The file itself, or the .glb files in a folder. */
export async function modelsAt(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  return (await readdir(path)).filter((name) => /\.glb$/i.test(name)).map((name) => join(path, name));
}

/** Its first mesh is its root. */
export async function addModel(scene: Scene, bytes: Uint8Array): Promise<AssetContainer> {
  const pluginOptions = { gltf: { skipMaterials: true } };
  const container = await LoadAssetContainerAsync(bytes, scene, { pluginExtension: '.glb', pluginOptions });
  container.addAllToScene();
  return container;
}
