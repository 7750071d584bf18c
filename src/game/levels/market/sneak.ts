import { TICK } from 'hotfoot/math';

/** The share of the run speed at which the player sneaks. */
export const SNEAK_PACE = 0.45;
/** A press that is shorter than this is a tap. */
const TAP_SECONDS = 0.3;

/** Sneaking lasts while its button is held, or from one tap to the next, which leaves a thumb free to look. */
export class SneakSwitch {
  isOn = false;
  private secondsHeld = 0;

  /** Call once a tick. */
  update(isHeld: boolean): void {
    if (isHeld && this.secondsHeld === 0) this.isOn = !this.isOn;
    if (isHeld && this.secondsHeld > TAP_SECONDS) this.isOn = true;
    if (!isHeld && this.secondsHeld > TAP_SECONDS) this.isOn = false;
    this.secondsHeld = isHeld ? this.secondsHeld + TICK : 0;
  }
}
