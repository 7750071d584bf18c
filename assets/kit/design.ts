import type { Playback } from 'hotfoot/characters';
import type { Vec3 } from 'hotfoot/math';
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
  /** Where the edge is, for a clip whose root moves past one. It is pinned to the real edge. */
  readonly edge?: Vec3;
  /** `phase` runs from 0 to 1. */
  posture(phase: number): Posture;
}

export interface ModelDesign {
  readonly rig: Rig;
  readonly shapes: { readonly body: Shape; readonly glow?: Shape; readonly far?: Shape };
  /** None for a runner, which plays those that come with `hotfoot/characters`. */
  readonly clips: readonly ClipDesign[];
}
