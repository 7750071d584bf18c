import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigation, Profile } from 'hotfoot';
import { clone, copy, distance, lerp, seededRandom, TICK, TICKS_PER_SECOND, type Vec3, vec3 } from 'hotfoot/math';
import { type NavMesh, NavMeshQuery, Crowd as RecastCrowd } from 'recast-navigation';
import { benchLevels, openNavigation } from './levels/bench-level.ts';
import { bakeWithRecast, trianglesOf } from './levels/peer-meshes.ts';
import { pointsOnSharedGround, recastRoute } from './levels/shared-ground.ts';
import { checkAnswer, formatBytes, formatNumber, formatTime, liveBytes, mean, median, timeMs } from './measure.ts';
import type { Benchmark } from './row.ts';

const CHASERS = 500;
const WARM_UP_TICKS = 2 * TICKS_PER_SECOND;
const TIMED_TICKS = 10 * TICKS_PER_SECOND;
/** Recast plans for each agent, so each learns of the target twice a second: half as often as Hotfoot's field. */
const RECAST_RETARGET_TICKS = TICKS_PER_SECOND / 2;
const TARGET_SPEED = 3;

interface Chase {
  tick(target: Vec3, tick: number): void;
  positions(): Vec3[];
  dispose(): void;
}

export const measure: Benchmark = async (dataFolder) => {
  const [, file] = await benchLevels(dataFolder);
  const navigation = await openNavigation(file);
  const navMesh = await bakeWithRecast(trianglesOf(file), navigation.profile);
  const query = new NavMeshQuery(navMesh);
  const points = pointsOnSharedGround(navigation, query, seededRandom(1), 2 * CHASERS);
  const track = targetTrack(query, points);
  const starts = points.slice(0, CHASERS);

  const ours = run(hotfootChase(navigation, starts), track);
  const theirs = run(recastChase(navMesh, starts, navigation.profile), track);
  const [few, many] = [CHASERS / 5, 2 * CHASERS].map((count) => {
    const before = liveBytes();
    const chase = hotfootChase(navigation, points.slice(0, count));
    const bytes = liveBytes() - before;
    return { count, bytes, ...run(chase, track) };
  });
  const notes = [
    `On ${file.name}, the mean of ${TIMED_TICKS} ticks, with the worker's searches counted in.`,
    `At the end they are ${formatNumber(ours.gap)} m from the target on average, and Recast's ${formatNumber(theirs.gap)} m.`,
    `A median tick allocates ${formatBytes(ours.allocated)}.`,
    `From ${few.count} chasers to ${many.count}, a tick takes ${formatNumber(many.ms / few.ms)} times as long ` +
      `(${formatTime(many.ms)}), and they take ${formatNumber(many.bytes / few.bytes)} times the memory (${formatBytes(many.bytes)}).`,
  ];
  query.destroy();
  navMesh.destroy();
  navigation.scene.getEngine().dispose();
  return { ratio: ours.ms / theirs.ms, hotfootMs: ours.ms, peerMs: theirs.ms, peer: 'recast-navigation', notes };
};

/** Where the target is on each tick, as it walks from point to point. */
function targetTrack(query: NavMeshQuery, points: Vec3[]): Vec3[] {
  const track: Vec3[] = [];
  for (let leg = 0; track.length < WARM_UP_TICKS + TIMED_TICKS; leg++) {
    const path = recastRoute(query, points[leg], points[leg + 1]);
    for (let corner = 1; corner < path.length; corner++) {
      const ticks = Math.ceil(distance(path[corner - 1], path[corner]) / TARGET_SPEED / TICK);
      for (let tick = 0; tick < ticks; tick++) track.push(lerp(vec3(), path[corner - 1], path[corner], tick / ticks));
    }
  }
  return track.slice(0, WARM_UP_TICKS + TIMED_TICKS);
}

/** `gap` is the chasers' mean distance from the target in the last second. */
function run(chase: Chase, track: Vec3[]): { ms: number; allocated: number; gap: number } {
  const gaps: number[] = [];
  const ticks = track.map((target, tick) => {
    if (tick % TICKS_PER_SECOND === 0) gaps.push(mean(chase.positions().map((position) => distance(position, target))));
    const heapBefore = process.memoryUsage().heapUsed;
    const ms = timeMs(() => chase.tick(target, tick));
    return { ms, allocated: process.memoryUsage().heapUsed - heapBefore };
  });
  checkAnswer(Math.min(...gaps) < gaps[0] * 0.75, 'a crowd did not close in on its target');
  chase.dispose();
  const timed = ticks.slice(WARM_UP_TICKS);
  // A tick in which garbage was collected says nothing of what it allocated.
  const allocations = timed.map(({ allocated }) => allocated).filter((bytes) => bytes >= 0);
  return { ms: mean(timed.map(({ ms }) => ms)), allocated: median(allocations), gap: gaps[gaps.length - 1] };
}

function hotfootChase(navigation: Navigation, starts: Vec3[]): Chase {
  const goal = clone(starts[0]);
  const crowd = navigation.addCrowd(goal);
  const agents = starts.map(({ x, y, z }) => {
    const node = new TransformNode('chaser', navigation.scene);
    node.position.set(x, y, z);
    return crowd.addAgent(node);
  });
  return {
    tick(target: Vec3): void {
      copy(goal, target);
      navigation.update(TICK);
    },
    positions: () => agents.map(({ body }) => body.position),
    dispose(): void {
      crowd.dispose();
      for (const { node } of agents) node.dispose();
    },
  };
}

function recastChase(navMesh: NavMesh, starts: Vec3[], { radius, height, runSpeed, acceleration }: Profile): Chase {
  const crowd = new RecastCrowd(navMesh, { maxAgents: starts.length, maxAgentRadius: radius });
  const agents = starts.map((start) =>
    crowd.addAgent(start, { radius, height, maxSpeed: runSpeed, maxAcceleration: acceleration }),
  );
  return {
    tick(target: Vec3, tick: number): void {
      for (let index = tick % RECAST_RETARGET_TICKS; index < agents.length; index += RECAST_RETARGET_TICKS) {
        agents[index].requestMoveTarget(target);
      }
      crowd.update(TICK);
    },
    positions: () => agents.map((agent) => clone(agent.position())),
    dispose: () => crowd.destroy(),
  };
}
