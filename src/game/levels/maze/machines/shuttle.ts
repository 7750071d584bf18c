import { TICK } from 'hotfoot/math';
import type { Bystander, Slider } from './slider.ts';

/** Sends a slider to and fro, with a rest at each end. */
export class Shuttle {
  /** How long it has been at this end. */
  restedSeconds = 0;

  constructor(
    readonly slider: Slider,
    readonly restSeconds: number,
  ) {}

  tick(bystanders: readonly Bystander[]): void {
    const { slider } = this;
    this.restedSeconds = slider.isAtRest ? this.restedSeconds + TICK : 0;
    if (this.restedSeconds >= this.restSeconds) slider.goal = slider.goal ? 0 : 1;
    slider.tick(bystanders);
  }

  reset(): void {
    this.restedSeconds = 0;
    this.slider.reset();
  }
}
