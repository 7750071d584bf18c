import type { Bounds, Vec3 } from '../vec3.ts';
import type { Pose } from './geometry/pose.ts';
import type { Probe } from './probe.ts';

/** A collider that moves or comes and goes with no rebake: a door, a platform, or an obstacle that is followed. */
export interface Mover {
  /** Where it is now. The object stays the same, and is updated in place. */
  readonly bounds: Bounds;
  /** Of its original, as of the last `follow`. Each move makes a new object. */
  readonly pose: Pose;
  /** In m/s, kept up by whoever follows it. This is the `drift` of its surfaces. */
  readonly velocity: Vec3;
  /** Sees this mover alone, solid or not. */
  readonly probe: Probe;
  /** Whether bodies collide with it. It starts as true, and takes microseconds to change. */
  isSolid: boolean;
  /** Whether the bake sees it too, where it was when this was turned on. Each change is a change of the level. */
  isBaked: boolean;
  /** Takes its original's present pose, and says whether that differs. */
  follow(): boolean;
  dispose(): void;
}
