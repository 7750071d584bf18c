import { set, type Vec3, vec3 } from '../../../core/vec3.ts';
import { placementOf } from '../../physics/world-positions.ts';
import { checkPoint } from '../arguments.ts';
import type { Target } from '../options.ts';

/** A target, and the last good position that it had. */
export class TrackedTarget {
  readonly position = vec3();
  private isAtFault = false;

  /** Refuses a target whose position is not a point. */
  constructor(readonly target: Target) {
    if (typeof target !== 'object' || target === null) {
      throw new TypeError(`The target must be a Vector3 or a TransformNode, not ${target}.`);
    }
    const name = 'isDisposed' in target ? "The target's position" : 'The target';
    if (this.isGone) return;
    const { x, y, z } = checkPoint(name, positionOf(target));
    set(this.position, x, y, z);
  }

  /** Its node has been disposed. */
  get isGone(): boolean {
    return 'isDisposed' in this.target && this.target.isDisposed();
  }

  /** Says whether it is still there. `onError` is told once each time that the position turns bad. */
  read(onError: (error: Error) => void): boolean {
    if (this.isGone) return false;
    const position = positionOf(this.target);
    const { x, y, z } = position;
    const wasAtFault = this.isAtFault;
    this.isAtFault = !(Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(z));
    if (!this.isAtFault) set(this.position, x, y, z);
    else if (!wasAtFault) onError(new RangeError(`A target's position is ${position}. Its last good one is kept.`));
    return true;
  }
}

/** Tracks these targets. Those in `known` keep their last good position, since a game may set them in every frame. */
export function track(targets: readonly Target[], known: readonly TrackedTarget[]): TrackedTarget[] {
  return targets.map((target) => known.find((tracked) => tracked.target === target) ?? new TrackedTarget(target));
}

function positionOf(target: Target): Vec3 {
  return 'isDisposed' in target ? placementOf(target).position : target;
}
