import { type Bounds, TICK, TICKS_PER_SECOND, type Vec3, vec3 } from 'hotfoot/math';
import { contains, type Hazard } from '../../../core/search/waypoints/zones.ts';
import type { Extent } from '../../layout/layout.ts';
import type { Round } from '../../rules/round.ts';

/** Of a creature's 100, for each second in the flames at its full run speed. */
export const FIRE_DAMAGE_PER_SECOND = 70;
/** Creatures plan for a fire this much larger, so that one which rounds a corner is not singed. */
const PLANNING_MARGIN = 0.3;
/** The player can dash through, but loses a life after this long. */
const BEARABLE_SECONDS = 0.9;
const CRACKLE_TICKS = TICKS_PER_SECOND / 3;

function boundsOf({ x, y, z }: Extent, margin: number): Bounds {
  // Feet on the floor must count, whatever the rounding.
  return { min: vec3(x[0] - margin, y[0] - 1, z[0] - margin), max: vec3(x[1] + margin, y[1], z[1] + margin) };
}

export function hazardsOf(fires: readonly Extent[]): Hazard[] {
  return fires.map((fire) => ({ bounds: boundsOf(fire, PLANNING_MARGIN), damagePerSecond: FIRE_DAMAGE_PER_SECOND }));
}

/** Tells when one body is in a fire. */
export class Scorch {
  /** How long it has been in there. */
  ticks = 0;
  private readonly fires: Bounds[];

  constructor(
    fires: readonly Extent[],
    private readonly round: Round,
  ) {
    this.fires = fires.map((fire) => boundsOf(fire, 0));
  }

  get isUnbearable(): boolean {
    return this.ticks * TICK > BEARABLE_SECONDS;
  }

  tick(feet: Vec3): void {
    this.ticks = this.fires.some((fire) => contains(fire, feet)) ? this.ticks + 1 : 0;
    if (this.ticks % CRACKLE_TICKS === 1) this.round.emit('burn', feet);
  }
}
