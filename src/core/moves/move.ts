import type { BakedMove } from '../bake/bake-context.ts';
import type { Body } from '../motor/body.ts';
import type { Motor } from '../motor/motor.ts';
import type { Profile } from '../motor/profile.ts';
import { directionAcross, directionOf, length2d, type Vec3, vec3 } from '../vec3.ts';

export type { Site } from '../bake/bake-context.ts';

/** The name of a step that is plain running, which the agent steers itself. */
export const RUN = 'run';

/** One part of a route. */
export interface Step {
  /** `RUN`, or the name of a move. */
  move: string;
  from: Vec3;
  to: Vec3;
  /** Points that fix a move's trajectory; the move knows their meaning. */
  via: Vec3[];
  /** About how many seconds it takes. */
  cost: number;
  /** For a run: how many metres before `to` the turn into the next run begins. */
  turn: number;
}

/** A move under way. It drives the motor once and yields, tick after tick, and returns whether it succeeded. */
export type MoveRun = Generator<void, boolean, undefined>;

export type Turn = 'go' | 'wait' | 'make-way';

/** What the player asks for. It stays up to date while a move is under way. */
export interface Intent {
  /** Level, and at most 1 long. */
  readonly direction: Vec3;
  /** The key has just gone down. A move that acts on the press turns this off. */
  jump: boolean;
  slide: boolean;
  /** The key is down, however long ago it was pressed. */
  readonly holdsJump: boolean;
  readonly holdsSlide: boolean;
}

/** The level unit direction in which a player pushes, or else faces. */
export function facingOf(body: Readonly<Body>, { direction }: Intent): Vec3 {
  return length2d(direction.x, direction.z) > 0 ? directionAcross(vec3(), direction) : directionOf(body.heading);
}

/** One way of getting about, whole: where it applies, its proof, its cost and its performance. */
export interface Move extends BakedMove {
  perform(motor: Motor, step: Step): MoveRun;
  /** For a move that takes turns: what an agent at its start should do. `make-way` is to wait, but stand clear. */
  turnOf?(motor: Motor, step: Step): Turn;
  /** How long others may hold an agent up in the middle of the move, before it is given up. */
  readonly patienceSeconds?: number;
  /** The line that the feet follow, for drawing. By default, straight through the via points. */
  trace?(profile: Profile, step: Step): Vec3[];
  /** Starts the move for a player, if the intent asks for it and the level allows it. */
  attempt?(motor: Motor, intent: Intent): MoveRun | undefined;
}
