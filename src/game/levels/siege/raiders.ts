import type { Body, NavigationBlocks } from 'hotfoot';
import type { Random, Vec3 } from 'hotfoot/math';
import { clone, TICKS_PER_SECOND } from 'hotfoot/math';
import type { Enemy } from '../../actor.ts';
import { spawnAgent } from '../../chase/arena.ts';
import { Chaser } from '../../chase/chaser.ts';
import type { Round } from '../../rules/round.ts';
import { Burrower } from './burrower.ts';
import { BURROWER_SPAWNS, DIGGER_SPAWNS } from './ground-plan.ts';
import type { Wave } from './waves.ts';

/** A digger with a wall still ahead looks up this seldom: its search is dear, and the breach is the same. */
const GLANCE_TICKS = 2 * TICKS_PER_SECOND;
/** How often a digger's route is read, to see whether it has. */
const LOOK_TICKS = 10;
/** How far from its spawn a digger may start, so that no two rounds are alike. */
const SCATTER = 2;

/** The enemies of the wave under way. */
export class Raiders {
  diggers: Chaser[] = [];
  burrowers: Burrower[] = [];
  all: readonly Enemy[] = [];
  /** For each digger, whether its route still leads through blocks. */
  private isBreakingIn: boolean[] = [];
  private ticks = 0;

  constructor(
    private readonly blocks: NavigationBlocks,
    private readonly round: Round,
    private readonly random: Random,
  ) {}

  muster({ diggers, burrowers }: Wave): void {
    const { blocks, round } = this;
    const scaled = (count: number): number => Math.round(count * round.challenge.numbers);
    this.diggers = DIGGER_SPAWNS.slice(0, scaled(diggers)).map((spawn) => {
      const agent = spawnAgent(blocks.navigation, this.groundNear(spawn));
      return new Chaser(agent, round, 'digger');
    });
    const lairs = BURROWER_SPAWNS.slice(0, scaled(burrowers));
    this.burrowers = lairs.map((lair) => new Burrower(blocks, round, lair));
    this.all = [...this.diggers, ...this.burrowers];
  }

  /** Call once a tick, before the navigation's update. */
  aim(player: Body): void {
    this.ticks++;
    for (const [index, { agent }] of this.diggers.entries()) {
      // Each looks up in a tick of its own, which spreads the searches.
      const ticks = this.ticks + Math.floor((index * GLANCE_TICKS) / this.diggers.length);
      if (ticks % LOOK_TICKS === 0)
        this.isBreakingIn[index] = agent.path?.steps.some(({ move }) => move === 'dig') ?? false;
      if (!this.isBreakingIn[index] || ticks % GLANCE_TICKS === 0) agent.setTarget(clone(player.position));
    }
  }

  /** Call once a tick, after the navigation's update. */
  attack(player: Body): void {
    for (const digger of this.diggers) digger.tick(player);
    for (const [index, burrower] of this.burrowers.entries()) burrower.tick(player, this.burrowers.slice(0, index));
  }

  /** Sends them all away. */
  dispose(): void {
    for (const { agent } of this.diggers) agent.dispose();
    this.isBreakingIn = [];
    this.diggers = [];
    this.burrowers = [];
    this.all = [];
  }

  /** The player may have dug or built there. */
  private groundNear({ x, y, z }: Vec3): Vec3 {
    const scatter = (): number => (2 * this.random() - 1) * SCATTER;
    const wish = { x: x + scatter(), y, z: z + scatter() };
    return this.blocks.navigation.getClosestPoint(wish) ?? wish;
  }
}
