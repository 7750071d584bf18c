import type { Body, NavigationAgent } from 'hotfoot';

export type ActorKind = 'runner' | 'chaser' | 'sand-creature' | 'digger' | 'burrower';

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

/**
 * How an enemy's hunt stands, which tells the soak how much progress to expect.
 * - `closing`: its target is reachable and not yet reached.
 * - `delayed`: the same, while it digs, rides or waits its turn.
 * - `idle`: it has no target, as while it rises or crumbles.
 */
export type Pursuit = 'closing' | 'delayed' | 'reached' | 'unreachable' | 'idle';

export interface Enemy extends Actor {
  readonly pursuit: Pursuit;
  /** The move that it is performing, such as `jump`, `dig` or `ride`; none while it runs or stands. */
  readonly move: string | undefined;
}
