import { TICK } from 'hotfoot/math';

/** Its numbers are those on easy. */
export interface Wave {
  readonly diggers: number;
  readonly burrowers: number;
  /** The time to build before it comes, and the time that it stays. */
  readonly lullSeconds: number;
  readonly seconds: number;
}

export const WAVES: readonly Wave[] = [
  { diggers: 2, burrowers: 0, lullSeconds: 25, seconds: 30 },
  { diggers: 3, burrowers: 1, lullSeconds: 15, seconds: 30 },
  { diggers: 3, burrowers: 2, lullSeconds: 15, seconds: 35 },
];

/** The clock of a siege: a lull, a wave, a lull, and so on. */
export class Waves {
  /** The wave under way, or the one to come. */
  index = 0;
  isUnderWay = false;
  secondsLeft = WAVES[0].lullSeconds;

  get current(): Wave {
    return WAVES[this.index];
  }

  /** Says what this tick has brought. Do not call it again after `outlasted`. */
  tick(): 'began' | 'ended' | 'outlasted' | undefined {
    this.secondsLeft = Math.max(0, this.secondsLeft - TICK);
    if (this.secondsLeft > 0) return undefined;
    if (this.isUnderWay && this.index === WAVES.length - 1) return 'outlasted';
    if (this.isUnderWay) this.index++;
    this.isUnderWay = !this.isUnderWay;
    this.secondsLeft = this.isUnderWay ? this.current.seconds : this.current.lullSeconds;
    return this.isUnderWay ? 'began' : 'ended';
  }

  /** Cuts a lull short. */
  callNext(): void {
    if (!this.isUnderWay) this.secondsLeft = 0;
  }
}
