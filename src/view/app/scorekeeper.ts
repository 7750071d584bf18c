import type { Dial, Game } from '../../game/game.ts';
import type { Score } from '../menu/round-screens.ts';
import type { Contest, DialValues, Store } from '../settings/store.ts';

/** Keeps a built-in level's dials from visit to visit, and stores a round's score the moment that it has one. */
export class Scorekeeper {
  private readonly dials: readonly Dial[];
  private readonly defaults: readonly number[];
  /** The lowest that each dial has been in this round. A time counts for that, so a late change gains nothing. */
  private lowest: number[] = [];
  private isBest: boolean | undefined;

  /** Turns the game's dials to where the player left them. */
  constructor(
    private readonly store: Store,
    private readonly game: Game,
    private readonly entry: Omit<Contest, 'dials'>,
  ) {
    this.dials = game.dials ?? [];
    this.defaults = this.dials.map(({ value }) => value);
    const kept = store.settings.dials[entry.level];
    for (const dial of this.dials) {
      const value = kept?.[dial.label];
      if (value !== undefined && value >= dial.min && value <= dial.max) dial.value = value;
    }
    this.startRound();
  }

  get score(): Score {
    const { contest, store } = this;
    const best = this.game.metres === undefined ? store.bestTime(contest) : store.bestDistance(contest);
    return { isBest: this.isBest ?? false, best, dials: contest.dials };
  }

  private get contest(): Contest {
    return { ...this.entry, dials: this.changedOf(this.lowest) };
  }

  startRound(): void {
    this.lowest = this.dials.map(({ value }) => value);
    this.isBest = undefined;
  }

  /** Call whenever the player's round has advanced. */
  update(): void {
    const { game, lowest } = this;
    if (this.isBest !== undefined) return;
    for (const [index, { value }] of this.dials.entries()) lowest[index] = Math.min(lowest[index], value);
    if (game.outcome === 'playing') return;
    if (game.metres !== undefined) this.isBest = this.store.recordDistance(this.contest, game.metres);
    else this.isBest = game.outcome === 'won' && this.store.recordTime(this.contest, game.seconds);
  }

  keepDials(): void {
    const { store } = this;
    const values = this.changedOf(this.dials.map(({ value }) => value));
    store.change({ dials: { ...store.settings.dials, [this.entry.level]: values } });
  }

  private changedOf(values: readonly number[]): DialValues {
    const entries = this.dials.map(({ label }, index) => [label, values[index]] as const);
    return Object.fromEntries(entries.filter(([, value], index) => value !== this.defaults[index]));
  }
}
