import type { Navigator } from '../../core/agents/navigator.ts';
import { finishInSlices, type Task } from '../../core/task.ts';
import type { Game } from '../../game/game.ts';
import type { Marks } from './marks/marks.ts';

/** After a build it rests this many times as long as the build took, so that steady digging leaves time to play. */
const REST = 2;

/** Keeps marks in step with a grid that is edited or replaced. It builds in slices, one build at a time. */
export class Rebuilder {
  private builtFrom: { navigator: Navigator; version: number } | undefined;
  private running: AbortController | undefined;
  private restsUntil = 0;

  constructor(
    private readonly game: Pick<Game, 'navigation'>,
    private readonly marks: readonly Marks[],
    private readonly build: (navigator: Navigator) => Task<void>,
  ) {}

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  /** Call once a frame. An edit lets the build that is under way finish, or steady editing would show nothing. */
  update(): void {
    const navigator = this.game.navigation.navigatorOf();
    const isCurrent = this.builtFrom?.navigator === navigator && this.builtFrom.version === navigator.version;
    if (!isCurrent && !this.running && performance.now() >= this.restsUntil) this.restart();
  }

  /** Builds afresh at once, as when an option has changed. */
  restart(): void {
    const navigator = this.game.navigation.navigatorOf();
    this.running?.abort();
    const running = new AbortController();
    this.running = running;
    this.builtFrom = { navigator, version: navigator.version };
    finishInSlices(this.buildAndShow(navigator), running).catch((error) => {
      if (!running.signal.aborted) throw error;
    });
  }

  dispose(): void {
    this.running?.abort();
    for (const marks of this.marks) marks.dispose();
  }

  private *buildAndShow(navigator: Navigator): Task<void> {
    const startedAt = performance.now();
    for (const marks of this.marks) marks.discard();
    yield* this.build(navigator);
    for (const marks of this.marks) marks.show();
    const now = performance.now();
    this.restsUntil = now + REST * (now - startedAt);
    this.running = undefined;
  }
}
