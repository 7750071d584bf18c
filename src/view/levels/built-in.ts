import { LEVELS, type LevelEntry } from '../../game/levels/registry.ts';
import { downloaded } from '../app/failure.ts';
import { SHIPPED_LEVELS, toBuiltIn } from './file/shipped.ts';
import type { BuiltInLevel, LoadedLevel, Playable } from './playable.ts';
import { LEVEL_VIEWS } from './registry.ts';

function withView({ id, name, blurb, load }: LevelEntry): BuiltInLevel {
  return {
    id,
    name,
    blurb,
    async load(): Promise<LoadedLevel> {
      const [createGame, createView] = await downloaded(Promise.all([load(), LEVEL_VIEWS[id]()]));
      return { createGame, createView };
    },
  };
}

export const BUILT_IN_LEVELS: readonly BuiltInLevel[] = [
  ...LEVELS.filter(({ id }) => id in LEVEL_VIEWS).map(withView),
  ...SHIPPED_LEVELS.map(toBuiltIn),
];

export function isBuiltIn(level: Playable): boolean {
  return BUILT_IN_LEVELS.some((builtIn) => builtIn === level);
}
