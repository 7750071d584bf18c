import type { Dial } from '../../game/game.ts';
import { keyCap } from '../input/control-names.ts';
import { element } from '../ui/dom.ts';
import { type FieldRow, slider } from '../ui/fields.ts';

/** How much of its range a key moves the first dial by. */
const KEY_SHARE = 0.05;
const KEYS: Partial<Record<string, number>> = { Minus: -1, Equal: 1 };

/** A slider for each of `Game.dials`. Keys work the first, since the pointer is captured during play. */
export class DialPanel {
  readonly root = element('div', { className: 'panel dials' });
  /** Told when the player turns a dial. */
  onChange: () => void = () => {};
  private readonly sliders: Array<FieldRow<number>>;

  constructor(private readonly dials: readonly Dial[]) {
    this.sliders = dials.map((dial) => {
      const { label, min, max, value } = dial;
      const onChange = (turnedTo: number): void => {
        dial.value = turnedTo;
        this.onChange();
      };
      return slider({ label, min, max, value, step: 1, onChange });
    });
    this.root.append(...this.sliders);
    const keys = element('span', { className: 'control', ariaHidden: 'true' });
    keys.append(element('span', { className: 'for-keyboard' }, ...Object.keys(KEYS).map(keyCap)));
    this.root.firstElementChild?.append(keys);
  }

  /** Catches up with dials that were turned by other means. */
  refresh(): void {
    for (const [index, { value }] of this.dials.entries()) this.sliders[index].show(value);
  }

  /** Returns whether the key moved a dial. */
  pressKey(code: string): boolean {
    const direction = KEYS[code];
    const input = this.root.querySelector('input');
    if (!direction || !input) return false;
    input.valueAsNumber += direction * Math.ceil(Number(input.max) * KEY_SHARE);
    input.dispatchEvent(new Event('input'));
    return true;
  }
}
