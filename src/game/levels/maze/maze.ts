import { HavokProbe } from '../../../babylon/physics/havok-probe.ts';
import { stage, type Task } from '../../../nav/task.ts';
import { buildWaypointNetwork } from '../../../nav/waypoints/network.ts';
import { bakeArena } from '../../chase/arena.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { type Belongings, building, type LevelContext, timed } from '../../level.ts';
import { hazardsOf } from './fire.ts';
import { MAZE_LAYOUT } from './layout.ts';
import { Machinery } from './machines/machinery.ts';
import { FIXED_LAYER } from './machines/slider.ts';
import { MazeGame } from './maze-game.ts';

export function createMaze(context: LevelContext): Task<MazeGame> {
  const { scene, service } = context;
  const { pieces, bounds, fires } = MAZE_LAYOUT;
  return building(function* (belongings: Belongings): Task<MazeGame> {
    belongings.keep(addLayoutColliders(scene, pieces, FIXED_LAYER));
    // The runner's grid is baked first, or it would take the ferry for firm ground.
    const arena = yield* stage(0, 0.5, bakeArena(context, belongings, bounds));
    const machinery = belongings.keep(new Machinery(scene, MAZE_LAYOUT));
    const survey = buildWaypointNetwork({
      probe: arena.navigator.probe,
      service,
      bounds,
      hazards: hazardsOf(fires),
      rides: machinery.ferry.rides,
      movers: {
        zones: machinery.obstacles.map(({ zone }) => zone),
        fixedProbe: belongings.keep(new HavokProbe(scene, FIXED_LAYER)),
      },
    });
    const { result: network, ms } = yield* stage(0.5, 1, timed(survey));
    belongings.keep(network);
    return new MazeGame(context, { ...arena, bakeMs: arena.bakeMs + ms }, MAZE_LAYOUT, machinery, network);
  });
}
