import type { Quality } from '../scenery/quality.ts';

export interface Grade {
  readonly quality: Quality;
  /** The most drawn pixels along one CSS pixel. */
  readonly pixelRatio: number;
}

export const GRADES: Readonly<Record<Quality, Grade>> = {
  high: { quality: 'high', pixelRatio: 2 },
  medium: { quality: 'medium', pixelRatio: 1.5 },
  low: { quality: 'low', pixelRatio: 1 },
};

const LADDER: readonly Grade[] = [GRADES.high, GRADES.medium, GRADES.low, { quality: 'low', pixelRatio: 0.7 }];

const SLOW_FRAME_MS = 1000 / 40;
/** A verdict needs this much time and this many frames, so that one stall does not decide it. */
const SAMPLE = { ms: 2000, frames: 8 };

/** Steps the quality down for as long as most frames are slow. It never steps up, so it cannot swing to and fro. */
export class AutoQuality {
  private rung: number;
  private ms = 0;
  private frames = 0;
  private slowFrames = 0;

  constructor(start: Quality) {
    this.rung = LADDER.indexOf(GRADES[start]);
  }

  get grade(): Grade {
    return LADDER[this.rung];
  }

  /** Time spent on the simulation does not count, since no quality setting would win it back. */
  addFrame(frameMs: number, simulationMs: number): void {
    this.ms += frameMs;
    this.frames++;
    if (frameMs - simulationMs > SLOW_FRAME_MS) this.slowFrames++;
    if (this.ms < SAMPLE.ms || this.frames < SAMPLE.frames) return;
    if (this.slowFrames > this.frames / 2) this.rung = Math.min(this.rung + 1, LADDER.length - 1);
    this.ms = this.frames = this.slowFrames = 0;
  }
}
