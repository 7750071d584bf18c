import type { Body } from 'hotfoot';
import { distance, TICKS_PER_SECOND, type Vec3 } from 'hotfoot/math';
import { spawnAgent } from './arena.ts';
import type { ChaseGame } from './chase-game.ts';
import { Chaser } from './chaser.ts';
import type { Hunters } from './relic-chase.ts';
import { TACTICS, type Tactic } from './tactics.ts';

const RETHINK_TICKS = TICKS_PER_SECOND / 2;
/**
 * This close to the player, or to the place that its tactic chose, a chaser goes straight for the player for a while.
 */
const POUNCE_DISTANCE = 7;
const AT_POST = 2;
const POUNCE_TICKS = 3 * TICKS_PER_SECOND;
/** How far from the place that a tactic names there may be ground to stand on. */
const POST_TOLERANCE = 3.5;
/** Each chaser's pace differs from the difficulty's by up to this share, so that they do not run in step. */
const PACE_SPREAD = 0.04;

interface Member {
  readonly chaser: Chaser;
  readonly tactic: Tactic;
  /** Where it is heading, unless that is the player. */
  post: Vec3 | undefined;
  pouncesUntil: number;
}

/** Chasers that each plan their own routes, and that close in from different sides. */
export class Pack implements Hunters {
  enemies: Chaser[] = [];
  private members: Member[] = [];
  private ticks = 0;

  /** There is a chaser for each spawn. */
  constructor(
    private readonly game: ChaseGame,
    private readonly spawns: readonly Vec3[],
  ) {}

  muster(): void {
    const { navigation, round, random } = this.game;
    this.dispose();
    const firstTactic = Math.floor(random() * TACTICS.length);
    this.members = this.spawns.map((feet, index) => {
      const chaser = new Chaser(spawnAgent(navigation, feet), round);
      chaser.pace *= 1 + (2 * random() - 1) * PACE_SPREAD;
      return { chaser, tactic: TACTICS[(firstTactic + index) % TACTICS.length], post: undefined, pouncesUntil: 0 };
    });
    this.enemies = this.members.map(({ chaser }) => chaser);
  }

  aim(player: Body, goals: readonly Vec3[]): void {
    this.ticks++;
    for (const [index, member] of this.members.entries()) {
      // Each thinks in a tick of its own, which spreads the requests for routes.
      if ((this.ticks + index) % RETHINK_TICKS === 0) member.post = this.choosePost(member, player, goals);
      member.chaser.agent.setTarget(member.post ?? player.position);
    }
  }

  dispose(): void {
    for (const { agent } of this.enemies) agent.dispose();
  }

  private choosePost(member: Member, player: Body, goals: readonly Vec3[]): Vec3 | undefined {
    const { ticks } = this;
    const { navigation } = this.game;
    const { position } = member.chaser.body;
    const isAtPost = member.post !== undefined && distance(position, member.post) < AT_POST;
    if (isAtPost || distance(position, player.position) < POUNCE_DISTANCE) member.pouncesUntil = ticks + POUNCE_TICKS;
    if (ticks < member.pouncesUntil) return undefined;
    const wish = member.tactic(member.chaser.agent, player, goals);
    const post = wish && navigation.getClosestPoint(wish, POST_TOLERANCE);
    return post && navigation.canReach(position, post) ? post : undefined;
  }
}
