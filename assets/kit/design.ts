import type { Playback } from '../../src/view/characters/clip.ts';
import type { Posture } from './posture.ts';
import type { Rig } from './rig.ts';
import type { Shape } from './shape.ts';

export interface ClipDesign {
  /** The body state, or the action, that plays it. */
  readonly name: string;
  readonly seconds: number;
  /** How many steps it is sampled in. */
  readonly steps: number;
  readonly playback: Playback;
  /** `phase` runs from 0 to 1. */
  posture(phase: number): Posture;
}

export interface ModelDesign {
  readonly rig: Rig;
  readonly shapes: { readonly body: Shape; readonly glow?: Shape; readonly far?: Shape };
  readonly clips: readonly ClipDesign[];
}
