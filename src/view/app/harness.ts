import type { Vec3 } from 'hotfoot/math';
import type { Stage } from '../levels/level-view.ts';

/** Where the camera is put for a picture. */
export interface Viewpoint {
  readonly from: readonly [number, number, number];
  readonly to: readonly [number, number, number];
}

/** The page's controls, for browser tests and for the script that takes the pictures. It is not a public interface. */
export interface Harness {
  /** The level that is running, be it the one behind the menu. */
  readonly stage: Stage | undefined;
  /** Where the chase camera is, and where it looks. */
  readonly position: Vec3 | undefined;
  readonly direction: Vec3 | undefined;
  /** Lets that many ticks' worth of time pass, without drawing. A paused game stays as it is. */
  advance(ticks: number): void;
  /** Waits for the worker's answers. With this after each tick, a seed plays the same on any machine. */
  settle(): Promise<void>;
  draw(): Promise<void>;
  /** Turns the chase camera, so that "forward" runs along this heading. */
  look(heading: number, pitch?: number): void;
  /** Flies the camera to a fixed place. */
  view(viewpoint: Viewpoint): void;
  /** Counts what a level might leave behind. */
  census(): Record<string, number>;
}

export interface HarnessRequest {
  /** Whether time passes and frames are drawn only when the harness says so. */
  readonly hasManualClock: boolean;
  readonly seed: number;
}

declare global {
  interface Window {
    /** Set before the page's script runs, to ask for `harness`. */
    harnessRequest?: HarnessRequest;
    harness: Harness;
  }
}
