/**
 * Tells a new order from one that is only repeated. A patrol that is sent to where it stands must hear that it has
 * arrived, and a program that sets the same target in every frame must hear it only once.
 */
export class Orders {
  private isAnswering = false;
  private isRepeating = false;
  private updatesSinceLast = Number.POSITIVE_INFINITY;

  noteUpdate(): void {
    this.updatesSinceLast++;
  }

  /** Whatever is ordered during `tell` is a reply to it, and so is new. */
  answer(tell: () => void): void {
    this.isAnswering = true;
    try {
      tell();
    } finally {
      this.isAnswering = false;
    }
  }

  /** `isAnswered` says whether the program has been told how the last order ended. */
  isNew(isElsewhere: boolean, isAnswered: boolean): boolean {
    if (this.isAnswering || isElsewhere) this.isRepeating = false;
    else if (!isAnswered || this.updatesSinceLast <= 1) this.isRepeating = true;
    this.updatesSinceLast = 0;
    return !this.isRepeating;
  }
}
