import type { MoveMotor, Surroundings } from '../../core/motor/move-motor.ts';
import type { Profile } from '../../core/motor/profile.ts';
import type { Intent, MoveRun } from '../../core/moves/move.ts';
import type { Lip } from '../../core/moves/parts/lips.ts';
import type { Vec3 } from '../../core/vec3.ts';

/** One proven use of a move, between two standing points. */
export interface MoveLink {
  readonly from: Vec3;
  readonly to: Vec3;
  /** Points that fix the trajectory. They are saved with the bake, and only the move knows their meaning. */
  readonly via: readonly Vec3[];
}

/** A standing point at a border of the ground: by a wall, a drop or a low cover. It is valid during `findLinks`. */
export interface Site extends Surroundings {
  readonly point: Vec3;
  /** Those of the eight level directions of the grid in which a run cannot go on. */
  readonly directions: readonly Vec3[];
  /** The real edges beside it: none by a wall, one at a drop, two at a corner. */
  readonly lips: readonly Lip[];
  /** The standing point of the grid's cell at a point, if there is one within a step of its height. */
  standingPointAt(point: Vec3): Vec3 | undefined;
  /** Whether the body can run straight from one point on the floor to another. */
  canRun(from: Vec3, to: Vec3): boolean;
  /** Both ends are standing points within the move's range of the site. `seconds` is about how long it takes. */
  addLink(link: MoveLink & { readonly seconds: number }): void;
}

/** One way of getting about, whole: where it applies, its proof, its cost and its performance. */
export interface Move {
  /** Its name in paths and saved bakes. */
  readonly name: string;
  /** How many metres from a site `findLinks` looks, seen from above. An edit rebakes the sites this far around it. */
  range(profile: Profile): number;
  /** Called for each site during the bake. It proves its links, and adds them. */
  findLinks(site: Site): void;
  /** Takes an agent over a link, from within half a metre of its start. */
  perform(motor: MoveMotor, link: MoveLink): MoveRun;
  /** Called on each tick for a player who is not in a move. Starts this one, if the input and the level allow it. */
  attempt?(motor: MoveMotor, intent: Intent): MoveRun | undefined;
  /** The line that the feet follow, for drawing. By default, straight through the via points. */
  trace?(profile: Profile, link: MoveLink): Vec3[];
}
