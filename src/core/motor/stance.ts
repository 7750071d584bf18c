import { TICKS_PER_SECOND } from '../time.ts';
import type { Vec3 } from '../vec3.ts';
import type { Capsule, Probe } from '../world/probe.ts';
import type { BodyShapes } from './body-shapes.ts';

/** After a slide the body stays on its feet this long. So slides cannot be chained, and a dodge takes timing. */
export const SLIDE_RECOVERY_SECONDS = 0.6;
const RECOVERY_TICKS = Math.round(SLIDE_RECOVERY_SECONDS * TICKS_PER_SECOND);

/** Whether a body stands or slides. */
export class Stance {
  /** Asks for the sliding stance. The body stands again once this is off and there is room. */
  wantsLow = false;
  isLow = false;
  private ticksToRecover = 0;

  constructor(
    private readonly probe: Probe,
    private readonly shapes: BodyShapes,
    private readonly feet: Vec3,
  ) {}

  get shape(): Capsule {
    return this.isLow ? this.shapes.sliding : this.shapes.standing;
  }

  /** It stands, and has recovered from its last slide. */
  get canGoLow(): boolean {
    return !this.isLow && this.ticksToRecover === 0;
  }

  get hasRoomToStand(): boolean {
    return this.probe.nearest(this.shapes.standing, this.feet, 0) === undefined;
  }

  reset(): void {
    this.wantsLow = false;
    this.isLow = false;
    this.ticksToRecover = 0;
  }

  tick(): void {
    if (this.isLow) {
      this.isLow = this.wantsLow || !this.hasRoomToStand;
      this.ticksToRecover = RECOVERY_TICKS;
    } else if (this.ticksToRecover > 0) {
      this.ticksToRecover--;
    } else {
      this.isLow = this.wantsLow;
    }
  }
}
