import type { Scene } from '@babylonjs/core/scene.js';
import type { LevelFactory } from '../../game/level.ts';
import type { LevelViewFactory } from './level-view.ts';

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
