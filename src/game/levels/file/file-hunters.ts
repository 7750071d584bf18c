import type { Vec3 } from 'hotfoot/math';
import type { BlockWorld } from '../../../core/agents/block-world.ts';
import type { WaypointNetwork } from '../../../core/agents/waypoint-network.ts';
import type { Body } from '../../../core/motor/body.ts';
import type { ChaseGame } from '../../chase/chase-game.ts';
import { Pack } from '../../chase/pack.ts';
import type { Hunters } from '../../chase/relic-chase.ts';
import type { Extent } from '../../layout/layout.ts';
import { Creature } from '../maze/creature.ts';
import { Decoy } from '../maze/decoy.ts';

export interface Lairs {
  runners: readonly Vec3[];
  creatures?: { network: WaypointNetwork; spawns: readonly Vec3[]; fires: readonly Extent[] };
}

/** The enemies of a level from a file: a pack of runners, who dig if there are blocks, and any sand creatures. */
export class FileHunters implements Hunters {
  enemies: Hunters['enemies'] = [];
  private readonly pack: Pack;
  private creatures: Creature[] = [];

  constructor(
    private readonly game: ChaseGame,
    private readonly lairs: Lairs,
    private readonly world: BlockWorld | undefined,
  ) {
    this.pack = new Pack(game, lairs.runners);
  }

  muster(): void {
    this.dispose();
    this.pack.muster();
    for (const { agent } of this.pack.enemies) this.world?.letDig(agent.core);
    this.creatures = this.raiseCreatures();
    this.enemies = [...this.pack.enemies, ...this.creatures];
  }

  aim(player: Body, goals: readonly Vec3[]): void {
    this.pack.aim(player, goals);
    for (const creature of this.creatures) creature.aim(goals);
  }

  dispose(): void {
    this.pack.dispose();
    for (const creature of this.creatures) creature.dispose();
  }

  private raiseCreatures(): Creature[] {
    if (!this.lairs.creatures) return [];
    const { network, spawns, fires } = this.lairs.creatures;
    const { round, player, bounds } = this.game;
    const navigator = this.game.navigation.navigatorOf();
    // Only the maze lets the player throw it.
    const decoy = new Decoy(navigator.probe, bounds.min.y);
    return spawns.map(
      (feet) =>
        new Creature(
          { world: this.game.navigation.world, navigator, network, round, decoy, fires, player: player.body },
          feet,
        ),
    );
  }
}
