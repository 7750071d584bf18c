import { TICK, TICKS_PER_SECOND } from 'hotfoot/math';
import type { Player } from '../../chase/player.ts';
import type { Round } from '../../rules/round.ts';

/** The points of damage from areas that cost the player a life. */
const DAMAGE_PER_LIFE = 100;
const HEALING_PER_SECOND = 10;
const CRACKLE_TICKS = TICKS_PER_SECOND / 3;

/** What a level does to the player: a step on fire costs a life, and so does enough damage from its areas. */
export class Hazards {
  private damage = 0;
  private damageInTick = 0;
  private ticksHurt = 0;

  constructor(
    private readonly player: Player,
    private readonly round: Round,
  ) {
    player.controller.onDamagedObservable.add((points) => {
      this.damageInTick += points;
    });
  }

  /** Call once a tick, after the navigation's update. */
  tick(): void {
    const { round, damageInTick } = this;
    const { grounded, surface, position } = this.player.body;
    this.damageInTick = 0;
    if (!round.canCatch) return;
    const isOnFire = grounded && surface.name === 'fire';
    this.ticksHurt = damageInTick > 0 ? this.ticksHurt + 1 : 0;
    this.damage = Math.max(0, this.damage + (damageInTick || -HEALING_PER_SECOND * TICK));
    if (isOnFire || this.ticksHurt % CRACKLE_TICKS === 1) round.emit('burn', position);
    if (!isOnFire && this.damage < DAMAGE_PER_LIFE) return;
    round.catchPlayer(position);
    this.reset();
  }

  reset(): void {
    this.damage = 0;
  }
}
