import type { Action } from 'hotfoot/characters';
import { TICK } from 'hotfoot/math';
import type { Game } from '../../game/game.ts';

const SECONDS = { flinch: 0.6, slump: 0.9, cheer: 0.7 };
const ENDINGS = { won: 'cheer', lost: 'slump' } as const;

/** How the runner takes a blow, a loss or a win. It is only shown, and never holds the player up. */
export class Reaction {
  private current: { readonly name: keyof typeof SECONDS; progress: number } | undefined;

  get action(): Action | undefined {
    return this.current;
  }

  afterTick({ events, outcome }: Pick<Game, 'events' | 'outcome'>): void {
    for (const { kind } of events) {
      if (kind === 'caught') this.current = { name: 'flinch', progress: 0 };
      if (kind === 'won' || kind === 'lost') this.current = { name: ENDINGS[kind], progress: 0 };
    }
    const { current } = this;
    if (!current) return;
    current.progress = Math.min(1, current.progress + TICK / SECONDS[current.name]);
    // An ending's last pose is held until the next round.
    const isOver = current.name === 'flinch' ? current.progress === 1 : outcome === 'playing';
    if (isOver) this.current = undefined;
  }
}
