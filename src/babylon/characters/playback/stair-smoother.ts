import { ease } from '../../../core/easing.ts';
import { clamp, type Vec3 } from '../../../core/vec3.ts';

const SLOPE_RATE = 14;
const HEIGHT_RATE = 22;
const MOST_LAG = 0.25;
/** A body that rises or sinks further in one frame was put there. */
const TALLEST_STAIR = 1;

/** A motor takes each stair in a tick. This follows the flight instead, and does not lag on a steady slope. */
export class StairSmoother {
  /** In metres a second, upwards. */
  climbSpeed = 0;
  private height = 0;
  private floor = 0;

  reset({ y }: Vec3): void {
    this.height = y;
    this.floor = y;
    this.climbSpeed = 0;
  }

  /** Moves the height of `feet` onto the smoothed line. */
  smooth(feet: Vec3, seconds: number): void {
    const rise = feet.y - this.floor;
    if (Math.abs(rise) > TALLEST_STAIR) this.reset(feet);
    else if (seconds > 0) {
      this.climbSpeed = ease(this.climbSpeed, rise / seconds, SLOPE_RATE, seconds);
      const lag = (this.height + this.climbSpeed * seconds - feet.y) * Math.exp(-HEIGHT_RATE * seconds);
      this.height = feet.y + clamp(lag, -MOST_LAG, MOST_LAG);
      this.floor = feet.y;
    }
    feet.y = this.height;
  }
}
