import { distance, lerp, TICK, TICKS_PER_SECOND, type Vec3, vec3 } from 'hotfoot/math';
import { AGENTS, ALL_TICKS, describeCensus, race, rowOf, type Side, TIMED_TICKS, takeCensus } from './crowds/race.ts';
import { type Arena, hotfootChase, meanGap, openArena, recastSide, spacingOf } from './crowds/sides.ts';
import { recastRoute } from './levels/shared-ground.ts';
import { checkAnswer, formatBytes, formatNumber, formatTime, liveBytes, mean } from './measure.ts';
import type { Benchmark } from './row.ts';

/** Recast plans for each agent, so each learns of the target twice a second: half as often as Hotfoot's field. */
const RECAST_RETARGET_TICKS = TICKS_PER_SECOND / 2;
const TARGET_SPEED = 3;
/** A crowd has closed in once its mean distance from the target is below this share of what it was. */
const CLOSED_IN = 0.75;

export const measure: Benchmark = async (dataFolder) => {
  const arena = await openArena(dataFolder);
  const { navigation, navMesh, points } = arena;
  const track = targetTrack(arena);
  const starts = points.slice(0, AGENTS);

  const sides = [
    hotfootChase(navigation, starts, track),
    recastSide(navMesh, starts, navigation.profile, (agents, tick) => {
      for (let index = tick % RECAST_RETARGET_TICKS; index < agents.length; index += RECAST_RETARGET_TICKS) {
        agents[index].requestMoveTarget(track[tick]);
      }
    }),
  ];
  const gaps = sides.map((side) => recordGaps(side, track));
  const [ours, theirs] = race(...sides);
  const [ourSpacing, theirSpacing] = sides.map((side) => formatNumber(spacingOf(side.positions())));
  for (const side of sides) side.dispose();
  for (const each of gaps)
    checkAnswer(Math.min(...each) < each[0] * CLOSED_IN, 'a crowd did not close in on its target');
  const [ourGap, theirGap] = gaps.map((each) => formatNumber(each[each.length - 1]));

  const census = takeCensus(navigation, hotfootChase(navigation, starts, track));
  const notes = [
    `On ${arena.name}, the mean of ${TIMED_TICKS} ticks, with the worker's searches counted in.`,
    "Hotfoot's chasers share one search, and Recast plans for each agent.",
    describeCensus(census),
    `At the end they are ${ourGap} m from the target on average, and Recast's ${theirGap} m.`,
    `The median chaser is then ${ourSpacing} m from the next, and Recast's ${theirSpacing} m.`,
    `A median tick allocates ${formatBytes(census.allocatedBytes)}.`,
    await describeGrowth(arena, track),
  ];
  arena.dispose();
  return rowOf(ours, theirs, notes);
};

/** Where the target is on each tick, as it walks from point to point. */
function targetTrack({ query, points }: Arena): Vec3[] {
  const track: Vec3[] = [];
  for (let leg = 0; track.length < ALL_TICKS; leg++) {
    const path = recastRoute(query, points[leg], points[leg + 1]);
    for (let corner = 1; corner < path.length; corner++) {
      const ticks = Math.ceil(distance(path[corner - 1], path[corner]) / TARGET_SPEED / TICK);
      for (let tick = 0; tick < ticks; tick++) track.push(lerp(vec3(), path[corner - 1], path[corner], tick / ticks));
    }
  }
  return track;
}

/** The list gains the chasers' mean distance from the target in each second of the race. */
function recordGaps(side: Side, track: Vec3[]): number[] {
  const gaps: number[] = [];
  side.prepare = (tick): void => {
    if (tick % TICKS_PER_SECOND === 0) gaps.push(meanGap(side.positions(), track[tick]));
  };
  return gaps;
}

async function describeGrowth({ navigation, points }: Arena, track: Vec3[]): Promise<string> {
  const costOf = async (count: number): Promise<Record<'count' | 'bytes' | 'ms', number>> => {
    const before = await liveBytes();
    const chase = hotfootChase(navigation, points.slice(0, count), track);
    const bytes = (await liveBytes()) - before;
    const ms = mean(race(chase)[0]);
    chase.dispose();
    return { count, bytes, ms };
  };
  const few = await costOf(AGENTS / 5);
  const many = await costOf(2 * AGENTS);
  return (
    `From ${few.count} chasers to ${many.count}, a tick takes ${formatNumber(many.ms / few.ms)} times as long ` +
    `(${formatTime(many.ms)}), and they take ${formatNumber(many.bytes / few.bytes)} times the memory (${formatBytes(many.bytes)}).`
  );
}
