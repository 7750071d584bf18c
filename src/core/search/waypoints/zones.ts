import type { Bounds, Vec3 } from '../../vec3.ts';

/** A place that hurts a body whose feet are in it. */
export interface Hazard {
  readonly bounds: Bounds;
  readonly damagePerSecond: number;
}

/** A place that may not be crossed against `direction`. */
export interface OneWay {
  readonly bounds: Bounds;
  readonly direction: Vec3;
}

const AXES = ['x', 'y', 'z'] as const;

export function contains(bounds: Bounds, point: Vec3): boolean {
  return shareInside(bounds, point, point) > 0;
}

/** How much of a line lies in a box, from 0 to 1. */
export function shareInside({ min, max }: Bounds, from: Vec3, to: Vec3): number {
  let enters = 0;
  let leaves = 1;
  for (const axis of AXES) {
    const span = to[axis] - from[axis];
    if (span === 0) {
      if (from[axis] < min[axis] || from[axis] > max[axis]) return 0;
      continue;
    }
    const atMin = (min[axis] - from[axis]) / span;
    const atMax = (max[axis] - from[axis]) / span;
    enters = Math.max(enters, Math.min(atMin, atMax));
    leaves = Math.min(leaves, Math.max(atMin, atMax));
  }
  return Math.max(0, leaves - enters);
}
