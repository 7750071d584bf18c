import { vault, wallRun } from 'hotfoot/moves';
import { bakeArena } from '../../chase/arena.ts';
import { createChase } from '../../chase/create-chase.ts';
import type { Game } from '../../game.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { building, type LevelContext } from '../../level.ts';
import { ROOFTOPS_LAYOUT } from './layout.ts';

export function createRooftops(context: LevelContext): Promise<Game> {
  return building(async (disposables) => {
    disposables.keep(addLayoutColliders(context.scene, ROOFTOPS_LAYOUT.pieces));
    const arena = await bakeArena(context, disposables, ROOFTOPS_LAYOUT.bounds, { moves: [vault, wallRun] });
    return createChase(context, arena, ROOFTOPS_LAYOUT);
  });
}
