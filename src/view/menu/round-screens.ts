import type { Game } from '../../game/game.ts';
import { BUILT_IN_LEVELS } from '../levels/built-in.ts';
import type { Playable } from '../levels/playable.ts';
import { type DialValues, describeDials, type Store } from '../settings/store.ts';
import { button, element } from '../ui/dom.ts';
import { formatDistance, formatTime } from '../ui/format.ts';
import { dialog, mainButton, problemNote, type Screen } from './screen.ts';
import { difficultyChoice } from './settings-screen.ts';

/** The ways on from a screen that interrupts a level. */
export interface RoundActions {
  resume(): void;
  retry(): void;
  swapTo(level: Playable): void;
  toggleOverlays(): void;
  openSettings(): void;
  openMenu(): void;
}

export interface Score {
  /** The best time or distance on this difficulty, with this round counted. */
  readonly best: number | undefined;
  readonly isBest: boolean;
  /** Those that the best time is for. */
  readonly dials?: DialValues;
}

const pair = (...buttons: HTMLElement[]): HTMLElement => element('div', { className: 'pair' }, ...buttons);

export function pauseScreen(keyList: HTMLElement, store: Store, actions: RoundActions): Screen {
  const difficulty = difficultyChoice(store, true);
  const swaps = BUILT_IN_LEVELS.map((level) => button(level.name, () => actions.swapTo(level)));
  const root = dialog(
    'Paused',
    mainButton('Resume', actions.resume),
    pair(button('Restart', actions.retry), button('Overlays', actions.toggleOverlays)),
    pair(button('Settings', actions.openSettings), button('Levels', actions.openMenu)),
    difficulty,
    element('div', { className: 'row swaps' }, ...swaps),
    keyList,
  );
  return { root, onBack: actions.resume, refresh: () => difficulty.show(store.settings.difficulty) };
}

export function resultScreen(level: Playable, game: Game, score: Score, store: Store, actions: RoundActions): Screen {
  const hasWon = game.outcome === 'won';
  const taken = game.relics.filter((relic) => relic.taken).length;
  const dials = describeDials(score.dials);
  const { metres } = game;
  const isEndless = metres !== undefined;
  const formatBest = (best: number): string => (isEndless ? formatDistance(best) : formatTime(best, true));
  const facts = [
    ...(isEndless ? [['Distance', formatDistance(metres)]] : []),
    ['Time', formatTime(game.seconds, true)],
    ...(game.relics.length > 0 ? [['Relics', `${taken} of ${game.relics.length}`]] : []),
    ...(score.best === undefined ? [] : [[dials ? `Best, ${dials}` : 'Best', formatBest(score.best)]]),
  ];
  const index = BUILT_IN_LEVELS.findIndex(({ id }) => id === level.id);
  const next = hasWon && index >= 0 ? BUILT_IN_LEVELS[index + 1] : undefined;

  const defeat = isEndless ? 'Caught' : 'You lose';
  const root = dialog(
    hasWon ? 'You win' : defeat,
    score.isBest && element('p', { className: 'record' }, `A new best ${isEndless ? 'distance' : 'time'}`),
    element(
      'dl',
      { className: 'facts' },
      ...facts.map(([name, value]) => element('div', {}, element('dt', {}, name), element('dd', {}, value))),
    ),
    mainButton('Retry', actions.retry),
    pair(...(next ? [button('Next level', () => actions.swapTo(next))] : []), button('Levels', actions.openMenu)),
    difficultyChoice(store),
  );
  root.classList.add(game.outcome);
  return { root, isLive: true, onBack: actions.openMenu };
}

export function problemScreen(message: string, actions: RoundActions): Screen {
  const choices = pair(mainButton('Try again', actions.retry), button('Levels', actions.openMenu));
  return { root: dialog('The game has stopped', problemNote(message), choices), onBack: actions.openMenu };
}
