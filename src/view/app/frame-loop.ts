import type { Controls } from '../input/controls.ts';
import type { LevelHost } from './level-host.ts';

/** A change may take several frames to show, as its shaders compile. */
const SETTLING_FRAMES = 20;

/** Once a frame: reads the gamepad, lets time pass, and draws. */
export class FrameLoop {
  afterAdvance: () => void = () => {};
  private isPaused = false;
  private lastFrameAt: number | undefined;
  private framesToSettle = 0;

  /** With a manual clock, only the gamepad is read. */
  constructor(
    private readonly host: LevelHost,
    private readonly controls: Controls,
    private readonly hasManualClock: boolean,
  ) {
    addEventListener('resize', () => this.redraw());
    // The time that a tab was hidden is no frame.
    document.addEventListener('visibilitychange', () => {
      this.lastFrameAt = undefined;
    });
    requestAnimationFrame((now) => this.onFrame(now));
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
  }

  /** A paused level is drawn only when asked, to spare the battery. */
  redraw(): void {
    this.framesToSettle = SETTLING_FRAMES;
  }

  advance(seconds: number): void {
    if (this.isPaused) return;
    this.guard(() => this.host.session?.advance(seconds));
    this.afterAdvance();
  }

  private onFrame(now: number): void {
    requestAnimationFrame((next) => this.onFrame(next));
    const ms = now - (this.lastFrameAt ?? now);
    this.lastFrameAt = now;
    this.controls.poll(ms / 1000);
    if (this.hasManualClock) return;

    this.advance(ms / 1000);
    const { session, graphics } = this.host;
    if (!session || !graphics || graphics.isLost) return;
    if (!this.isPaused) graphics.timeFrame(ms, session.parts.playback.simulationMs);
    else if (!session.overlays.isOn && this.framesToSettle-- <= 0) return;
    this.guard(() => session.draw());
  }

  /** A fault in a level ends it with a message, instead of freezing the page. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(error);
      this.host.fail(error);
    }
  }
}
