import type { Button } from '../../game/input.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** What the player asks of the page, and not of the runner. */
export type Command = 'pause' | 'back' | 'overlays' | 'mute' | 'next' | 'previous';

/** Where devices report all but their stick and their buttons. */
export interface Listener {
  /** False in menus, where keys and buttons have their usual jobs. */
  readonly isPlaying: boolean;
  /** Whether there is a runner or a flying camera to steer, which then comes before any focused control. */
  readonly isSteering: boolean;
  notice(device: Device): void;
  command(command: Command): void;
  /** Returns whether the key did something. */
  pressKey(code: string): boolean;
  /** Radians at the usual sensitivity. */
  look(right: number, down: number): void;
}

/** One device's stick and buttons. */
export class Controller {
  right = 0;
  forward = 0;
  private readonly held = new Set<Button>();
  private readonly tapped = new Set<Button>();

  set(button: Button, isDown: boolean): void {
    if (isDown && !this.held.has(button)) this.tapped.add(button);
    if (isDown) this.held.add(button);
    else this.held.delete(button);
  }

  /** Whether the button is down, or has been since it was last taken: a tap between two ticks still counts. */
  take(button: Button): boolean {
    return this.tapped.delete(button) || this.held.has(button);
  }

  release(): void {
    this.right = 0;
    this.forward = 0;
    this.held.clear();
    this.tapped.clear();
  }
}
