import { distance, seededRandom, type Vec3 } from 'hotfoot/math';
import { NavMeshQuery } from 'recast-navigation';
import type { Navigator } from '../src/core/agents/navigator.ts';
import { Planner } from '../src/core/search/routes/planner.ts';
import type { Route } from '../src/core/search/routes/route.ts';
import { finish } from '../src/core/task.ts';
import { type BenchLevel, benchLevels, openNavigator } from './levels/bench-level.ts';
import { bakeWithRecast } from './levels/peer-meshes.ts';
import { pointsOnSharedGround, recastConnects } from './levels/shared-ground.ts';
import { checkAnswer, formatBytes, formatTime, geometricMean, median, percentile, timeMs } from './measure.ts';
import type { Benchmark } from './row.ts';

const POINTS = 400;
const ROUNDS = 15;
const UNREACHABLE_TRIPS = 200;
const ARRIVAL = 0.5;

export const measure: Benchmark = async (dataFolder) => {
  const results = [];
  for (const level of await benchLevels(dataFolder)) results.push(await measureLevel(level));
  const hotfootMs = geometricMean(results.map(({ ours }) => ours));
  const peerMs = geometricMean(results.map(({ theirs }) => theirs));
  const notes = results.map(({ note }) => note);
  return { ratio: hotfootMs / peerMs, hotfootMs, peerMs, peer: 'recast-navigation', notes };
};

async function measureLevel({ name, triangles }: BenchLevel): Promise<{ ours: number; theirs: number; note: string }> {
  const { scene, navigator } = await openNavigator(triangles);
  const navMesh = await bakeWithRecast(triangles);
  const query = new NavMeshQuery(navMesh);
  const points = pointsOnSharedGround(navigator, query, seededRandom(1), POINTS);
  const trips = points.slice(1).map((to, index) => [points[index], to]);
  const planner = new Planner(navigator.graph, navigator.profile.runSpeed);
  let landmarkBytes = 0;
  const landmarkMs = timeMs(() => {
    landmarkBytes = finish(planner.buildLandmarks(navigator.locate(points[0])?.place ?? 0)).bytes;
  });

  const connected = trips.filter(([from, to]) => recastConnects(query, from, to));
  for (const [from, to] of connected) {
    const { status, steps } = plan(navigator, planner, from, to);
    checkAnswer(status === 'found' && distance(steps[steps.length - 1].to, to) < ARRIVAL, `no route in ${name}`);
  }
  const [ours, theirs] = timeEachTrip(
    connected,
    ([from, to]) => plan(navigator, planner, from, to),
    ([from, to]) => query.computePath(from, to),
  );
  const note =
    `${name}: median ${formatTime(median(ours))} against ${formatTime(median(theirs))}, 99th percentile ` +
    `${formatTime(percentile(ours, 0.99))} against ${formatTime(percentile(theirs, 0.99))}; ` +
    `${unreachableNote(navigator, planner, points)}landmarks take ${formatTime(landmarkMs)} and ${formatBytes(landmarkBytes)}.`;
  query.destroy();
  navMesh.destroy();
  scene.getEngine().dispose();
  return { ours: median(ours), theirs: median(theirs), note };
}

/** For each solver, each trip's median time over the rounds. The solvers take turns, a whole round at a time. */
function timeEachTrip(trips: Vec3[][], ...solvers: Array<(trip: Vec3[]) => unknown>): number[][] {
  const rounds = Array.from({ length: ROUNDS }, () =>
    solvers.map((solve) => trips.map((trip) => timeMs(() => solve(trip)))),
  );
  return solvers.map((_, solver) => trips.map((_, trip) => median(rounds.map((round) => round[solver][trip]))));
}

/** All the work of a route on both threads, from two points to smoothed steps. Only the messages are left out. */
function plan(navigator: Navigator, planner: Planner, from: Vec3, to: Vec3): Route {
  const [start, goal] = [navigator.locate(from), navigator.locate(to)];
  checkAnswer(start !== undefined && goal !== undefined, 'a standing point is off the grid');
  return finish(planner.route({ start: start.place, goal: goal.place }));
}

function unreachableNote(navigator: Navigator, planner: Planner, points: Vec3[]): string {
  const { graph } = navigator;
  const random = seededRandom(2);
  const times = points
    .map((from) => [from, graph.pointOf(Math.floor(random() * graph.placeCount))])
    .filter(([from, to]) => !navigator.canReach(from, to))
    .slice(0, UNREACHABLE_TRIPS)
    .map(([from, to]) =>
      timeMs(() => checkAnswer(plan(navigator, planner, from, to).status === 'unreachable', 'a route to nowhere')),
    );
  return times.length > 0
    ? `an unreachable target, with the route to the nearest place, ${formatTime(median(times))}; `
    : '';
}
