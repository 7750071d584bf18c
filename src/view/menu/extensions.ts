import type { Mode } from '../../game/level.ts';
import { addOpenLevel } from '../levels/file/open-level.ts';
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

/**
 * Each is called once, as the page opens and before it reads `?level=`. They are part of the first download, so they
 * import anything large only when it is needed.
 */
export const MENU_EXTENSIONS: ReadonlyArray<(host: MenuHost) => void> = [addOpenLevel];
