import { join } from 'node:path';
import type { Navigation, NavigationOptions } from 'hotfoot';
import { addLevel, type LevelFile, readLevel } from 'hotfoot/levels';
import { createHeadlessScene, sourceFromDisk } from 'hotfoot/node';
import { generateTown } from './town.ts';

/** Searches run in this thread, so that their time counts, and nothing moves until `update`. */
export const IN_THIS_THREAD: NavigationOptions = { worker: false, autoUpdate: false };

/** An interior first, then open ground. */
export function benchLevels(dataFolder: string | undefined): Promise<LevelFile[]> {
  if (dataFolder === undefined) {
    return Promise.all([
      generateTown({ name: 'a generated street plan', side: 60, plot: 7, seed: 1 }),
      generateTown({ name: 'a generated open town', side: 72, plot: 12, seed: 2 }),
    ]);
  }
  const read = async (name: string): Promise<LevelFile> =>
    readLevel(await sourceFromDisk(join(dataFolder, 'levels', name)));
  return Promise.all([read('dungeon.obj'), read('nav_test.obj')]);
}

/** Dispose of it by `navigation.scene.getEngine().dispose()`. */
export async function openNavigation(file: LevelFile): Promise<Navigation> {
  return addLevel(await createHeadlessScene(), file).bake(IN_THIS_THREAD);
}
