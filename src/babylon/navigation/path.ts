import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Course } from '../../core/agents/course.ts';
import type { Step } from '../../core/moves/move.ts';
import { toVector3 } from './arguments.ts';
import type { TypeOption } from './options.ts';

export interface PathStep {
  /** `run`, `jump`, `climb`, `fall`, `slide`, or the name of another move. */
  move: string;
  from: Vector3;
  to: Vector3;
}

export interface Path {
  /**
   * If it is `unreachable` or `out-of-budget`, the path leads to the nearest place to the target that was found.
   * If it is `off-grid` (an end is not on ground) or `cancelled`, the path is empty.
   */
  status: 'found' | 'unreachable' | 'out-of-budget' | 'off-grid' | 'cancelled';
  steps: PathStep[];
  /** The line that the feet follow, arcs included, as `CreateLines` takes it. */
  points: Vector3[];
  /** In metres, along `points`. */
  length: number;
  /** About how long it takes at full pace. */
  seconds: number;
}

export interface PathOptions extends TypeOption {
  /** The most standing places to expand. There is no limit by default. */
  budget?: number;
  /** Aborting it gives a `cancelled` path. */
  signal?: AbortSignal;
}

/** @internal */
export function toPath({ status, steps, points, length, seconds }: Course): Path {
  return { status, steps: steps.map(toPathStep), points: points.map(toVector3), length, seconds };
}

/** @internal */
export function toPathStep({ move, from, to }: Step): PathStep {
  return { move, from: toVector3(from), to: toVector3(to) };
}
