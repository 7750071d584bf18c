import type { Bounds, Vec3 } from '../vec3.ts';
import type { Probe } from './probe.ts';

/** A collider that moves or comes and goes with no rebake: a door, a platform, or an obstacle that is followed. */
export interface Mover {
  /** Where it is now. The object stays the same, and is updated in place. */
  readonly bounds: Bounds;
  /** How far its original has moved since it was added, as of the last `follow` or `placeAt`. Updated in place. */
  readonly offset: Vec3;
  /** As of the last `follow`. This is the `drift` of its surface, and so carries whatever stands on it. */
  readonly velocity: Vec3;
  /** Sees this mover alone, solid or not. */
  readonly probe: Probe;
  /** Whether bodies collide with it. It starts as true, and takes microseconds to change. */
  isSolid: boolean;
  /**
   * Whether the bake sees it too. It starts as false. Each change, and each move while it is true, counts as a change
   * of the level.
   */
  isBaked: boolean;
  /** Takes its original's present pose, `seconds` after the last one, and says whether that differs. */
  follow(seconds: number): boolean;
  /** Puts it this far from where it was added, turned as it was then, until the next `follow`. */
  placeAt(offset: Vec3): void;
  dispose(): void;
}
