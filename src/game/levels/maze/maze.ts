import { bakeArena } from '../../chase/arena.ts';
import { addFires } from '../../fixtures/fire.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { building, type LevelContext } from '../../level.ts';
import { CREATURE, CREATURE_TYPE } from './creature.ts';
import { MAZE_LAYOUT } from './layout.ts';
import { Machinery } from './machines/machinery.ts';
import { MazeGame } from './maze-game.ts';

export function createMaze(context: LevelContext): Promise<MazeGame> {
  const { pieces, bounds, fires } = MAZE_LAYOUT;
  return building(async (disposables) => {
    disposables.keep(addLayoutColliders(context.scene, pieces));
    const arena = await bakeArena(context, disposables, bounds, { agentTypes: { [CREATURE]: CREATURE_TYPE } });
    const machinery = disposables.keep(new Machinery(arena.navigation, MAZE_LAYOUT));
    addFires(arena.navigation, fires, context.difficulty);
    await arena.navigation.whenSettled();
    return new MazeGame(context, arena, MAZE_LAYOUT, machinery);
  });
}
