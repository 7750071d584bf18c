import { intercept } from 'hotfoot/behaviours';
import type { Vec3 } from 'hotfoot/math';
import { spawnAgent } from './arena.ts';
import type { ChaseGame } from './chase-game.ts';
import { Chaser } from './chaser.ts';
import type { Hunters } from './relic-chase.ts';

/** One chaser in this many heads the player off. The rest keep to their heels, which is what drives them on. */
const CHASERS_AN_INTERCEPTOR = 2;
/** Each chaser's pace differs from the difficulty's by up to this share, so that they do not run in step. */
const PACE_SPREAD = 0.04;

/** Chasers that each plan their own routes, and that close in from different sides. */
export class Pack implements Hunters {
  enemies: Chaser[] = [];

  /** There is a chaser for each spawn. */
  constructor(
    private readonly game: ChaseGame,
    private readonly spawns: readonly Vec3[],
  ) {}

  muster(): void {
    const { navigation, round, random, player } = this.game;
    const { node } = player.controller;
    this.dispose();
    this.enemies = this.spawns.map((feet, index) => {
      const chaser = new Chaser(spawnAgent(navigation, feet), round);
      chaser.pace *= 1 + (2 * random() - 1) * PACE_SPREAD;
      if ((index + 1) % CHASERS_AN_INTERCEPTOR === 0) chaser.agent.setBehaviour(intercept(node));
      else chaser.agent.setTarget(node);
      return chaser;
    });
  }

  dispose(): void {
    for (const { agent } of this.enemies) agent.dispose();
  }
}
