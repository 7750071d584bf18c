import type { Mode } from '../../game/level.ts';
import type { Playable } from '../levels/playable.ts';

/** What the page offers to a part that adds to the menu. */
export interface MenuHost {
  /** Puts a control in the row under the levels. */
  addControl(control: HTMLElement): void;
  /** Swaps to a level, from wherever the player is. A round under way is kept until the new level has loaded. */
  start(level: Playable, mode: Mode): void;
  /** Shows a message: in the menu, or over a level without ending it. */
  showProblem(message: string): void;
}
