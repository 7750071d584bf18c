import type { Task } from '../../../core/task.ts';
import { bakeArena } from '../../chase/arena.ts';
import { createChase } from '../../chase/create-chase.ts';
import type { Game } from '../../game.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { building, type Disposables, type LevelContext } from '../../level.ts';
import { ROOFTOPS_LAYOUT } from './layout.ts';

export function createRooftops(context: LevelContext): Task<Game> {
  return building(function* (disposables: Disposables): Task<Game> {
    disposables.keep(addLayoutColliders(context.scene, ROOFTOPS_LAYOUT.pieces));
    const arena = yield* bakeArena(context, disposables, ROOFTOPS_LAYOUT.bounds);
    return createChase(context, arena, ROOFTOPS_LAYOUT);
  });
}
