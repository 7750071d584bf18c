import type { Scene } from '@babylonjs/core/scene.js';
import type { Navigation, NavigationOptions } from 'hotfoot';
import { surveyGround } from 'hotfoot/debug';
import { addLevel, type LevelFile } from 'hotfoot/levels';

/**
 * With the workers that a user gets, unless the options say otherwise. Making the Havok collider counts too, since
 * the peers start from triangles. The level is disposed with the navigation.
 */
export async function timedBake(
  scene: Scene,
  file: LevelFile,
  options?: NavigationOptions,
): Promise<{ ms: number; navigation: Navigation }> {
  const start = performance.now();
  const level = addLevel(scene, file);
  const navigation = await level.bake({ autoUpdate: false, ...options });
  const ms = performance.now() - start;
  navigation.onDisposeObservable.add(() => level.dispose());
  return { ms, navigation };
}

export async function bakeMs(scene: Scene, file: LevelFile, options?: NavigationOptions): Promise<number> {
  const { ms, navigation } = await timedBake(scene, file, options);
  navigation.dispose();
  return ms;
}

export function countsOf(navigation: Navigation): { places: number; links: number } {
  const { cells, links } = surveyGround(navigation);
  return { places: cells.length, links: Object.values(links).reduce((sum, { length }) => sum + length, 0) };
}
