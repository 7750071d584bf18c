import type { Task } from '../../../nav/task.ts';
import { bakeArena } from '../../chase/arena.ts';
import { createChase } from '../../chase/create-chase.ts';
import type { Game } from '../../game.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { type Belongings, building, type LevelContext } from '../../level.ts';
import { ROOFTOPS_LAYOUT } from './layout.ts';

export function createRooftops(context: LevelContext): Task<Game> {
  return building(function* (belongings: Belongings): Task<Game> {
    belongings.keep(addLayoutColliders(context.scene, ROOFTOPS_LAYOUT.pieces));
    const arena = yield* bakeArena(context, belongings, ROOFTOPS_LAYOUT.bounds);
    return createChase(context, arena, ROOFTOPS_LAYOUT);
  });
}
