import type { Scene } from '@babylonjs/core/scene.js';
import { abandon, type Task } from '../core/task.ts';
import type { NavService } from '../core/worker/nav-service.ts';
import type { Difficulty } from './difficulty.ts';
import type { Game } from './game.ts';

/** In `watch`, the game plays the runner. */
export type Mode = 'play' | 'watch';

export interface LevelContext {
  /** Right-handed, with Havok enabled. */
  readonly scene: Scene;
  readonly service: NavService;
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly mode: Mode;
}

/** Builds and bakes a level. A task that is abandoned, as by an aborted `finishInSlices`, removes what it built. */
export type LevelFactory<Built extends Game = Game> = (context: LevelContext) => Task<Built>;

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

/** Runs `build`, and disposes of what it kept if it fails or is abandoned. Otherwise that is the game's to do. */
export function* building<Built>(build: (disposables: Disposables) => Task<Built>): Task<Built> {
  const disposables = new Disposables();
  let isBuilt = false;
  try {
    const built = yield* build(disposables);
    isBuilt = true;
    return built;
  } finally {
    if (!isBuilt) disposables.dispose();
  }
}

/** Runs `task`, and gives the time that it took without its pauses. */
export function* timed<Result>(task: Task<Result>): Task<{ result: Result; ms: number }> {
  let ms = 0;
  try {
    for (;;) {
      const start = performance.now();
      const step = task.next();
      ms += performance.now() - start;
      if (step.done) return { result: step.value, ms };
      yield step.value;
    }
  } finally {
    abandon(task);
  }
}
