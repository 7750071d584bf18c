import type { Difficulty } from '../../game/difficulty.ts';
import { SENSITIVITY, type Settings, type Store } from '../settings/store.ts';
import { element } from '../ui/dom.ts';
import { checkbox, choice, type Field, type FieldRow, slider } from '../ui/fields.ts';
import { dialog, mainButton, type Screen } from './screen.ts';

function fieldFor<Key extends keyof Settings>(store: Store, key: Key, label: string): Field<Settings[Key]> {
  return { label, value: store.settings[key], onChange: (value) => store.change({ [key]: value }) };
}

/** `isInRound` says in the label that the round under way is not changed. */
export function difficultyChoice(store: Store, isInRound = false): FieldRow<Difficulty> {
  const row = choice({
    ...fieldFor(store, 'difficulty', 'Difficulty'),
    options: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  });
  if (isInRound) row.firstElementChild?.append(element('span', { className: 'note' }, ' from the next round'));
  return row;
}

export function settingsScreen(store: Store, isLive: boolean, onBack: () => void): Screen {
  const rows = {
    difficulty: difficultyChoice(store, !isLive),
    quality: choice({
      ...fieldFor(store, 'quality', 'Quality'),
      options: { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High' },
    }),
    sensitivity: slider({
      ...fieldFor(store, 'sensitivity', 'Sensitivity'),
      ...SENSITIVITY,
      step: 0.05,
      format: (value) => `${value.toFixed(2)}×`,
    }),
    invertLook: checkbox(fieldFor(store, 'invertLook', 'Inverted look')),
    reducedMotion: checkbox(fieldFor(store, 'reducedMotion', 'Reduced motion')),
    volume: slider({
      ...fieldFor(store, 'volume', 'Volume'),
      min: 0,
      max: 1,
      step: 0.05,
      format: (value) => `${Math.round(value * 100)}%`,
    }),
    muted: checkbox(fieldFor(store, 'muted', 'Mute')),
  };
  const refresh = (): void => {
    for (const [key, row] of Object.entries<FieldRow<unknown>>(rows)) row.show(store.settings[key as keyof Settings]);
  };
  return { root: dialog('Settings', ...Object.values(rows), mainButton('Done', onBack)), isLive, onBack, refresh };
}
