import type { Input } from '../../game/input.ts';
import { BUTTONS } from './bindings.ts';
import type { Command, Controller, Device, Listener } from './controller.ts';
import { Pad } from './gamepad.ts';
import { Keyboard } from './keyboard.ts';
import { type Capture, Mouse } from './mouse.ts';
import { StaleClicks } from './stale-clicks.ts';
import { steer } from './steer.ts';
import { Touch } from './touch.ts';

export interface Handlers extends Pick<Listener, 'command' | 'pressKey' | 'look'> {
  canSteer(): boolean;
}

/** Keyboard, mouse, gamepad and touch, all live at once. `<body data-device>` names the one last used. */
export class Controls implements Listener {
  isPlaying = false;
  device: Device = 'keyboard';
  readonly touch = new Touch(this);
  private readonly keyboard = new Keyboard(this);
  private readonly staleClicks = new StaleClicks();
  private readonly pad = new Pad(this);
  private readonly mouse: Mouse;
  private readonly controllers: Controller[];

  constructor(
    surface: HTMLElement,
    private readonly handlers: Handlers,
  ) {
    this.mouse = new Mouse(this, surface);
    this.controllers = [this.keyboard, this.mouse, this.pad, this.touch];
    this.notice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
    addEventListener('pointerdown', (event) => this.notice(event.pointerType === 'mouse' ? 'keyboard' : 'touch'), true);
    // A key that is let go in another window sends no event here.
    addEventListener('blur', () => this.release());
  }

  get isMouseLooking(): boolean {
    return this.mouse.isLooking && this.device === 'keyboard';
  }

  get isSteering(): boolean {
    return this.isPlaying && this.handlers.canSteer();
  }

  /** Whatever is held down now was meant for the old screen, and the new one ignores it until it is let go. */
  onScreenChange(): void {
    for (const device of [this.keyboard, this.pad, this.staleClicks]) device.onScreenChange();
  }

  setPlaying(isPlaying: boolean, capture: Capture): void {
    if (isPlaying !== this.isPlaying) this.release();
    this.isPlaying = isPlaying;
    this.touch.root.hidden = !isPlaying;
    this.mouse.setCapture(capture === 'now' && this.device !== 'keyboard' ? 'on-click' : capture);
  }

  /** Call once a frame. */
  poll(seconds: number): void {
    this.keyboard.poll(seconds);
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
}
