import { TICK } from 'hotfoot/math';

/** A longer frame slows the game instead, so that a stall or a hidden tab never fast-forwards it. */
export const LONGEST_FRAME_SECONDS = 0.2;

/** Frame times do not add up exactly, and a tick must not slip to the next frame for that. */
const ROUNDING = 1e-6;

/** Turns frames of any length into ticks of one length. */
export class TickClock {
  private owedTicks = 0;

  /** How far time has gone from the last tick towards the next, from 0 to 1. */
  get blend(): number {
    return Math.max(0, this.owedTicks);
  }

  advance(seconds: number, tick: () => void): void {
    this.owedTicks += Math.min(seconds, LONGEST_FRAME_SECONDS) / TICK;
    while (this.owedTicks >= 1 - ROUNDING) {
      this.owedTicks--;
      tick();
    }
  }
}
