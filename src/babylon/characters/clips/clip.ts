import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Vec3 } from '../../../core/vec3.ts';
import type { Pose } from '../rig/pose.ts';

/** What carries a clip from its first frame to its last. */
export type Drive =
  /** The clock. It loops, unless it plays `once` and then holds its last frame. */
  | { by: 'time'; once?: boolean }
  /** `body.progress`. */
  | { by: 'progress' }
  /** The ground covered: one loop in `metres`. Without `metres`, the planted feet are measured. */
  | { by: 'stride'; metres?: number }
  /** The height gained: one loop in `metres`. */
  | { by: 'height'; metres: number }
  /** The vertical speed, as it goes from `from` to `to`. */
  | { by: 'arc'; from: number; to: number };

/** How a clip is played. A phase runs from 0 at its first frame to 1 at its last. */
export interface Playback {
  drive: Drive;
  /** The seconds that the cross-fade into this clip takes. */
  fade?: number;
  /** Makes it a gait: the state `run` plays it from this speed upwards. */
  fromSpeed?: number;
  /** Between these phases, the hands are on the edge at `body.grip`. */
  hold?: { hands: 'both' | 'left' | 'right'; from: number; to: number };
  /** The radians by which the figure leans out from a wall at `body.grip`, with its feet on that wall. */
  wallLean?: number;
  /** The point that the clip strikes, in the figure's space. The back bends to bring the blow to `body.grip`. */
  aim?: Vec3;
  /** An action that takes the legs too, even while the body moves. It may move bones apart. */
  wholeBody?: boolean;
}

/** One step of a gait. `lifts` may be above 1, where the step runs over the end of the loop. */
export interface Footfall {
  readonly lands: number;
  readonly lifts: number;
  /** Where the ball of the foot lands, and the way that the foot then points, in figure space. */
  readonly spot: Vector3;
  readonly direction: Vector3;
}

/** The root's path past an edge, which is pinned to `body.grip` until the phase `release`. */
export interface Anchor {
  readonly release: number;
  /** For each frame, the root from the edge. The frames themselves play on the spot. */
  readonly path: readonly Vec3[];
}

/** The heights above the body's feet at which a hand and a foot take hold of a rung. */
export interface Rungs {
  readonly hand: number;
  readonly foot: number;
}

export interface ClipParts extends Playback {
  readonly name: string;
  readonly seconds: number;
  /** Evenly spaced, from phase 0 to phase 1. */
  readonly frames: readonly Pose[];
  readonly anchor?: Anchor;
  readonly rungs?: Rungs;
  /** Of the left foot, then of the right. */
  readonly footfalls?: ReadonlyArray<readonly Footfall[]>;
  /** What was sampled, for a clip of the user's. */
  readonly group?: AnimationGroup;
}

export interface Clip extends ClipParts {
  readonly fade: number;
}

export type Clips = ReadonlyMap<string, Clip>;

const DEFAULT_FADE_SECONDS = 0.18;

/** Every clip gets every field, since reading objects of many shapes would allocate in a crowd's inner loop. */
export function createClip(parts: ClipParts): Clip {
  const { name, seconds, frames, anchor, rungs, footfalls, group } = parts;
  const { drive, fade = DEFAULT_FADE_SECONDS, fromSpeed, hold, wallLean, aim, wholeBody } = parts;
  return {
    name,
    seconds,
    frames,
    anchor,
    rungs,
    footfalls,
    group,
    drive,
    fade,
    fromSpeed,
    hold,
    wallLean,
    aim,
    wholeBody,
  };
}

export function wrapPhase(phase: number): number {
  return phase - Math.floor(phase);
}
