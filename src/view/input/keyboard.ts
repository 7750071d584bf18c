import { type Direction, moveFocus } from '../ui/focus.ts';
import { BUTTON_KEYS, BUTTONS, COMMAND_KEYS, LOOK_KEYS, MOVE_KEYS } from './bindings.ts';
import { Controller, type Listener } from './controller.ts';

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

const STEERING_KEYS = [MOVE_KEYS, LOOK_KEYS, BUTTON_KEYS].flatMap((keys) => Object.values(keys).flat());
const LOOK_RADIANS_PER_SECOND = { across: 2.4, down: 1.2 };
const TEXT_FIELDS = 'textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])';

export class Keyboard extends Controller {
  private readonly down = new Set<string>();
  /** The keys that have been pressed since the screen last changed. Any other was meant for the screen before. */
  private readonly fresh = new Set<string>();

  constructor(private readonly listener: Listener) {
    super();
    addEventListener('keydown', (event) => this.onKeyDown(event));
    addEventListener('keyup', (event) => {
      // Some browsers press the focused button when Space comes up, whatever became of its going down.
      if (this.down.has(event.code) || !this.fresh.has(event.code)) event.preventDefault();
      this.down.delete(event.code);
      this.refresh();
    });
  }

  override release(): void {
    super.release();
    this.down.clear();
  }

  onScreenChange(): void {
    this.fresh.clear();
  }

  /** Call once a frame. */
  poll(seconds: number): void {
    const right = this.axis(LOOK_KEYS.right, LOOK_KEYS.left) * LOOK_RADIANS_PER_SECOND.across;
    const down = this.axis(LOOK_KEYS.down, LOOK_KEYS.up) * LOOK_RADIANS_PER_SECOND.down;
    if (right || down) this.listener.look(right * seconds, down * seconds);
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { code, target, repeat } = event;
    const { listener } = this;
    if (!repeat) this.fresh.add(code);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (code !== 'Escape' && target instanceof Element && target.matches(TEXT_FIELDS)) return;
    listener.notice('keyboard');
    if (this.handle(code, repeat)) event.preventDefault();
  }

  /** Returns whether the key is used up, and must not also work the focused control. */
  private handle(code: string, isRepeat: boolean): boolean {
    const { listener } = this;
    if (!isRepeat && listener.pressKey(code)) return true;
    const isForFocused = !listener.isSteering && (code === 'Space' || code in ARROWS);
    if (listener.isPlaying && STEERING_KEYS.includes(code) && !isForFocused) {
      this.down.add(code);
      this.refresh();
      return true;
    }
    if (!this.fresh.has(code)) return true;

    const command = COMMAND_KEYS[code];
    if (command) {
      if (!isRepeat) listener.command(command);
      // Esc has jobs in the browser too, such as closing a list.
      return code !== 'Escape';
    }
    const arrow = listener.isPlaying ? undefined : ARROWS[code];
    if (arrow) moveFocus(arrow);
    return arrow !== undefined;
  }

  private refresh(): void {
    this.right = this.axis(MOVE_KEYS.right, MOVE_KEYS.left);
    this.forward = this.axis(MOVE_KEYS.forward, MOVE_KEYS.back);
    for (const button of BUTTONS) this.set(button, this.isDown(BUTTON_KEYS[button]));
  }

  private axis(positive: string[], negative: string[]): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }

  private isDown(codes: string[]): boolean {
    return codes.some((code) => this.down.has(code));
  }
}
