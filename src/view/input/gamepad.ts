import { length2d } from 'hotfoot/math';
import { activateFocused, type Direction, moveFocus } from '../ui/focus.ts';
import { BUTTONS, PAD, PAD_ARROWS, PAD_BUTTONS, PAD_COMMANDS } from './bindings.ts';
import { Controller, type Listener } from './controller.ts';

const DEAD_ZONE = 0.18;
const LOOK_RADIANS_PER_SECOND = { across: 3.2, down: 1.8 };
/** How far the stick is pushed to count as an arrow in a menu. */
const ARROW_TILT = 0.6;
/** A stick that was pushed when a screen opened counts again once it has come back to this tilt. */
const RESTING_TILT = 0.3;
const FIRST_REPEAT_SECONDS = 0.4;
const REPEAT_SECONDS = 0.14;

/** A stick's tilt with its dead zone taken out, so that it still rises smoothly from 0 to 1. */
export function withoutDeadZone(x = 0, y = 0): [x: number, y: number] {
  const tilt = length2d(x, y);
  if (tilt <= DEAD_ZONE) return [0, 0];
  const scale = Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt;
  return [x * scale, y * scale];
}

export class Pad extends Controller {
  private pressed: boolean[] = [];
  private heldArrow: Direction | undefined;
  private secondsToRepeat = 0;
  /** Whether the stick or the D-pad is off its rest, and whether it has been since before the screen changed. */
  private isPushed = false;
  private isPushStale = false;

  constructor(private readonly listener: Listener) {
    super();
  }

  onScreenChange(): void {
    this.isPushStale = this.isPushed;
  }

  /** Call once a frame: gamepads send no events. */
  poll(seconds: number): void {
    const pad = findPad();
    if (!pad) {
      this.release();
      return;
    }
    const before = this.pressed;
    this.pressed = pad.buttons.map((button) => button.pressed);
    const wentDown = (index: number): boolean => this.pressed[index] && !before[index];
    const [right, back] = withoutDeadZone(pad.axes[0], pad.axes[1]);
    const [lookRight, lookDown] = withoutDeadZone(pad.axes[2], pad.axes[3]);
    if (right || back || lookRight || lookDown || this.pressed.includes(true)) this.listener.notice('gamepad');
    this.isPushed =
      length2d(right, back) > RESTING_TILT || Object.values(PAD_ARROWS).some((index) => this.pressed[index]);
    this.isPushStale &&= this.isPushed;

    if (this.listener.isPlaying) {
      this.right = right;
      this.forward = -back;
      for (const button of BUTTONS) {
        // By its changes, so that the press that closed a menu does not also jump.
        const index = PAD[PAD_BUTTONS[button]];
        if (this.pressed[index] !== before[index]) this.set(button, this.pressed[index]);
      }
      const { across, down } = LOOK_RADIANS_PER_SECOND;
      if (lookRight || lookDown) this.listener.look(lookRight * across * seconds, lookDown * down * seconds);
    } else {
      this.repeatArrow(this.isPushStale ? undefined : this.arrow(right, back), seconds);
      if (wentDown(PAD.A)) activateFocused();
      if (wentDown(PAD.B)) this.listener.command('back');
    }
    for (const [button, command] of PAD_COMMANDS) if (wentDown(PAD[button])) this.listener.command(command);
  }

  private arrow(right: number, back: number): Direction | undefined {
    if (this.pressed[PAD_ARROWS.up] || back < -ARROW_TILT) return 'up';
    if (this.pressed[PAD_ARROWS.down] || back > ARROW_TILT) return 'down';
    if (this.pressed[PAD_ARROWS.left] || right < -ARROW_TILT) return 'left';
    if (this.pressed[PAD_ARROWS.right] || right > ARROW_TILT) return 'right';
    return undefined;
  }

  private repeatArrow(arrow: Direction | undefined, seconds: number): void {
    const isNew = arrow !== this.heldArrow;
    this.heldArrow = arrow;
    this.secondsToRepeat -= seconds;
    if (!arrow || (!isNew && this.secondsToRepeat > 0)) return;
    this.secondsToRepeat = isNew ? FIRST_REPEAT_SECONDS : REPEAT_SECONDS;
    moveFocus(arrow);
  }
}

/** Other layouts are left out: a wheel or a throttle rests with an axis at full tilt. */
function findPad(): Gamepad | undefined {
  try {
    return navigator.getGamepads().find((pad) => pad?.mapping === 'standard') ?? undefined;
  } catch {
    // Missing on plain HTTP in some browsers, and forbidden in some frames.
    return undefined;
  }
}
