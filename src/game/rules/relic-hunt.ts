import { distanceAcross, type Vec3 } from 'hotfoot/math';
import type { Exit, Relic } from '../game.ts';
import type { Round } from './round.ts';

const RELIC_REACH = 1.1;
const EXIT_REACH = 1.8;
/** A jump through a relic takes it, but a run on the storey above or below does not. */
const REACH_ABOVE = 1.6;
const REACH_BELOW = 1;

function touches(feet: Vec3, place: Vec3, reach: number): boolean {
  const rise = feet.y - place.y;
  return rise < REACH_ABOVE && rise > -REACH_BELOW && distanceAcross(feet, place) < reach;
}

/** The goal of taking every relic and then reaching the exit. */
export class RelicHunt {
  readonly relics: readonly Relic[];
  readonly exit: Exit;
  /** Where the player may go next: the relics that are left, or else the exit. A new array after each change. */
  goals: readonly Vec3[] = [];
  status = '';

  constructor(
    private readonly round: Round,
    relics: readonly Vec3[],
    exit: Vec3,
  ) {
    this.relics = relics.map((position) => ({ position, taken: false }));
    this.exit = { position: exit, open: false };
    this.takeStock();
  }

  tick(feet: Vec3): void {
    const { round, exit } = this;
    if (round.outcome !== 'playing') return;
    for (const relic of this.relics) {
      if (relic.taken || !touches(feet, relic.position, RELIC_REACH)) continue;
      relic.taken = true;
      round.emit('relic', relic.position);
      this.takeStock();
      if (exit.open) round.emit('exit-open', exit.position);
    }
    if (exit.open && touches(feet, exit.position, EXIT_REACH)) round.end('won', exit.position);
  }

  reset(): void {
    for (const relic of this.relics) relic.taken = false;
    this.takeStock();
  }

  private takeStock(): void {
    const left = this.relics.filter((relic) => !relic.taken).map((relic) => relic.position);
    this.exit.open = left.length === 0;
    this.goals = this.exit.open ? [this.exit.position] : left;
    if (this.exit.open) this.status = 'Run for the exit';
    else if (left.length === 1) this.status = 'Take the last relic';
    else if (left.length < this.relics.length) this.status = `${left.length} relics left`;
    else this.status = `Take the ${left.length} relics`;
  }
}
