import { bakeArena } from '../../chase/arena.ts';
import { RelicChase } from '../../chase/relic-chase.ts';
import type { Game } from '../../game.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { building, type LevelContext } from '../../level.ts';
import { HORDE_LAYOUT } from './layout.ts';
import { Swarm } from './swarm.ts';

export function createHorde(context: LevelContext): Promise<Game> {
  return building(async (disposables) => {
    disposables.keep(addLayoutColliders(context.scene, HORDE_LAYOUT.pieces));
    const arena = await bakeArena(context, disposables, HORDE_LAYOUT.bounds);
    return new RelicChase(context, arena, HORDE_LAYOUT, (game) => new Swarm(game, HORDE_LAYOUT.chaserSpawns));
  });
}
