import { SENSITIVITY, type Store } from '../settings/store.ts';
import { checkbox, choice, slider } from '../ui/fields.ts';
import { dialog, mainButton, type Screen } from './screen.ts';

export function difficultyChoice(store: Store, onChange?: () => void): HTMLElement {
  return choice({
    label: 'Difficulty',
    options: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
    value: store.settings.difficulty,
    onChange: (difficulty) => {
      store.change({ difficulty });
      onChange?.();
    },
  });
}

export function settingsScreen(store: Store, isLive: boolean, onBack: () => void): Screen {
  const { quality, sensitivity, volume } = store.settings;
  const toggle = (label: string, key: 'invertLook' | 'reducedMotion' | 'muted'): HTMLElement =>
    checkbox({ label, value: store.settings[key], onChange: (isOn) => store.change({ [key]: isOn }) });

  const root = dialog(
    'Settings',
    choice({
      label: 'Quality',
      options: { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High' },
      value: quality,
      onChange: (value) => store.change({ quality: value }),
    }),
    slider({
      label: 'Sensitivity',
      ...SENSITIVITY,
      step: 0.05,
      value: sensitivity,
      format: (value) => `${value.toFixed(2)}×`,
      onChange: (value) => store.change({ sensitivity: value }),
    }),
    toggle('Inverted look', 'invertLook'),
    toggle('Reduced motion', 'reducedMotion'),
    slider({
      label: 'Volume',
      min: 0,
      max: 1,
      step: 0.05,
      value: volume,
      format: (value) => `${Math.round(value * 100)}%`,
      onChange: (value) => store.change({ volume: value }),
    }),
    toggle('Mute', 'muted'),
    mainButton('Done', onBack),
  );
  return { root, isLive, onBack };
}
