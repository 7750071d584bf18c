import { vec3 } from 'hotfoot/math';
import { addBox } from '../../../babylon/physics/colliders.ts';
import { HavokProbe } from '../../../babylon/physics/havok-probe.ts';
import { FIXED_LAYER } from '../../../babylon/physics/layers.ts';
import { buildWaypointNetwork } from '../../../core/search/waypoints/network.ts';
import { stage, type Task } from '../../../core/task.ts';
import { type Arena, bakeArena } from '../../chase/arena.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { building, type Disposables, type LevelContext, timed } from '../../level.ts';
import { hazardsOf } from './fire.ts';
import { MAZE_LAYOUT } from './layout.ts';
import { BLOCK, Machinery } from './machines/machinery.ts';
import { MazeGame } from './maze-game.ts';

/** The runner's grid knows nothing of the ferry, and has the sliding block everywhere on its track at once. */
function* bakeForRunner(context: LevelContext, disposables: Disposables): Task<Arena> {
  const [from, to] = MAZE_LAYOUT.blockTrack;
  const track = addBox(context.scene, {
    centre: vec3((from.x + to.x) / 2, BLOCK.y / 2, (from.z + to.z) / 2),
    size: vec3(Math.abs(to.x - from.x) + BLOCK.x, BLOCK.y, Math.abs(to.z - from.z) + BLOCK.z),
  });
  try {
    return yield* bakeArena(context, disposables, MAZE_LAYOUT.bounds);
  } finally {
    track.dispose();
  }
}

export function createMaze(context: LevelContext): Task<MazeGame> {
  const { scene, service } = context;
  const { pieces, bounds, fires } = MAZE_LAYOUT;
  return building(function* (disposables: Disposables): Task<MazeGame> {
    disposables.keep(addLayoutColliders(scene, pieces, FIXED_LAYER));
    const arena = yield* stage(0, 0.5, bakeForRunner(context, disposables));
    const machinery = disposables.keep(new Machinery(scene, MAZE_LAYOUT));
    const survey = buildWaypointNetwork({
      probe: arena.navigator.probe,
      service,
      bounds,
      hazards: hazardsOf(fires),
      rides: machinery.ferry.rides,
      movers: {
        zones: machinery.obstacles.map(({ zone }) => zone),
        fixedProbe: disposables.keep(new HavokProbe(scene, FIXED_LAYER)),
      },
    });
    const { result: network, ms } = yield* stage(0.5, 1, timed(survey));
    disposables.keep(network);
    return new MazeGame(context, { ...arena, bakeMs: arena.bakeMs + ms }, MAZE_LAYOUT, machinery, network);
  });
}
