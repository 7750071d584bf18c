import type { Scene } from '@babylonjs/core';
import { Navigation } from 'hotfoot';

/** Run this once, in a build step or an editor, and serve the bytes as a file. */
export async function bakeAhead(scene: Scene): Promise<Uint8Array<ArrayBuffer>> {
  const navigation = await Navigation.bake(scene, { agentTypes: { brute: { radius: 1, height: 3 } } });
  const bytes = await navigation.save();
  navigation.dispose();
  return bytes;
}

/** In the game, once the level's static bodies are all there. */
export async function loadOrBake(scene: Scene, bytes: Uint8Array | ArrayBuffer): Promise<Navigation> {
  try {
    return await Navigation.load(scene, bytes); // It has the brute too.
  } catch (error) {
    console.warn(error); // It says what differs: the level may have changed since.
    return Navigation.load(scene, await bakeAhead(scene));
  }
}
