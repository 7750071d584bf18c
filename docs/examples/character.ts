import '@babylonjs/loaders/glTF/index.js';
import { ImportMeshAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigation } from 'hotfoot';
import { Character } from 'hotfoot/characters';

/** `url` is any rigged humanoid. It needs no clips of its own. */
export async function addChaser(navigation: Navigation, url: string, target: TransformNode): Promise<Character> {
  const { meshes } = await ImportMeshAsync(url, navigation.scene, { pluginExtension: '.glb' });
  const [model] = meshes;
  const agent = navigation.addAgent(model);
  agent.setTarget(target);
  return Character.attach(agent, model); // It now runs, jumps, climbs and slides.
}
