import type { Navigation, NavigationAgent } from 'hotfoot';
import { TICKS_PER_SECOND, type Vec3 } from 'hotfoot/math';
import { formatNumber, mean, median, spreadOf, timeMs } from '../measure.ts';
import type { Row } from '../row.ts';

export const AGENTS = 500;
const WARM_UP_SECONDS = 3;
const TIMED_SECONDS = 10;
export const TIMED_TICKS = TIMED_SECONDS * TICKS_PER_SECOND;
export const ALL_TICKS = (WARM_UP_SECONDS + TIMED_SECONDS) * TICKS_PER_SECOND;
const WARM_UP_TICKS = ALL_TICKS - TIMED_TICKS;

/** One library's agents at their work. */
export interface Side {
  tick(tick: number): void;
  /** Called before each tick, and not timed: the game's own part of the work. */
  prepare?(tick: number): void;
  positions(): Vec3[];
  dispose(): void;
}

export interface HotfootSide extends Side {
  readonly agents: readonly NavigationAgent[];
}

/** The sides take turns of a simulated second, so that noise hits all alike. Gives each one's mean tick in each. */
export function race(...sides: Side[]): number[][] {
  const rounds = sides.map((): number[] => []);
  for (let start = 0; start < ALL_TICKS; start += TICKS_PER_SECOND) {
    for (const [index, side] of sides.entries()) {
      let ms = 0;
      for (let tick = start; tick < start + TICKS_PER_SECOND; tick++) {
        side.prepare?.(tick);
        ms += timeMs(() => side.tick(tick));
      }
      if (start >= WARM_UP_TICKS) rounds[index].push(ms / TICKS_PER_SECOND);
    }
  }
  return rounds;
}

export function rowOf(ours: number[], theirs: number[], notes: string[]): Row {
  const [hotfootMs, peerMs] = [mean(ours), mean(theirs)];
  const spread = spreadOf(ours.map((ms, round) => ms / theirs[round]));
  return { ratio: hotfootMs / peerMs, spread, hotfootMs, peerMs, peer: 'recast-navigation', notes };
}

export interface Census {
  /** Of all agent-ticks: those in which the body moves by no collision query, and those in a move. */
  readonly unqueriedShare: number;
  readonly moveShare: number;
  /** For any purpose, in a mean agent-tick. */
  readonly queries: number;
  /** In a median tick. */
  readonly allocatedBytes: number;
}

/** Does the same work once more, untimed, and counts what the agents do. */
export function takeCensus({ probe }: Navigation, side: HotfootSide): Census {
  const { ray, sweep, nearest, overlaps } = probe;
  const queriedFrom: Vec3[] = [];
  let count = 0;
  // A body asks from its own `position`, which tells whose query it is.
  const note = (from: Vec3): Vec3 => {
    queriedFrom[count++] = from;
    return from;
  };
  probe.ray = (from, to) => ray.call(probe, note(from), to);
  probe.sweep = (shape, from, to) => sweep.call(probe, shape, note(from), to);
  probe.nearest = (shape, at, reach) => nearest.call(probe, shape, note(at), reach);
  probe.overlaps = (centre, radius) => overlaps.call(probe, note(centre), radius);

  let [unqueried, inMoves, queries] = [0, 0, 0];
  const allocations: number[] = [];
  for (let tick = 0; tick < ALL_TICKS; tick++) {
    side.prepare?.(tick);
    count = 0;
    const heapBefore = process.memoryUsage().heapUsed;
    side.tick(tick);
    const allocated = process.memoryUsage().heapUsed - heapBefore;
    if (tick < WARM_UP_TICKS) continue;
    // A tick in which garbage was collected says nothing of what it allocated.
    if (allocated >= 0) allocations.push(allocated);
    const askers = new Set(queriedFrom.slice(0, count));
    unqueried += side.agents.filter(({ body }) => !askers.has(body.position)).length;
    inMoves += side.agents.filter(({ move }) => move !== null).length;
    queries += count;
  }
  Object.assign(probe, { ray, sweep, nearest, overlaps });
  const agentTicks = side.agents.length * TIMED_TICKS;
  side.dispose();
  return {
    unqueriedShare: unqueried / agentTicks,
    moveShare: inMoves / agentTicks,
    queries: queries / agentTicks,
    allocatedBytes: median(allocations),
  };
}

export function describeCensus({ unqueriedShare, moveShare, queries }: Census): string {
  return (
    `${formatNumber(100 * unqueriedShare)}% of agent-ticks move the body with no collision query, and ` +
    `${formatNumber(100 * moveShare)}% are in a jump or another move. The mean one makes ${formatNumber(queries)} queries.`
  );
}
