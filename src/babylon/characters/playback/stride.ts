import { ease } from '../../../core/easing.ts';
import { clamp } from '../../../core/vec3.ts';
import { type Clip, type Footfall, wrapPhase } from '../clips/clip.ts';

/** Legs that would take more steps a second than this stay longer in the air instead, up to so many times. */
const BOUNDING = { stepsPerSecond: 4.8, longest: 4 };
/** Steps shorten on a slope, and rather than play slower than this share of the clip's own pace. */
const SHORTENING = { perSlope: 0.9, slowestPace: 0.7, least: 0.2, rate: 5 };
/** The phase is found to within a 65,536th of a loop. */
const BISECTIONS = 16;
const NO_STEPS: readonly Footfall[] = [];

interface Striding {
  readonly clip: Clip;
  readonly phase: number;
  readonly groundSpeed: number;
  readonly slope: number;
}

/** How a gait's phase follows the ground. A planted foot always keeps pace with it. */
export class Stride {
  /** The share of the clip's length that steps have now. */
  scale = 1;
  private metres = 1;
  /** How many times longer than in the clip the body stays in the air. */
  private stretch = 1;
  private footfalls: Clip['footfalls'];

  /** Gives the phase after `seconds`. `metres` is the ground that the clip covers. */
  advance({ clip, phase, groundSpeed: speed, slope }: Striding, metres: number, seconds: number): number {
    const { footfalls } = clip;
    if (!footfalls || speed === 0) return wrapPhase(phase + (speed * seconds) / metres);
    const bySlope = 1 / (1 + SHORTENING.perSlope * Math.abs(slope));
    const bySpeed = (speed * clip.seconds) / (SHORTENING.slowestPace * metres);
    this.scale = ease(this.scale, clamp(Math.min(bySlope, bySpeed), SHORTENING.least, 1), SHORTENING.rate, seconds);
    this.metres = metres * this.scale;
    this.footfalls = footfalls;

    const wanted = (speed * (footfalls[0].length + footfalls[1].length)) / BOUNDING.stepsPerSecond;
    const inAir = wanted > this.metres ? 1 - this.shareDown(0, 1) : 0;
    this.stretch = inAir > 0 ? Math.min(BOUNDING.longest, 1 + (wanted / this.metres - 1) / inAir) : 1;
    if (this.stretch === 1) return wrapPhase(phase + (speed * seconds) / this.metres);
    const covered = (speed * seconds) % this.metresOver(phase, 1);
    let span = 0;
    for (let round = 1; round <= BISECTIONS; round++) {
      if (this.metresOver(phase, span + 0.5 ** round) <= covered) span += 0.5 ** round;
    }
    return wrapPhase(phase + span);
  }

  /** The ground covered from a phase on, over this share of a loop. */
  metresOver(phase: number, span: number): number {
    const inAir = this.stretch === 1 ? 0 : Math.max(0, span - this.shareDown(phase, span));
    return this.metres * (span + inAir * (this.stretch - 1));
  }

  private shareDown(phase: number, span: number): number {
    let share = 0;
    for (let side = 0; side < 2; side++) {
      for (const { lands, lifts } of this.footfalls?.[side] ?? NO_STEPS) {
        const start = wrapPhase(lands - phase);
        const end = start + lifts - lands;
        // The second term is the part of a step that was already under way.
        share += Math.max(0, Math.min(end, span) - start) + clamp(end - 1, 0, span);
      }
    }
    return share;
  }
}
