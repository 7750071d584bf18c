import type { Vec3 } from 'hotfoot/math';
import { TICK } from 'hotfoot/math';
import type { Actor } from '../actor.ts';
import type { Challenge } from '../difficulty.ts';
import type { EventKind, GameEvent } from '../events.ts';
import type { Outcome } from '../game.ts';

const LIVES = 3;

/** One attempt at a level: the clock, the lives, the outcome, and what happened in this tick. */
export class Round {
  readonly events: GameEvent[] = [];
  lives = LIVES;
  safeSeconds = 0;
  seconds = 0;
  outcome: Outcome = 'playing';

  constructor(readonly challenge: Challenge) {}

  get canCatch(): boolean {
    return this.outcome === 'playing' && this.safeSeconds === 0;
  }

  /** Call first in every tick. */
  beginTick(): void {
    this.events.length = 0;
    this.safeSeconds = Math.max(0, this.safeSeconds - TICK);
    if (this.outcome === 'playing') this.seconds += TICK;
  }

  emit(kind: EventKind, at: Vec3, actor?: Actor): void {
    this.events.push({ kind, at, actor });
  }

  /** Takes a life, unless the player is safe. A hazard has no `enemy`. */
  catchPlayer(at: Vec3, enemy?: Actor): void {
    if (!this.canCatch) return;
    this.emit('caught', at, enemy);
    this.lives--;
    if (this.lives === 0) this.end('lost', at);
    else this.safeSeconds = this.challenge.safeSeconds;
  }

  /** The first outcome stands. */
  end(outcome: 'won' | 'lost', at: Vec3): void {
    if (this.outcome !== 'playing') return;
    this.outcome = outcome;
    this.emit(outcome, at);
  }

  reset(): void {
    this.events.length = 0;
    this.lives = LIVES;
    this.safeSeconds = 0;
    this.seconds = 0;
    this.outcome = 'playing';
  }
}
