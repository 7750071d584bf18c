import type { Navigation, NavigationBody } from 'hotfoot';
import { TICK, TICKS_PER_SECOND, vec3 } from 'hotfoot/math';
import { CHALLENGES, type Difficulty } from '../../difficulty.ts';
import type { Extent } from '../../layout/layout.ts';
import type { Round } from '../../rules/round.ts';

/** Of a creature's 100, for each second in the flames at its full run speed. */
const DAMAGE_PER_SECOND = 70;
/** The player can dash through, but loses a life after this long. */
const BEARABLE_SECONDS = 0.9;
const CRACKLE_TICKS = TICKS_PER_SECOND / 3;

/** The damage goes by the creatures' pace, so that a crossing costs them the same on every difficulty. */
export function addFires(navigation: Navigation, fires: readonly Extent[], difficulty: Difficulty): void {
  const damagePerSecond = DAMAGE_PER_SECOND * CHALLENGES[difficulty].pace;
  for (const { x, y, z } of fires) {
    navigation.addArea('fire', { min: vec3(x[0], y[0], z[0]), max: vec3(x[1], y[1], z[1]) }, { damagePerSecond });
  }
}

/** What fire is doing to one body. */
export class Scorch {
  /** How long it has been in there. */
  ticks = 0;
  /** In the last tick. */
  damage = 0;
  private uncounted = 0;

  constructor(
    private readonly victim: NavigationBody,
    private readonly round: Round,
  ) {
    victim.onDamagedObservable.add((points) => {
      this.uncounted += points;
    });
  }

  get isUnbearable(): boolean {
    return this.ticks * TICK > BEARABLE_SECONDS;
  }

  /** Instead of `tick`, for a tick whose damage does not count. */
  forget(): void {
    this.uncounted = this.damage = this.ticks = 0;
  }

  /** Call once a tick, after the navigation's update. */
  tick(): void {
    this.damage = this.uncounted;
    this.uncounted = 0;
    this.ticks = this.damage > 0 ? this.ticks + 1 : 0;
    if (this.ticks % CRACKLE_TICKS === 1) this.round.emit('burn', this.victim.body.position);
  }
}
