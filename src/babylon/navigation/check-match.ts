import type { SavedBake } from '../../core/bake/saved-bake.ts';
import { createProfile, type Profile } from '../../core/motor/profile.ts';
import type { NavigationOptions } from './options.ts';

/** Refuses a saved bake that was made for another level, or with other options than those now asked for. */
export function checkMatch(
  { bake, fingerprint }: SavedBake,
  levelFingerprint: number,
  options: NavigationOptions,
): void {
  if (fingerprint !== levelFingerprint) {
    throw new Error(
      "The saved bake is for another level: the scene's static bodies are not those that were baked. " +
        'Load it once the level is complete, with the same ignore, layerMask and speedOn options, or bake again.',
    );
  }
  const { profile } = bake.settings;
  const wanted = options.profile ? createProfile(options.profile) : profile;
  for (const key of Object.keys(wanted) as Array<keyof Profile>)
    checkSame(`profile's ${key}`, profile[key], wanted[key]);
  const { cellSize } = bake.graph.layout;
  checkSame('cellSize', cellSize, options.cellSize ?? cellSize);
}

function checkSame(name: string, saved: number, wanted: number): void {
  if (saved !== wanted) throw new Error(`The saved bake's ${name} is ${saved}, not ${wanted}. Bake again.`);
}
