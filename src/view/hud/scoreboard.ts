import type { Counter, Game } from '../../game/game.ts';
import { element, setText } from '../ui/dom.ts';
import { formatTime } from '../ui/format.ts';

/** A row of icons, of which the first few are lit. */
class Pips {
  readonly root: HTMLElement;
  private lit = -1;

  constructor(private readonly name: string) {
    this.root = element('div', { className: `pips ${name.toLowerCase()}`, role: 'img' });
  }

  show(lit: number, total: number): void {
    this.root.hidden = total === 0;
    if (lit === this.lit && total === this.root.childElementCount) return;
    this.lit = lit;
    this.root.ariaLabel = `${this.name}: ${lit} of ${total}`;
    if (total !== this.root.childElementCount) {
      this.root.replaceChildren(...Array.from({ length: total }, () => element('i')));
    }
    for (const [index, pip] of [...this.root.children].entries()) pip.classList.toggle('lit', index < lit);
  }
}

/** Relics, lives, time, and the level's own counters. */
export class Scoreboard {
  private readonly relics = new Pips('Relics');
  private readonly lives = new Pips('Lives');
  private readonly time = element('div', { className: 'time', role: 'timer' });
  private readonly counters = element('div', { className: 'counters' });
  readonly root = element(
    'div',
    { className: 'scoreboard' },
    this.lives.root,
    this.relics.root,
    this.time,
    this.counters,
  );
  private mostLives = 0;

  update({ relics, lives = 0, seconds, counters }: Game): void {
    this.mostLives = Math.max(this.mostLives, lives);
    this.relics.show(relics.filter((relic) => relic.taken).length, relics.length);
    this.lives.show(lives, this.mostLives);
    setText(this.time, formatTime(seconds));
    this.showCounters(counters);
  }

  private showCounters(counters: readonly Counter[]): void {
    if (counters.length !== this.counters.childElementCount) {
      this.counters.replaceChildren(...counters.map(() => element('span')));
    }
    for (const [index, { label, value }] of counters.entries()) {
      setText(this.counters.children[index], `${label} ${value}`);
    }
  }
}
