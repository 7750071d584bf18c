import type { Vec3 } from 'hotfoot/math';
import type { Actor } from './actor.ts';

export type EventKind =
  | 'relic'
  | 'exit-open'
  | 'wind-up'
  | 'strike'
  | 'caught'
  | 'won'
  | 'lost'
  | 'roar'
  | 'lever'
  | 'gate'
  | 'door-slam'
  | 'door-open'
  | 'launch'
  | 'lift'
  | 'throw'
  | 'stone'
  | 'rattle'
  | 'hide'
  | 'sneeze'
  | 'suspicion'
  | 'alarm'
  | 'search'
  | 'all-clear'
  | 'burn'
  | 'wave'
  | 'block-placed'
  | 'block-hit'
  | 'out-of-blocks'
  | 'unbreakable'
  | 'block-broken';

/** A moment worth a sound or an effect. Steps, jumps and landings are not events: a `Body` shows them. */
export interface GameEvent {
  readonly kind: EventKind;
  /** May move on with the actor, so copy it to keep it. */
  readonly at: Vec3;
  /** Who did it: for `caught`, the enemy. */
  readonly actor?: Actor;
  /** What a block is made of. */
  readonly material?: string;
}
