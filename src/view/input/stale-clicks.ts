/**
 * Drops the clicks that were meant for the screen before this one: a finger or a button that was already down when the
 * screen changed, and the second half of a double click whose first half changed it.
 */
export class StaleClicks {
  private isPressStale = false;
  private wasPressStale = false;

  constructor() {
    addEventListener('pointerdown', () => this.onPress(), true);
    for (const type of ['mousedown', 'click'] as const) addEventListener(type, (event) => this.filter(event), true);
  }

  onScreenChange(): void {
    this.isPressStale = true;
  }

  private onPress(): void {
    this.wasPressStale = this.isPressStale;
    this.isPressStale = false;
  }

  private filter(event: MouseEvent): void {
    // A click by a key or a gamepad has a count of 0.
    const count = event.detail;
    const isStale = count > 0 && (this.isPressStale || (count === 2 && this.wasPressStale));
    if (!isStale) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
