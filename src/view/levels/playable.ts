import type { Scene } from '@babylonjs/core/scene.js';
import type { LevelFactory } from '../../game/level.ts';
import { LEVELS, type LevelEntry } from '../../game/levels/registry.ts';
import { downloaded } from '../app/failure.ts';
import { SHIPPED_LEVELS, toBuiltIn } from './file/shipped.ts';
import type { LevelViewFactory } from './level-view.ts';
import { LEVEL_VIEWS } from './registry.ts';

export interface LoadedLevel {
  readonly createGame: LevelFactory;
  /** Given the game that `createGame` built. */
  readonly createView: LevelViewFactory<never>;
}

/** A level that the page can start: a built-in one, or one from a file. */
export interface Playable {
  /** What `<body data-level>` holds while it runs. Only built-in levels get a link and a best time. */
  readonly id: string;
  readonly name: string;
  /** Called at each start with a new scene, which has Havok. If this or the bake throws, the menu shows the message. */
  load(scene: Scene, signal: AbortSignal): Promise<LoadedLevel>;
}

export interface BuiltInLevel extends Playable {
  readonly blurb: string;
}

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
