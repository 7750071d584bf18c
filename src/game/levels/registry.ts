import type { LevelFactory } from '../level.ts';

export interface LevelEntry {
  /** As in `?level=` and the soak's argument. Links and best times depend on it, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** One line for the menu. */
  readonly blurb: string;
  /** A dynamic import, so that a level's code is downloaded when it is first played. */
  readonly load: () => Promise<LevelFactory>;
}

/** The built-in levels, in the menu's order. */
export const LEVELS: readonly LevelEntry[] = [];

export function findLevel(id: string): LevelEntry | undefined {
  return LEVELS.find((level) => level.id === id);
}
