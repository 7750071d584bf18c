import type { Breakable } from './breakable.ts';
import type { Mover } from './mover.ts';

/** A doorway that can be shut. The bake sees it open, so opening and shutting it only changes a price. */
export interface Door extends Breakable {
  /** Fills the doorway. It turns solid once the door is shut and nobody is left in it. */
  readonly mover: Mover;
  isOpen: boolean;
  /** Routes may lead through it while it is shut. The agent then waits before it. */
  opensOnRequest: boolean;
  /** In metres, where it is thinnest. */
  readonly thickness: number;
}
