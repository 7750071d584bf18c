import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Course } from '../../core/agents/course.ts';
import { toVector3 } from './arguments.ts';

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
}

export interface PathOptions {
  /** The most standing places to expand. There is no limit by default. */
  budget?: number;
  /** Aborting it gives a `cancelled` path. */
  signal?: AbortSignal;
}

/** @internal */
export function toPath({ status, steps, points, length }: Course): Path {
  return {
    status,
    steps: steps.map(({ move, from, to }) => ({ move, from: toVector3(from), to: toVector3(to) })),
    points: points.map(toVector3),
    length,
  };
}
