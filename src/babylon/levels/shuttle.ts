import { distance, lerp, type Vec3 } from '../../core/vec3.ts';
import type { Tag } from './tag.ts';

/** In metres a second. */
const USUAL_SPEED = 2;
const USUAL_WAIT_SECONDS = 3;

interface Leg {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly seconds: number;
}

/** The timetable of a platform that calls at its stops in order, and then at them in reverse. */
export class Shuttle {
  readonly stops: readonly Vec3[];
  /** The seconds until it is back where it began. */
  private readonly period: number;
  private readonly wait: number;
  private readonly legs: readonly Leg[];

  constructor({ position, to = [], seconds, wait = USUAL_WAIT_SECONDS }: Tag) {
    this.stops = [position, ...to];
    this.wait = wait;
    const calls = [...this.stops, ...this.stops.toReversed().slice(1)];
    this.legs = calls.slice(1).map((next, index) => ({
      from: calls[index],
      to: next,
      seconds: seconds ?? distance(calls[index], next) / USUAL_SPEED,
    }));
    this.period = this.legs.reduce((sum, leg) => sum + wait + leg.seconds, 0);
  }

  /** Sets `out` to where it is at this time. */
  positionAt(time: number, out: Vec3): void {
    let left = time % this.period;
    for (const { from, to, seconds } of this.legs) {
      const share = Math.max(0, left - this.wait) / seconds;
      lerp(out, from, to, Math.min(share, 1));
      if (share < 1) return;
      left -= this.wait + seconds;
    }
  }
}
