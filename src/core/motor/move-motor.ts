import type { Vec3 } from '../vec3.ts';
import type { Capsule, Probe } from '../world/probe.ts';
import type { Body } from './body.ts';
import type { Profile } from './profile.ts';

/** The level, and a body's size in it. The bake and a motor both offer this, so one test can serve both. */
export interface Surroundings {
  readonly probe: Probe;
  readonly profile: Profile;
  /** Placed at the feet. During a bake they are a little wider than the body, which leaves room for error. */
  readonly shapes: {
    /** It floats a step above the feet, so that steps pass under it. */
    readonly standing: Capsule;
    /** The space under the standing capsule, in which a falling body finds a floor. */
    readonly legs: Capsule;
  };
}

/** What a move drives a body by. Call `run` or `pull` once in each tick. */
export interface MoveMotor extends Surroundings {
  /** A move may set its `heading`, `state`, `progress` and `grip`. */
  readonly body: Body;
  /** On the ground, or wedged between faces too steep to stand on. */
  readonly hasFooting: boolean;
  /** Where the feet last had footing. */
  readonly takeoff: Readonly<Vec3>;
  /** While true, `run` refuses a stride that would leave the floor. It is true when an agent starts a move. */
  keepsToGround: boolean;
  /** One tick under gravity and collision, speeding up towards a velocity. `agility` multiplies the acceleration. */
  run(velocityX: number, velocityZ: number, agility?: number): void;
  /** Leaves the ground upwards. It takes no tick. */
  launch(upwardSpeed: number): void;
  /** One tick to a point close by, free of gravity but not of collision. Says whether it got there. */
  pull(to: Vec3, state: string): boolean;
  /** Ends a `pull`: the body stands if there is a floor under it, and otherwise falls. It takes no tick. */
  release(): void;
}
