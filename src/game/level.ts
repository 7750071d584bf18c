import type { Scene } from '@babylonjs/core/scene.js';
import type { Difficulty } from './difficulty.ts';
import type { Game } from './game.ts';

/** In `watch`, the game plays the runner. */
export type Mode = 'play' | 'watch';

export interface LevelContext {
  /** Right-handed, with Havok enabled. */
  readonly scene: Scene;
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly mode: Mode;
  /** Whether searches run in a Web Worker. Without one, a seed repeats a game exactly. */
  readonly worker: boolean;
  /** Stops the building, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Told the share of the building that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** Builds and bakes a level. If that fails or is aborted, it removes what it built. */
export type LevelFactory<Built extends Game = Game> = (context: LevelContext) => Promise<Built>;

export interface Disposable {
  dispose(): void;
}

/** The things that a level has to dispose of, last first. */
export class Disposables implements Disposable {
  private readonly things: Disposable[] = [];

  keep<Thing extends Disposable>(thing: Thing): Thing {
    this.things.push(thing);
    return thing;
  }

  dispose(): void {
    for (const thing of this.things.splice(0).reverse()) thing.dispose();
  }
}

/** Runs `build`, and disposes of what it kept if it fails. Otherwise that is the game's to do. */
export async function building<Built>(build: (disposables: Disposables) => Promise<Built>): Promise<Built> {
  const disposables = new Disposables();
  try {
    return await build(disposables);
  } catch (error) {
    disposables.dispose();
    throw error;
  }
}

/** The context for the part of the building that takes its progress from `start` to `end`. */
export function partOf(context: LevelContext, start: number, end: number): LevelContext {
  return { ...context, onProgress: (done) => context.onProgress?.(start + (end - start) * done) };
}
