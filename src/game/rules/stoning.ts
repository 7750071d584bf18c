import type { Body } from 'hotfoot';
import { copy, distance, lerp, TICK, vec3 } from 'hotfoot/math';
import type { Enemy } from '../actor.ts';
import type { Stone } from '../game.ts';
import type { Round } from './round.ts';

/** It hits a player whose feet are this close to its mark. */
export const STONE_RADIUS = 1.7;
/** A player lingers while staying this close to one spot. */
const LINGER_RADIUS = 6;
/** Enemies that have come as near as they can wait this long for the first throw, and then between two. */
const PATIENCE_SECONDS = 4;
const RELOAD_SECONDS = 1;
const THROW_RANGE = 30;
/** A stone flies for this many wind-ups of a grab, which is time enough to get clear of it. */
const WIND_UPS_A_FLIGHT = 2.4;
const HAND_HEIGHT = 1.5;
const ARC_HEIGHT = 2.5;

/** Enemies who cannot lay hands on a lingering player throw stones, so that no place is safe for ever. */
export class Stoning implements Stone {
  readonly position = vec3();
  readonly previous = vec3();
  readonly mark = vec3();
  progress: number | undefined;
  private readonly hand = vec3();
  private readonly spot = vec3();
  private thrower: Enemy | undefined;
  private secondsWaited = 0;

  constructor(private readonly round: Round) {}

  tick(player: Readonly<Body>, enemies: readonly Enemy[]): void {
    if (!this.round.canCatch || distance(player.position, this.spot) > LINGER_RADIUS) {
      copy(this.spot, player.position);
      this.secondsWaited = 0;
    }
    if (this.progress !== undefined) {
      this.fly(player, this.progress);
      return;
    }
    const thrower = enemies.find((enemy) => isAtALoss(enemy, player));
    if (thrower) this.secondsWaited += TICK;
    if (thrower && this.secondsWaited >= PATIENCE_SECONDS) this.throwAt(player, thrower);
  }

  reset(): void {
    this.progress = undefined;
    this.secondsWaited = 0;
  }

  private throwAt(player: Readonly<Body>, thrower: Enemy): void {
    copy(this.hand, thrower.body.position).y += HAND_HEIGHT;
    copy(this.position, this.hand);
    copy(this.previous, this.hand);
    copy(this.mark, player.position);
    this.thrower = thrower;
    this.progress = 0;
    this.secondsWaited = PATIENCE_SECONDS - RELOAD_SECONDS;
    this.round.emit('throw', thrower.body.position, thrower);
  }

  private fly(player: Readonly<Body>, before: number): void {
    const { round, position, mark } = this;
    const progress = Math.min(1, before + TICK / (round.challenge.windUpSeconds * WIND_UPS_A_FLIGHT));
    copy(this.previous, position);
    lerp(position, this.hand, mark, progress).y += 4 * ARC_HEIGHT * progress * (1 - progress);
    this.progress = progress < 1 ? progress : undefined;
    if (progress < 1) return;
    round.emit('stone', mark);
    if (distance(player.position, mark) <= STONE_RADIUS) round.catchPlayer(player.position, this.thrower);
  }
}

/** It is after the player, and has got as near as it can. */
function isAtALoss({ agent, body }: Enemy, player: Readonly<Body>): boolean {
  if (agent?.status !== 'arrived' && agent?.status !== 'unreachable') return false;
  const { target, activity } = agent;
  const point = target && 'absolutePosition' in target ? target.absolutePosition : target;
  const isAfterPlayer =
    (activity ?? 'chase') === 'chase' && point !== null && distance(point, player.position) < STONE_RADIUS;
  return isAfterPlayer && distance(body.position, player.position) < THROW_RANGE;
}
