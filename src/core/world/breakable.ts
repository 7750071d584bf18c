import { TICK } from '../time.ts';

/** A block or a door. */
export interface Breakable {
  /** The damage that would break it now: 0 once it is broken, and Infinity if nothing does. */
  readonly durability: number;
  hit(damage: number): void;
}

const SECONDS_PER_BLOW = 0.4;

/** Turns steady work into separate blows. The last comes early, so that breaking takes a time in proportion. */
export class Blows {
  private effort = 0;

  constructor(
    readonly target: Breakable,
    private readonly digRate: number,
  ) {}

  /** One tick of work. */
  tick(): void {
    const { target, digRate } = this;
    this.effort += digRate * TICK;
    // Others may be at the same target, so what is left of it is read afresh.
    if (this.effort < Math.min(digRate * SECONDS_PER_BLOW, target.durability)) return;
    target.hit(this.effort);
    this.effort = 0;
  }
}
