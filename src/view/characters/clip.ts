import type { Vec3 } from 'hotfoot/math';
import type { Pose } from './pose.ts';

/** What carries a clip from its first frame to its last. */
export type Drive =
  /** Loops by the clock. */
  | { by: 'time' }
  /** Follows `body.progress`, or the progress of an action. */
  | { by: 'progress' }
  /** A gait: loops once in `metres` of ground, and is chosen from `fromSpeed` upwards. */
  | { by: 'stride'; metres: number; fromSpeed: number }
  /** Loops once in `metres` of height. */
  | { by: 'height'; metres: number }
  /** Follows the vertical speed as it goes from `from` to `to`. */
  | { by: 'arc'; from: number; to: number };

/** How a clip is played. The generator stores it in the extras of the glTF animation. */
export interface Playback {
  drive: Drive;
  /** The seconds that the cross-fade into this clip takes. */
  fade?: number;
  /** The point, in the clip's own space, that is pinned to `body.grip` until the phase `release`. */
  anchor?: { point: Vec3; release: number };
  /** The point that the clip strikes. The back bends to bring the blow round to `body.grip`. */
  aim?: Vec3;
  /** An action that takes the legs too, even while the body moves. */
  wholeBody?: boolean;
  /** The phase up to which an action is a warning, during which the figure glows. */
  windUp?: number;
  /** Dust that the clip raises all along, in puffs a second. */
  dust?: number;
  /** The phase at which the clip strikes the ground, how far ahead, and how hard (1 is a runner's landing). */
  impact?: { phase: number; ahead: number; strength: number };
}

export interface Clip extends Playback {
  readonly name: string;
  readonly seconds: number;
  readonly fade: number;
  readonly windUp: number;
  readonly dust: number;
  /** Evenly spaced, from phase 0 to phase 1. */
  readonly frames: readonly Pose[];
  /** Where the root has travelled to at each frame. The frames themselves play on the spot. */
  readonly rootMotion: readonly Vec3[];
}

/** A one-off clip played over whatever the body is doing. */
export interface Action {
  /** The clip's name, such as `grab` or `flinch` for a runner and `slam` for the creature. */
  readonly name: string;
  /** From 0 to 1. */
  readonly progress: number;
}
