import type { Button } from '../../game/input.ts';
import type { Mode } from '../../game/level.ts';
import { type Control, controlName, keyCap } from '../input/control-names.ts';
import type { LevelView } from '../levels/level-view.ts';
import { element } from '../ui/dom.ts';

/** What each button does in a level, in the words that go on a touch button. */
export function buttonLabels(view: LevelView, mode: Mode): Partial<Record<Button, string>> {
  return mode === 'play' ? { jump: 'Jump', slide: 'Slide', ...view.buttons } : { jump: 'Up', slide: 'Down' };
}

function controlsOf(view: LevelView, mode: Mode): Array<[Control, string]> {
  if (view.camera) return [];
  if (mode === 'watch') {
    return [
      ['look', 'Drag to look'],
      ['move', 'Fly about'],
      ['jump', 'Fly up'],
      ['slide', 'Fly down'],
    ];
  }
  return [
    ['move', 'Run'],
    ['look', 'Look'],
    ['jump', 'Jump, climb'],
    ['slide', 'Slide'],
    ...(Object.entries(view.buttons ?? {}) as Array<[Button, string]>),
  ];
}

/** The level's controls, for a keyboard or a gamepad. */
export function createKeyList(view: LevelView, mode: Mode): HTMLElement {
  const row = (keys: HTMLElement, meaning: string, className = ''): HTMLElement =>
    element('li', { className }, keys, element('span', {}, meaning));
  return element(
    'ul',
    { className: 'key-list' },
    ...controlsOf(view, mode).map(([control, meaning]) => row(controlName(control), meaning)),
    ...(view.shortcuts ?? []).map(({ code, label }) => row(element('span', {}, keyCap(code)), label, 'for-keyboard')),
    row(controlName('overlays'), 'Overlays'),
    row(controlName('pause'), 'Pause'),
  );
}
