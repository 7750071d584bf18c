import type { Mode } from '../../game/level.ts';
import { BUILT_IN_LEVELS, isBuiltIn } from '../levels/built-in.ts';
import type { Playable } from '../levels/playable.ts';
import { readLink, writeLink } from './link.ts';

/** A level, and how it was started. */
export interface Choice {
  readonly level: Playable;
  readonly mode: Mode;
}

/** Gives the menu and each level an entry in the browser's history, for Back, Forward, reloading and sharing. */
export class LevelHistory {
  /** A file has no address, so its entry's state holds a key to this. After a reload, such an entry is the menu. */
  private readonly files = new Map<unknown, Choice>();
  private nextKey = 0;

  /** The level of the current entry. None for the menu, or for an address that names no level of ours. */
  get current(): Choice | undefined {
    const link = readLink(location.href);
    if (!link) return this.files.get(history.state);
    const level = BUILT_IN_LEVELS.find(({ id }) => id === link.id);
    return level && { level, mode: link.mode };
  }

  /** What is wrong with the address, if anything. */
  get problem(): string | undefined {
    const link = readLink(location.href);
    if (!link || this.current) return undefined;
    return `There is no level "${link.id}". The levels are: ${BUILT_IN_LEVELS.map(({ id }) => id).join(', ')}.`;
  }

  isAt(choice: Choice | undefined): boolean {
    const { current } = this;
    return current?.level === choice?.level && current?.mode === choice?.mode;
  }

  /** Adds an entry for a level or the menu, unless the current one is for it already. */
  visit(choice: Choice | undefined): void {
    const isFile = choice !== undefined && !isBuiltIn(choice.level);
    const address = writeLink(
      location.href,
      choice && !isFile ? { id: choice.level.id, mode: choice.mode } : undefined,
    );
    if (this.isAt(choice)) {
      history.replaceState(history.state, '', address);
      return;
    }
    const key = isFile ? `${performance.timeOrigin}/${this.nextKey++}` : null;
    const isSpent = history.state !== null && !this.current;
    if (isFile) this.files.set(key, choice);
    if (isSpent) history.replaceState(key, '', address);
    else history.pushState(key, '', address);
  }

  /** Makes a failed file's entry the menu's, or Back would only try it again. The next visit takes that entry over. */
  forget(choice: Choice): void {
    for (const [key, { level }] of this.files) if (level === choice.level) this.files.delete(key);
  }
}
