import type { Agent } from '../../../nav/agents/agent.ts';
import type { Body } from '../../../nav/agents/body.ts';
import { SAND_CREATURE } from '../../../nav/agents/profile.ts';
import type { RouteGuide } from '../../../nav/agents/route-guide.ts';
import type { Vec3 } from '../../../nav/vec3.ts';
import type { BlockWorld } from '../../../nav/voxels/block-world.ts';
import type { WaypointNetwork } from '../../../nav/waypoints/network.ts';
import { WaypointGuide } from '../../../nav/waypoints/waypoint-guide.ts';
import type { ChaseGame } from '../../chase/chase-game.ts';
import { Chaser } from '../../chase/chaser.ts';
import { Pack } from '../../chase/pack.ts';
import type { Hunters } from '../../chase/relic-chase.ts';

export interface Lairs {
  runners: readonly Vec3[];
  creatures?: { network: WaypointNetwork; spawns: readonly Vec3[] };
}

/** The enemies of a level from a file: a pack of runners, who dig if there are blocks, and any sand creatures. */
export class FileHunters implements Hunters {
  enemies: Hunters['enemies'] = [];
  private readonly pack: Pack;
  private creatures: Chaser[] = [];

  constructor(
    private readonly game: ChaseGame,
    private readonly lairs: Lairs,
    private readonly world: BlockWorld | undefined,
  ) {
    this.pack = new Pack(game.navigator, game.round, lairs.runners, game.random);
  }

  muster(): void {
    const { navigator, round } = this.game;
    const { network, spawns = [] } = this.lairs.creatures ?? {};
    this.dispose();
    this.pack.muster();
    for (const { agent } of this.pack.enemies) this.world?.letDig(agent as Agent<RouteGuide>);
    this.creatures = network
      ? spawns.map((feet) => {
          const agent = navigator.addGuidedAgent(feet, new WaypointGuide(network), SAND_CREATURE);
          return new Chaser(agent, navigator, round, 'sand-creature');
        })
      : [];
    this.enemies = [...this.pack.enemies, ...this.creatures];
  }

  aim(player: Body, goals: readonly Vec3[]): void {
    this.pack.aim(player, goals);
    for (const { agent } of this.creatures) agent.setTarget(player.position);
  }

  dispose(): void {
    this.pack.dispose();
    for (const { agent } of this.creatures) this.game.navigator.removeAgent(agent);
  }
}
