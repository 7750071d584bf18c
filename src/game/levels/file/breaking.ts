import type { NavigationAgent } from 'hotfoot';
import type { Level } from 'hotfoot/levels';
import { BlockWorld } from '../../../core/agents/block-world.ts';
import type { ChaseGame } from '../../chase/chase-game.ts';
import { Wear } from '../siege/wear.ts';
import { Battering, STRENGTH } from './battering.ts';
import { Fittings } from './fittings.ts';
import { Wrecker } from './wrecker.ts';

/** All that can be broken in a level, and the blows at it. */
export class Breaking {
  private readonly fittings: Fittings;
  private readonly world: BlockWorld | undefined;
  private readonly wear: Wear | undefined;
  private readonly battering: Battering;
  private readonly wreckers = new WeakMap<NavigationAgent, Wrecker>();

  constructor(
    level: Level,
    private readonly game: ChaseGame,
  ) {
    const { navigation, round, player } = game;
    const blocks = level.file.blocks?.map.volume;
    this.world = blocks && new BlockWorld(navigation.world, navigation.navigatorOf(), blocks, STRENGTH);
    this.wear = blocks && new Wear(blocks);
    this.fittings = new Fittings(level.barriers, navigation, round);
    this.battering = new Battering(player.body, this.fittings, blocks);
    blocks?.onEdit((edit, replaced) => {
      round.emit(edit.material === replaced ? 'block-hit' : 'block-broken', blocks.centreOf(edit));
    });
  }

  get isAtHand(): boolean {
    return (this.fittings.breakableAt(this.game.player.body.position) ?? this.battering.blockAhead()) !== undefined;
  }

  beforeMoving(): void {
    for (const wrecker of this.activeWreckers()) wrecker.aim();
    this.world?.tick();
  }

  afterMoving(): void {
    for (const wrecker of this.activeWreckers()) wrecker.work();
  }

  /** The player's blows, for one tick. */
  strike(): void {
    const breakable = this.fittings.breakableAt(this.game.player.body.position);
    if (breakable) this.battering.strikeBarrier(breakable);
    else this.battering.strikeBlocksAhead();
  }

  reset(): void {
    this.fittings.reset();
    this.wear?.undo();
  }

  dispose(): void {
    this.wear?.dispose();
    this.world?.dispose();
  }

  private activeWreckers(): Wrecker[] {
    const { player, enemies } = this.game;
    return [player, ...enemies].flatMap(({ agent, kind }) => {
      if (!agent || kind === 'sand-creature') return [];
      if (!this.wreckers.has(agent)) this.world?.letDig(agent.core);
      const wrecker = this.wreckers.get(agent) ?? new Wrecker(agent, this.fittings);
      this.wreckers.set(agent, wrecker);
      return wrecker;
    });
  }
}
