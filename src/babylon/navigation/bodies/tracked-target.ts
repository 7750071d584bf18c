import { copy, type Vec3, vec3 } from '../../../core/vec3.ts';
import { checkPoint, isFinitePoint } from '../arguments.ts';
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
    if (!this.isGone) copy(this.position, checkPoint(name, positionOf(target)));
  }

  /** Its node has been disposed. */
  get isGone(): boolean {
    return 'isDisposed' in this.target && this.target.isDisposed();
  }

  /** `onError` is told once each time that the position turns bad. */
  read(onError: (error: Error) => void): void {
    if (this.isGone) return;
    const position = positionOf(this.target);
    const wasAtFault = this.isAtFault;
    this.isAtFault = !isFinitePoint(position);
    if (!this.isAtFault) copy(this.position, position);
    else if (!wasAtFault) onError(new RangeError(`A target's position is ${position}. Its last good one is kept.`));
  }
}

/** Tracks these targets. Those in `known` keep their last good position, since a game may set them in every frame. */
export function track(targets: readonly Target[], known: readonly TrackedTarget[]): TrackedTarget[] {
  return targets.map((target) => known.find((tracked) => tracked.target === target) ?? new TrackedTarget(target));
}

function positionOf(target: Target): Vec3 {
  if (!('isDisposed' in target)) return target;
  // Without the force, Babylon keeps a world matrix until the next frame is rendered.
  target.computeWorldMatrix(true);
  return target.absolutePosition;
}
