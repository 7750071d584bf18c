import { addLevel, type Barrier, partsOf } from '../../../babylon/levels/add-level.ts';
import type { LevelFile } from '../../../babylon/levels/level-file.ts';
import { checkGround } from '../../../babylon/levels/measure.ts';
import { merged } from '../../../babylon/levels/parts.ts';
import { type Tag, tagError, waypointsIn } from '../../../babylon/levels/tags.ts';
import { HavokProbe } from '../../../babylon/physics/havok-probe.ts';
import { FIXED_LAYER } from '../../../babylon/physics/layers.ts';
import { buildWaypointNetwork } from '../../../core/search/waypoints/network.ts';
import { finishInSlices } from '../../../core/task.ts';
import { boundsOf } from '../../../core/world/geometry/triangles.ts';
import { type Arena, bakeArena } from '../../chase/arena.ts';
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
export function buildFileLevel(level: LevelFile, context: LevelContext): Promise<FileChase> {
  return building(async (disposables) => {
    const chasers = level.tags.filter(({ role }) => role === 'chaser');
    const creatures = chasers.filter(({ agent }) => agent === 'sand-creature');
    const { bounds, barriers } = disposables.keep(addLevel(context.scene, level));
    const arena = await bakeArena(partOf(context, 0, creatures.length > 0 ? GRID_SHARE : 1), disposables, bounds);
    checkGround(level, arena.navigator.bake);

    const spots = placeSpots(level, arena.navigator);
    const count = Math.round(spots.chasers * CHALLENGES[context.difficulty].numbers);
    const tagged = chasers.filter((tag) => !creatures.includes(tag)).map((tag) => groundAt(arena.navigator, tag));
    const lairs: Lairs = { runners: chasers.length > 0 ? tagged : spots.chaserSpawns.slice(0, count) };
    if (creatures.length > 0) {
      lairs.creatures = await settleCreatures(level, creatures, barriers, partOf(context, GRID_SHARE, 1), arena);
    }
    return new FileChase(context, { ...arena, level, barriers, lairs }, spots);
  });
}

async function settleCreatures(
  level: LevelFile,
  tags: Tag[],
  barriers: Barrier[],
  context: LevelContext,
  { navigator: { probe, service }, disposables }: Arena,
): Promise<Lairs['creatures']> {
  const fixedProbe = disposables.keep(new HavokProbe(context.scene, FIXED_LAYER));
  const movers = { zones: barriers.map(({ bounds }) => bounds), fixedProbe };
  const fires = level.tags
    .filter(({ role }) => role === 'fire')
    .map((tag): Extent => {
      const { min, max } = boundsOf(merged(partsOf(level, tag)));
      return { x: [min.x, max.x], y: [max.y, max.y + FLAME_HEIGHT], z: [min.z, max.z] };
    });
  const rules = { bounds: level.bounds, waypoints: waypointsIn(level.tags), hazards: hazardsOf(fires), movers };
  const network = disposables.keep(await finishInSlices(buildWaypointNetwork({ ...rules, probe, service }), context));
  const spawns = tags.map(({ node, position }) => {
    const feet = network.placeFor(position);
    if (!feet)
      throw tagError(node, 'there is no floor here with room for a sand creature, which is 2 m wide and 3 m tall');
    return feet;
  });
  return { network, spawns, fires };
}
