import type { Body, NavigationAgent } from 'hotfoot';
import type { Vec3 } from 'hotfoot/math';

export type ActorKind = 'runner' | 'chaser' | 'guard' | 'sand-creature' | 'digger' | 'burrower';

export type ActionName = 'grab' | 'slam' | 'roar' | 'rise' | 'crumble' | 'throw' | 'build';

/** Something that an actor does once, on top of what its body does. */
export interface Action {
  readonly name: ActionName;
  /** From 0 to 1. A strike is signalled until `STRIKE_LANDS_AT`, and recovers after it. */
  progress: number;
}

/** The progress at which a `grab` or a `slam` lands, however long its wind-up takes. */
export const STRIKE_LANDS_AT = 0.5;

/** A character, as a view sees it. The object lasts as long as the character, so it can be a map's key. */
export interface Actor {
  readonly kind: ActorKind;
  readonly body: Readonly<Body>;
  readonly action: Action | undefined;
  /** What steers it. The player has one only in watch mode. */
  readonly agent: NavigationAgent | undefined;
}

export interface Enemy extends Actor {
  /** Where it is going, if it has no agent whose target says so. */
  readonly target?: Vec3;
  /** The move that it is performing, such as `jump`, `dig` or `ride`; none while it runs or stands. */
  readonly move: string | undefined;
}
