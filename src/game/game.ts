import type { Navigation } from 'hotfoot';
import type { Bounds, Vec3 } from 'hotfoot/math';
import type { Actor, Enemy } from './actor.ts';
import type { GameEvent } from './events.ts';
import type { Button, Input } from './input.ts';

export type Outcome = 'playing' | 'won' | 'lost';

export interface Relic {
  /** On the floor below it. */
  readonly position: Vec3;
  taken: boolean;
}

export interface Exit {
  readonly position: Vec3;
  /** Once every relic is taken. */
  open: boolean;
}

/** A stone in the air, for the view. */
export interface Stone {
  readonly position: Vec3;
  readonly previous: Vec3;
  /** Where the player's feet were when it was thrown. */
  readonly mark: Vec3;
  /** From 0 to 1; undefined while none is in the air. */
  readonly progress: number | undefined;
}

/** A figure for the HUD, such as the wave or a stock of blocks. */
export interface Counter {
  readonly label: string;
  readonly value: number;
}

/** The view names the key, the pad's button or the touch control, so `text` does not: "Climb the ledge". */
export interface Hint {
  readonly text: string;
  readonly control?: Button | 'move';
}

/** A whole number that the player may change in mid-round, by a slider. */
export interface Dial {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  value: number;
}

/** A level being played. It needs no screen: a view reads it after each tick, and changes it only by its methods. */
export interface Game {
  readonly player: Actor;
  /** Enemies may come and go from tick to tick. */
  readonly enemies: readonly Enemy[];
  /** The same objects in every round. */
  readonly relics: readonly Relic[];
  readonly exit: Exit | undefined;
  /** None in a level that cannot be lost. */
  readonly lives: number | undefined;
  /** How much longer the player is safe after a catch. */
  readonly safeSeconds: number;
  /** The round's time, which stops with its outcome. */
  readonly seconds: number;
  /** In a level that has no end: how far the player has come, which is the score. It stops with the outcome too. */
  readonly metres?: number;
  readonly outcome: Outcome;
  /** One line that says what to do now. */
  readonly status: string;
  readonly counters: readonly Counter[];
  /** What `Input.slot` chooses from. */
  readonly slots?: readonly Counter[];
  readonly dials?: readonly Dial[];
  /** What enemies throw at a player whom they cannot reach. */
  readonly stone?: Stone;
  readonly hint: Hint | undefined;
  /** What happened in the last tick. */
  readonly events: readonly GameEvent[];
  /** A body outside these has left the level. */
  readonly bounds: Bounds;
  readonly navigation: Navigation;

  /** Advances by `TICK`. Watch mode ignores the input. Safe to call after the outcome. */
  tick(input: Input): void;
  /** Begins a new round on the same bake. Actors may be replaced. */
  restart(): void;
  /** Removes all that the level added to the scene, but not the scene. */
  dispose(): void;
}
