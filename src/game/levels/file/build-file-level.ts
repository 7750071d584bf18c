import { addLevel, type Level, LevelError, type LevelFile, type Tag } from 'hotfoot/levels';
import { HavokProbe } from '../../../babylon/physics/havok-probe.ts';
import { FIXED_LAYER } from '../../../babylon/physics/layers.ts';
import { buildWaypointNetwork } from '../../../core/agents/waypoint-network.ts';
import { finishInSlices } from '../../../core/task.ts';
import type { Arena } from '../../chase/arena.ts';
import { bakeCoreArena } from '../../chase/core-arena.ts';
import { CHALLENGES } from '../../difficulty.ts';
import type { Extent } from '../../layout/layout.ts';
import { building, type LevelContext, partOf } from '../../level.ts';
import { hazardsOf } from '../maze/fire.ts';
import { FileChase } from './file-chase.ts';
import type { Lairs } from './file-hunters.ts';
import { groundAt, placeSpots } from './placement.ts';

/** The share of the loading that the grid takes, when there is also a waypoint network to build. */
const GRID_SHARE = 0.7;
const FLAME_HEIGHT = 0.6;

/** A whole game on a level from a file. The game changes the level's blocks. */
export function buildFileLevel(file: LevelFile, context: LevelContext): Promise<FileChase> {
  return building(async (disposables) => {
    const chasers = file.tags.filter(({ role }) => role === 'chaser');
    const creatures = chasers.filter(({ agent }) => agent === 'sand-creature');
    const level = disposables.keep(addLevel(context.scene, file));
    const arena = await bakeCoreArena(
      partOf(context, 0, creatures.length > 0 ? GRID_SHARE : 1),
      disposables,
      file.bounds,
    );
    const navigator = arena.navigation.navigatorOf();
    if (navigator.graph.placeCount === 0) {
      const advice = [{ option: 'scale' }, { option: 'up' }] as const;
      throw new LevelError(`${file.name}: the level has no floor that a body can stand on.`, { advice });
    }

    const spots = placeSpots(file, arena.navigation);
    const count = Math.round(spots.chasers * CHALLENGES[context.difficulty].numbers);
    const tagged = chasers.filter((tag) => !creatures.includes(tag)).map((tag) => groundAt(arena.navigation, tag));
    const lairs: Lairs = { runners: chasers.length > 0 ? tagged : spots.chaserSpawns.slice(0, count) };
    if (creatures.length > 0) {
      lairs.creatures = await settleCreatures(level, creatures, partOf(context, GRID_SHARE, 1), arena);
    }
    return new FileChase(context, { ...arena, level, lairs }, spots);
  });
}

async function settleCreatures(
  level: Level,
  tags: Tag[],
  context: LevelContext,
  { navigation, disposables }: Arena,
): Promise<Lairs['creatures']> {
  const { probe, service } = navigation.navigatorOf();
  const fixedProbe = disposables.keep(new HavokProbe(context.scene, FIXED_LAYER));
  const movers = { zones: level.barriers.map(({ bounds }) => bounds), fixedProbe };
  const fires = level.tagged('fire').map(({ bounds: { min, max } }): Extent => {
    return { x: [min.x, max.x], y: [max.y, max.y + FLAME_HEIGHT], z: [min.z, max.z] };
  });
  const waypoints = level.tagged('waypoint').map(({ tag }) => tag.position);
  const rules = { bounds: level.file.bounds, waypoints, hazards: hazardsOf(fires), movers };
  const network = disposables.keep(await finishInSlices(buildWaypointNetwork({ ...rules, probe, service }), context));
  const spawns = tags.map(({ node, position }) => {
    const feet = network.placeFor(position);
    if (!feet)
      throw LevelError.atNode(
        node,
        'there is no floor here with room for a sand creature, which is 2 m wide and 3 m tall',
      );
    return feet;
  });
  return { network, spawns, fires };
}
