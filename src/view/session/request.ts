import type { Difficulty } from '../../game/difficulty.ts';
import type { Mode } from '../../game/level.ts';
import type { Controls } from '../input/controls.ts';
import type { Playable } from '../levels/playable.ts';
import type { Store } from '../settings/store.ts';
import type { Speaker } from '../sound/speaker.ts';

export interface SessionRequest {
  readonly level: Playable;
  readonly mode: Mode;
  /** Behind the menu, with no HUD and no sound. */
  readonly isBackdrop: boolean;
  readonly difficulty: Difficulty;
  readonly seed: number;
  readonly controls: Controls;
  readonly speaker: Speaker;
  readonly store: Store;
  /** Ends the session, be it loading or running. */
  readonly signal: AbortSignal;
  /** `done` is from 0 to 1, over the whole load. */
  onProgress(doing: string, done: number): void;
  onFailure(error: unknown): void;
  onOutcome(): void;
  onPause(): void;
}
