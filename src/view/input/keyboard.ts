import { type Direction, moveFocus } from '../ui/focus.ts';
import { BUTTON_KEYS, BUTTONS, COMMAND_KEYS, MOVE_KEYS } from './bindings.ts';
import { Controller, type Listener } from './controller.ts';

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

const RUNNING_KEYS = [...Object.values(MOVE_KEYS), ...Object.values(BUTTON_KEYS)].flat();
const TEXT_FIELDS = 'textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])';

export class Keyboard extends Controller {
  private readonly down = new Set<string>();

  constructor(private readonly listener: Listener) {
    super();
    addEventListener('keydown', (event) => this.onKeyDown(event));
    addEventListener('keyup', (event) => {
      this.down.delete(event.code);
      this.refresh();
    });
  }

  override release(): void {
    super.release();
    this.down.clear();
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { code, target } = event;
    const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
    if (code !== 'Escape' && isOn(TEXT_FIELDS)) return;
    this.listener.notice('keyboard');

    const command = COMMAND_KEYS[code];
    const arrow = ARROWS[code];
    if (!event.repeat && this.listener.pressKey(code)) {
      event.preventDefault();
    } else if (command) {
      if (!event.repeat) this.listener.command(command);
    } else if (!this.listener.isPlaying) {
      if (!arrow) return;
      event.preventDefault();
      moveFocus(arrow);
    } else if (RUNNING_KEYS.includes(code)) {
      const isForFocusedControl = (arrow || code === 'Space') && isOn('button, input, select, summary');
      if (isForFocusedControl) return;
      event.preventDefault();
      this.down.add(code);
      this.refresh();
    }
  }

  private refresh(): void {
    const isDown = (codes: string[]): boolean => codes.some((code) => this.down.has(code));
    this.right = Number(isDown(MOVE_KEYS.right)) - Number(isDown(MOVE_KEYS.left));
    this.forward = Number(isDown(MOVE_KEYS.forward)) - Number(isDown(MOVE_KEYS.back));
    for (const button of BUTTONS) this.set(button, isDown(BUTTON_KEYS[button]));
  }
}
