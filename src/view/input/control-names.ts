import type { Button } from '../../game/input.ts';
import { element, setText } from '../ui/dom.ts';
import { BUTTON_KEYS, LOOK_KEYS, MOVE_KEYS, PAD_BUTTONS } from './bindings.ts';

export type Control = Button | 'move' | 'look' | 'overlays' | 'pause';

const SYMBOLS: Partial<Record<string, string>> = { Minus: '-', Equal: '=' };

interface KeyboardLayout {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** What is printed on each key of this keyboard. Only some browsers tell. */
const layout = (navigator as KeyboardLayout).keyboard?.getLayoutMap().catch(() => undefined);

/** A picture of the key at this place on the board. */
export function keyCap(code: string): HTMLElement {
  const cap = element('kbd', {}, SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, ''));
  void layout?.then((letters) => {
    const letter = code.startsWith('Digit') ? undefined : letters?.get(code);
    if (letter) setText(cap, letter.toUpperCase());
  });
  return cap;
}

const cap = (name: string): HTMLElement => element('kbd', {}, name);

function keysOf(control: Control): HTMLElement[] {
  switch (control) {
    case 'move':
      return Object.values(MOVE_KEYS).map(([code]) => keyCap(code));
    case 'look':
      return [cap('Mouse'), ...Object.values(LOOK_KEYS).map(([code]) => keyCap(code))];
    case 'overlays':
      return [keyCap('KeyO')];
    case 'pause':
      return [cap('Esc')];
    case 'slide':
      return [keyCap(BUTTON_KEYS.slide[0]), cap('Shift')];
    case 'primary':
      return [cap('Click'), keyCap(BUTTON_KEYS.primary[0])];
    case 'secondary':
      return [cap('Right click'), keyCap(BUTTON_KEYS.secondary[0])];
    default:
      return [keyCap(BUTTON_KEYS[control][0])];
  }
}

const PAD_NAMES: Record<Control, string> = {
  ...PAD_BUTTONS,
  move: 'Left stick',
  look: 'Right stick',
  overlays: 'Back',
  pause: 'Start',
};

/** How a control is worked. The stylesheet shows the part for the device in use. */
export function controlName(control: Control, touchLabel?: string): HTMLElement {
  return element(
    'span',
    { className: 'control' },
    element('span', { className: 'for-keyboard' }, ...keysOf(control)),
    element('span', { className: 'for-gamepad' }, cap(PAD_NAMES[control])),
    touchLabel && element('span', { className: 'for-touch' }, cap(touchLabel)),
  );
}
