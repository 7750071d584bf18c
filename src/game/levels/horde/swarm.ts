import type { NavigationCrowd } from 'hotfoot';
import { clamp, type Vec3 } from 'hotfoot/math';
import { spawnAt } from '../../chase/arena.ts';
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
  readonly enemies: Chaser[] = [];
  readonly dials: readonly Dial[];
  private readonly size: Dial = { label: 'Chasers', min: SIZE.min, max: SIZE.max, value: SIZE.initial };
  private crowd: NavigationCrowd;

  constructor(
    private readonly game: ChaseGame,
    private readonly spawns: readonly Vec3[],
  ) {
    this.dials = [this.size];
    this.crowd = game.navigation.addCrowd();
  }

  /** A new crowd, since the old one's field leads to where the last round ended. */
  muster(): void {
    this.dispose();
    this.crowd = this.game.navigation.addCrowd(this.game.player.body.position);
    this.resize();
  }

  aim(): void {
    if (this.enemies.length !== this.size.value) this.resize();
  }

  dispose(): void {
    this.crowd.dispose();
    this.enemies.length = 0;
  }

  /** Newcomers start from the spawns, and are the first to go. */
  private resize(): void {
    const { enemies, size, crowd, spawns } = this;
    const { navigation, round, random } = this.game;
    size.value = Number.isNaN(size.value) ? SIZE.initial : clamp(Math.round(size.value), size.min, size.max);
    for (const { agent } of enemies.splice(size.value)) agent.dispose();
    while (enemies.length < size.value) {
      const agent = spawnAt(navigation.scene, spawns[enemies.length % spawns.length], (node) => crowd.addAgent(node));
      const chaser = new Chaser(agent, round);
      chaser.pace *= SLOWEST + random() * (FASTEST - SLOWEST);
      enemies.push(chaser);
    }
  }
}
