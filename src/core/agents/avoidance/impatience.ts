import { copy, distance, type Vec3, vec3 } from '../../vec3.ts';
import type { Steering } from '../steering.ts';

/** An agent grows impatient after this long without gaining a body's width. */
const PATIENCE_SECONDS = 1.5;
const LONGEST_WAIT_SECONDS = 3;
const BODY_WIDTH = 0.6;
/** Each further second moves it up the queue by this many seconds of running. */
const CREDIT_A_SECOND = 0.3;
/** This close to the target, the agents ahead are not passing through but have gathered there. */
const GATHERING_SECONDS = 1;

/** Moves an agent up the queue the longer it waits, or a steady stream would hold one at its edge for ever. */
export class Impatience {
  /** To take off its `secondsLeft` when deciding who goes first. */
  credit = 0;
  private readonly anchor = vec3();
  private seconds = 0;

  /** It no longer waits for the start of a move to be clear. */
  get isSpent(): boolean {
    return this.seconds > LONGEST_WAIT_SECONDS;
  }

  /** Call each time that it steers a run, with the seconds since the last. */
  update(position: Vec3, { isCutOff, secondsLeft }: Steering, seconds: number): void {
    if (isCutOff || secondsLeft < GATHERING_SECONDS || distance(position, this.anchor) > BODY_WIDTH) {
      copy(this.anchor, position);
      this.seconds = 0;
    }
    this.seconds += seconds;
    this.credit = Math.max(0, this.seconds - PATIENCE_SECONDS) * CREDIT_A_SECOND;
  }
}
