import type { Mode } from '../../game/level.ts';
import { BUILT_IN_LEVELS, type BuiltInLevel } from '../levels/playable.ts';
import type { Store } from '../settings/store.ts';
import { button, element, setText } from '../ui/dom.ts';
import { formatTime } from '../ui/format.ts';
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
  private readonly difficulty = element('div');
  private readonly footer = element('div', { className: 'row' }, this.difficulty);
  private readonly bestTimes = new Map<string, HTMLElement>();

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
    this.footer.append(button('Settings', () => actions.openSettings()));
    this.root.append(header, element('ul', { className: 'levels' }, ...cards), element('footer', {}, this.footer));
  }

  addControl(control: HTMLElement): void {
    this.footer.append(control);
  }

  /** Takes the last one away, if given none. */
  showProblem(message: string | undefined): void {
    this.problems.replaceChildren(message ? problemNote(message) : '');
  }

  /** Catches up with what has changed on other screens. */
  refresh(): void {
    this.difficulty.replaceChildren(difficultyChoice(this.store, () => this.showBestTimes()));
    this.showBestTimes();
  }

  private showBestTimes(): void {
    for (const [id, node] of this.bestTimes) {
      const seconds = this.store.bestTime(id, this.store.settings.difficulty);
      setText(node, seconds === undefined ? '' : `Best ${formatTime(seconds, true)}`);
    }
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
    this.bestTimes.set(id, best);
    const choices = element('div', { className: 'row' }, play, watch);
    return element('li', { className: 'level' }, cover, best, element('p', {}, blurb), choices);
  }
}
