import { clamp, type Vec3 } from 'hotfoot/math';
import { Crowd } from '../../../core/agents/crowd.ts';
import type { FieldGuide } from '../../../core/agents/field-guide.ts';
import type { Body } from '../../../core/motor/body.ts';
import type { ChaseGame } from '../../chase/chase-game.ts';
import { Chaser } from '../../chase/chaser.ts';
import type { Hunters } from '../../chase/relic-chase.ts';
import type { Dial } from '../../game.ts';

const SIZE = { min: 10, max: 1000, initial: 500 };
/** Shares of the difficulty's pace. A horde wins by its numbers, and its stragglers stretch it into a stream. */
const SLOWEST = 0.6;
const FASTEST = 1.05;

/** The horde: chasers that all follow one field, as many as its dial says. */
export class Swarm implements Hunters {
  readonly enemies: Array<Chaser<FieldGuide>> = [];
  readonly dials: readonly Dial[];
  private readonly size: Dial = { label: 'Chasers', min: SIZE.min, max: SIZE.max, value: SIZE.initial };
  private crowd: Crowd;

  constructor(
    private readonly game: ChaseGame,
    private readonly spawns: readonly Vec3[],
  ) {
    this.dials = [this.size];
    this.crowd = new Crowd(game.navigator);
  }

  /** A new crowd, since the old one's field leads to where the last round ended. */
  muster(): void {
    this.dispose();
    this.crowd = new Crowd(this.game.navigator);
    this.resize();
  }

  aim(player: Body): void {
    if (this.enemies.length !== this.size.value) this.resize();
    this.crowd.chase(player.position);
  }

  dispose(): void {
    this.crowd.dispose();
    this.enemies.length = 0;
  }

  /** Newcomers start from the spawns, and are the first to go. */
  private resize(): void {
    const { enemies, size, crowd, spawns } = this;
    const { navigator, round, random } = this.game;
    size.value = Number.isNaN(size.value) ? SIZE.initial : clamp(Math.round(size.value), size.min, size.max);
    for (const { agent } of enemies.splice(size.value)) crowd.remove(agent);
    while (enemies.length < size.value) {
      const chaser = new Chaser(crowd.add(spawns[enemies.length % spawns.length]), navigator, round);
      chaser.pace *= SLOWEST + random() * (FASTEST - SLOWEST);
      enemies.push(chaser);
    }
  }
}
