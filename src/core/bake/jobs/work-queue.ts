import type { ColumnRect } from '../../graph/layout.ts';

/** What work yields when it can do nothing until a reply has come, or until earlier work has ended. */
export const WAITING = -1;

/** Each step is a fraction of a millisecond, or ends in `WAITING`. */
export type Steps<Result = void> = Generator<number, Result, undefined>;

/** A job, from getting it ready to putting its result in the graph. */
export interface Work {
  readonly rect: ColumnRect;
  /** Set while a worker has its job, or has had it: this thread is then free to begin the next. */
  isHandedOver: boolean;
  steps?: Steps;
}

/** Enough to keep many workers busy. Results wait in memory for their turn, so it is not more. */
const MOST_UNDER_WAY = 32;

/** Work that is under way. Several may be at once, but each puts its result in only when it is first in the queue. */
export class WorkQueue<Item extends Work> {
  readonly underWay: Item[] = [];

  /** `next` gives work that can begin now, if there is any. */
  constructor(private readonly next: () => Item | undefined) {}

  /** Takes one step, and says whether there was one to take. `hasRoom`: a worker would take another job. */
  step(hasRoom: boolean): boolean {
    const { underWay } = this;
    const mayOverlap = hasRoom && underWay.length < MOST_UNDER_WAY && underWay.every((work) => work.isHandedOver);
    const fresh = underWay.length === 0 || mayOverlap ? this.next() : undefined;
    if (fresh) underWay.push(fresh);
    // A worker should not idle while this thread takes in a result.
    const last = underWay.at(-1);
    if (last && hasRoom && !last.isHandedOver && this.advance(last)) return true;
    return underWay.some((work) => this.advance(work));
  }

  /** For work to wait in until all that began before it has ended. */
  *turnOf(work: Item): Steps {
    while (this.underWay[0] !== work) yield WAITING;
  }

  drop(work: Item): void {
    const index = this.underWay.indexOf(work);
    if (index >= 0) this.underWay.splice(index, 1);
    work.steps?.return();
  }

  /** Work that throws is dropped. */
  private advance(work: Item): boolean {
    let isOver = true;
    try {
      const step = work.steps?.next();
      isOver = step?.done ?? true;
      return step?.value !== WAITING;
    } finally {
      if (isOver) this.drop(work);
    }
  }
}
