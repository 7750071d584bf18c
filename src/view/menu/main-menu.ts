import type { Difficulty } from '../../game/difficulty.ts';
import type { Mode } from '../../game/level.ts';
import { BUILT_IN_LEVELS } from '../levels/built-in.ts';
import type { BuiltInLevel } from '../levels/playable.ts';
import { type Contest, describeDials, type Store } from '../settings/store.ts';
import { button, element, setText } from '../ui/dom.ts';
import type { FieldRow } from '../ui/fields.ts';
import { formatDistance, formatTime } from '../ui/format.ts';
import { PICTURES } from './pictures.ts';
import { problemNote, type Screen } from './screen.ts';
import { difficultyChoice } from './settings-screen.ts';
import './main-menu.css';

export interface MenuActions {
  start(level: BuiltInLevel, mode: Mode): void;
  openSettings(): void;
}

/** The levels, over a live chase. */
export class MainMenu implements Screen {
  readonly root = element('main', { className: 'screen menu' });
  readonly isLive = true;
  private readonly problems = element('div');
  private readonly difficulty: FieldRow<Difficulty>;
  private readonly footer = element('div', { className: 'row' });
  private readonly bestScores = new Map<string, HTMLElement>();

  constructor(
    private readonly store: Store,
    private readonly actions: MenuActions,
  ) {
    const header = element(
      'header',
      {},
      element('h1', {}, 'Hotfoot'),
      element('p', { className: 'tagline' }, 'Wherever you can run, jump, climb or slide, so can they.'),
      this.problems,
    );
    const cards = BUILT_IN_LEVELS.map((level) => this.createCard(level));
    this.difficulty = difficultyChoice(store);
    this.footer.append(
      this.difficulty,
      button('Settings', () => actions.openSettings()),
    );
    this.root.append(header, element('ul', { className: 'levels' }, ...cards), element('footer', {}, this.footer));
  }

  addControl(control: HTMLElement): void {
    this.footer.append(control);
  }

  /** Takes the last one away, if given none. */
  showProblem(message: string | undefined): void {
    this.problems.replaceChildren(message ? problemNote(message) : '');
  }

  refresh(): void {
    const { difficulty, dials } = this.store.settings;
    this.difficulty.show(difficulty);
    for (const [level, node] of this.bestScores) {
      const best = this.describeBest({ level, difficulty, dials: dials[level] });
      const parts = best === undefined ? [] : [`Best ${best}`, describeDials(dials[level])];
      setText(node, parts.filter(Boolean).join(', '));
    }
  }

  private describeBest(contest: Contest): string | undefined {
    const [seconds, metres] = [this.store.bestTime(contest), this.store.bestDistance(contest)];
    if (metres !== undefined) return formatDistance(metres);
    return seconds === undefined ? undefined : formatTime(seconds, true);
  }

  private createCard(level: BuiltInLevel): HTMLElement {
    const { id, name, blurb } = level;
    const title = element('span', { id: `title-${id}` }, name);
    const cover = button(title, () => this.actions.start(level, 'play'), 'cover');
    cover.autofocus = level === BUILT_IN_LEVELS[0];
    const picture = PICTURES[id];
    if (picture) cover.prepend(element('img', { src: picture.href, alt: '', draggable: false }));

    const play = button('Play', () => this.actions.start(level, 'play'), 'primary');
    const watch = button('Watch', () => this.actions.start(level, 'watch'));
    for (const control of [play, watch]) control.setAttribute('aria-describedby', title.id);
    const best = element('span', { className: 'best' });
    this.bestScores.set(id, best);
    const choices = element('div', { className: 'row' }, play, watch);
    return element('li', { className: 'level' }, cover, best, element('p', {}, blurb), choices);
  }
}
