import { TICK } from 'hotfoot/math';
import type { Hint } from '../game.ts';

export interface Lesson {
  readonly hint: Hint;
  /** Whether it would help here and now. Asked a few times a second, until the lesson is learnt. */
  isNeeded(): boolean;
  /** Whether the player is doing it in this tick. */
  isDone(): boolean;
}

const LOOK_EVERY_TICKS = 10;
/** Long enough to read, though the player has run past the place. */
const LINGER_SECONDS = 1.5;

/** Shows each lesson where it is needed, until the player has done it once. Earlier lessons come first. */
export class Hints {
  private unlearnt: Lesson[];
  private showing: Lesson | undefined;
  private secondsLeft = 0;
  private ticks = 0;

  constructor(lessons: readonly Lesson[]) {
    this.unlearnt = [...lessons];
  }

  get current(): Hint | undefined {
    return this.showing?.hint;
  }

  add(...lessons: Lesson[]): void {
    this.unlearnt.push(...lessons);
  }

  tick(): void {
    for (const lesson of this.unlearnt) {
      if (lesson.isDone()) this.learn(lesson);
    }
    this.secondsLeft -= TICK;
    if (this.secondsLeft <= 0) this.showing = undefined;
    if (this.ticks++ % LOOK_EVERY_TICKS === 0) this.look();
  }

  private learn(learnt: Lesson): void {
    this.unlearnt = this.unlearnt.filter((lesson) => lesson !== learnt);
    if (this.showing === learnt) this.showing = undefined;
  }

  private look(): void {
    const needed = this.unlearnt.find((lesson) => lesson.isNeeded());
    if (!needed || (this.showing && this.showing !== needed)) return;
    this.showing = needed;
    this.secondsLeft = LINGER_SECONDS;
  }
}
