import type { Input } from '../../game/input.ts';
import { BUTTONS } from './bindings.ts';
import type { Command, Controller, Device, Listener } from './controller.ts';
import { Pad } from './gamepad.ts';
import { Keyboard } from './keyboard.ts';
import { type Capture, Mouse } from './mouse.ts';
import { steer } from './steer.ts';
import { Touch } from './touch.ts';

export type Handlers = Pick<Listener, 'command' | 'pressKey' | 'look'>;

/** Keyboard, mouse, gamepad and touch, all live at once. `<body data-device>` names the one last used. */
export class Controls implements Listener {
  isPlaying = false;
  device: Device = 'keyboard';
  readonly touch = new Touch(this);
  private readonly pad = new Pad(this);
  private readonly mouse: Mouse;
  private readonly controllers: Controller[];

  constructor(
    surface: HTMLElement,
    private readonly handlers: Handlers,
  ) {
    this.mouse = new Mouse(this, surface);
    this.controllers = [new Keyboard(this), this.mouse, this.pad, this.touch];
    this.notice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
    addEventListener('pointerdown', (event) => this.notice(event.pointerType === 'mouse' ? 'keyboard' : 'touch'), true);
    // A key that is let go in another window sends no event here.
    addEventListener('blur', () => this.release());
    addEventListener('click', (event) => this.returnKeysAfter(event));
  }

  get isPointerCaptured(): boolean {
    return this.mouse.isCaptured;
  }

  setPlaying(isPlaying: boolean, capture: Capture): void {
    if (isPlaying !== this.isPlaying) this.release();
    this.isPlaying = isPlaying;
    this.touch.root.hidden = !isPlaying;
    this.mouse.setCapture(capture === 'now' && this.device !== 'keyboard' ? 'on-click' : capture);
  }

  /** Call once a frame. */
  poll(seconds: number): void {
    this.pad.poll(seconds);
  }

  /** Fills in the buttons, and the way to run as seen by a camera that faces along `heading`. */
  read(input: Input, heading: number): void {
    let [right, forward] = [0, 0];
    for (const button of BUTTONS) input[button] = false;
    for (const controller of this.controllers) {
      right += controller.right;
      forward += controller.forward;
      for (const button of BUTTONS) if (controller.take(button)) input[button] = true;
    }
    steer(input.move, right, forward, heading);
  }

  notice(device: Device): void {
    this.device = device;
    if (document.body.dataset.device !== device) document.body.dataset.device = device;
  }

  command(command: Command): void {
    if (command !== 'back' || !this.mouse.hasJustEscaped) this.handlers.command(command);
  }

  pressKey(code: string): boolean {
    return this.isPlaying && this.handlers.pressKey(code);
  }

  look(right: number, down: number): void {
    if (this.isPlaying) this.handlers.look(right, down);
  }

  private release(): void {
    for (const controller of this.controllers) controller.release();
  }

  /** A control keeps the focus after a click, and Space would then press it again instead of jumping. */
  private returnKeysAfter(click: MouseEvent): void {
    const focused = document.activeElement;
    const isByPointer = click.detail > 0;
    if (!this.isPlaying || !isByPointer || !(focused instanceof HTMLElement)) return;
    if (focused.matches('button, summary, [type=range], [type=checkbox]')) focused.blur();
  }
}
