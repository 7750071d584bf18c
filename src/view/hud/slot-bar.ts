import type { Counter } from '../../game/game.ts';
import { keyCap } from '../input/control-names.ts';
import { button, element, setText } from '../ui/dom.ts';

/** Chooses one of `Game.slots`, by a digit, the wheel, a shoulder button or a tap. */
export class SlotBar {
  readonly root = element('div', { className: 'row slots' });
  chosen = 0;
  private readonly slots: Array<{ control: HTMLButtonElement; stock: HTMLElement }>;

  constructor(slots: readonly Counter[]) {
    this.slots = slots.map(({ label }, index) => {
      const stock = element('b');
      const control = button(label, () => this.choose(index));
      control.prepend(element('span', { className: 'for-keyboard' }, keyCap(`Digit${index + 1}`)));
      control.append(stock);
      // A second finger's tap is no click, and the first is usually on the stick.
      control.onpointerdown = (): void => this.choose(index);
      return { control, stock };
    });
    this.root.append(...this.slots.map(({ control }) => control));
    this.choose(0);
  }

  step(by: 1 | -1): void {
    this.choose((this.chosen + by + this.slots.length) % this.slots.length);
  }

  /** Returns whether the key chose a slot. */
  pressKey(code: string): boolean {
    const index = this.slots.findIndex((_, slot) => code === `Digit${slot + 1}`);
    if (index >= 0) this.choose(index);
    return index >= 0;
  }

  update(slots: readonly Counter[]): void {
    for (const [index, { stock }] of this.slots.entries()) setText(stock, String(slots[index].value));
  }

  private choose(index: number): void {
    this.chosen = index;
    for (const [slot, { control }] of this.slots.entries()) control.ariaPressed = String(slot === index);
  }
}
