import { vec3 } from 'hotfoot/math';
import { addBox } from '../../../babylon/physics/colliders.ts';
import { HavokProbe } from '../../../babylon/physics/havok-probe.ts';
import { FIXED_LAYER } from '../../../babylon/physics/layers.ts';
import { buildWaypointNetwork } from '../../../core/agents/waypoint-network.ts';
import { finishInSlices } from '../../../core/task.ts';
import type { Arena } from '../../chase/arena.ts';
import { bakeCoreArena } from '../../chase/core-arena.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { building, type Disposables, type LevelContext, partOf } from '../../level.ts';
import { hazardsOf } from './fire.ts';
import { MAZE_LAYOUT } from './layout.ts';
import { BLOCK, Machinery } from './machines/machinery.ts';
import { MazeGame } from './maze-game.ts';

/** The runner's grid knows nothing of the ferry, and has the sliding block everywhere on its track at once. */
async function bakeForRunner(context: LevelContext, disposables: Disposables): Promise<Arena> {
  const [from, to] = MAZE_LAYOUT.blockTrack;
  const track = addBox(context.scene, {
    centre: vec3((from.x + to.x) / 2, BLOCK.y / 2, (from.z + to.z) / 2),
    size: vec3(Math.abs(to.x - from.x) + BLOCK.x, BLOCK.y, Math.abs(to.z - from.z) + BLOCK.z),
  });
  try {
    return await bakeCoreArena(context, disposables, MAZE_LAYOUT.bounds);
  } finally {
    track.dispose();
  }
}

export function createMaze(context: LevelContext): Promise<MazeGame> {
  const { scene } = context;
  const { pieces, bounds, fires } = MAZE_LAYOUT;
  return building(async (disposables) => {
    disposables.keep(addLayoutColliders(scene, pieces, FIXED_LAYER));
    const arena = await bakeForRunner(partOf(context, 0, 0.5), disposables);
    const machinery = disposables.keep(new Machinery(scene, MAZE_LAYOUT));
    const survey = buildWaypointNetwork({
      probe: arena.navigation.navigatorOf().probe,
      service: arena.navigation.navigatorOf().service,
      bounds,
      hazards: hazardsOf(fires),
      rides: machinery.ferry.rides,
      movers: {
        zones: machinery.obstacles.map(({ zone }) => zone),
        fixedProbe: disposables.keep(new HavokProbe(scene, FIXED_LAYER)),
      },
    });
    const network = disposables.keep(await finishInSlices(survey, partOf(context, 0.5, 1)));
    return new MazeGame(context, arena, MAZE_LAYOUT, machinery, network);
  });
}
