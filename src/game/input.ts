import { type Vec3, vec3 } from 'hotfoot/math';

export type Button = 'jump' | 'slide' | 'use' | 'primary' | 'secondary';

/** What the player asks for in one tick. A button is true while held, and a tap must show in at least one tick. */
export interface Input extends Record<Button, boolean> {
  /** Where to run, in world space: level, and at most 1 long. */
  readonly move: Vec3;
  /** The ray through the crosshair, with a unit direction. */
  readonly aim: { readonly origin: Vec3; readonly direction: Vec3 };
  /** The index of the chosen one of `Game.slots`. */
  slot: number;
}

/** An input that asks for nothing. */
export function createInput(): Input {
  return {
    move: vec3(),
    jump: false,
    slide: false,
    use: false,
    primary: false,
    secondary: false,
    aim: { origin: vec3(), direction: vec3(0, 0, 1) },
    slot: 0,
  };
}

/** Turns a held button into single presses. */
export class Press {
  private wasHeld = false;

  /** Call once a tick. True in the tick in which the button goes down. */
  update(isHeld: boolean): boolean {
    const isPressed = isHeld && !this.wasHeld;
    this.wasHeld = isHeld;
    return isPressed;
  }
}
