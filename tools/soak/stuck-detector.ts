import { clone, copy, distance, TICKS_PER_SECOND, type Vec3 } from 'hotfoot/math';
import type { Enemy } from '../../src/game/actor.ts';

const LEAST_GAIN = 0.5;
const CLOSING_TICKS = 3 * TICKS_PER_SECOND;
const DELAYED_TICKS = 10 * TICKS_PER_SECOND;

/** The time since an enemy last gained ground. */
interface Stall {
  readonly from: Vec3;
  ticks: number;
  /** Those of the ticks in which it had no reason to wait. */
  closingTicks: number;
}

/**
 * Finds enemies whose target is reachable and not yet reached, and which gain under 0.5 m in 3 s, or in 10 s while
 * they dig, ride or wait their turn. Gain is the distance from where the stall began, so jitter earns nothing.
 */
export class StuckDetector {
  private readonly stalls = new WeakMap<Enemy, Stall>();

  /** Call once a tick for each enemy. True when its time runs out; the count then begins again. */
  isStuck(enemy: Enemy): boolean {
    const { pursuit, body } = enemy;
    const stall = this.stallOf(enemy);
    const isHunting = pursuit === 'closing' || pursuit === 'delayed';
    stall.ticks++;
    if (pursuit === 'closing') stall.closingTicks++;

    const isExcused = !isHunting || distance(stall.from, body.position) >= LEAST_GAIN;
    const isOverdue = stall.closingTicks >= CLOSING_TICKS || stall.ticks >= DELAYED_TICKS;
    if (isExcused || isOverdue) {
      copy(stall.from, body.position);
      stall.ticks = 0;
      stall.closingTicks = 0;
    }
    return isOverdue && !isExcused;
  }

  private stallOf(enemy: Enemy): Stall {
    let stall = this.stalls.get(enemy);
    if (!stall) {
      stall = { from: clone(enemy.body.position), ticks: 0, closingTicks: 0 };
      this.stalls.set(enemy, stall);
    }
    return stall;
  }
}
