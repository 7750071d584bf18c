import { vault, wallRun } from 'hotfoot/moves';
import { bakeArena } from '../../chase/arena.ts';
import { BRUTE_PROFILE } from '../../chase/brute.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { building, type LevelContext } from '../../level.ts';
import { ROOFTOPS_LAYOUT } from './layout.ts';
import { RooftopsGame } from './rooftops-game.ts';

export function createRooftops(context: LevelContext): Promise<RooftopsGame> {
  return building(async (disposables) => {
    disposables.keep(addLayoutColliders(context.scene, ROOFTOPS_LAYOUT.pieces));
    const options = { moves: [vault, wallRun], agentTypes: { brute: BRUTE_PROFILE } };
    return new RooftopsGame(context, await bakeArena(context, disposables, ROOFTOPS_LAYOUT.bounds, options));
  });
}
