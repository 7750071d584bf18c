import type { Navigation } from 'hotfoot';
import type { LevelFile } from 'hotfoot/levels';
import { distance, seededRandom, type Vec3 } from 'hotfoot/math';
import { NavMeshQuery } from 'recast-navigation';
import { benchLevels, openNavigation } from './levels/bench-level.ts';
import { bakeWithRecast, trianglesOf } from './levels/peer-meshes.ts';
import { pointsOnSharedGround, randomPoints, recastConnects } from './levels/shared-ground.ts';
import {
  checkAnswer,
  formatTime,
  geometricMean,
  median,
  percentile,
  spreadOf,
  timeAsyncMs,
  timeMs,
} from './measure.ts';
import type { Benchmark, Row } from './row.ts';

const POINTS = 400;
const ROUNDS = 15;
const UNREACHABLE_TRIPS = 200;
const ARRIVAL = 0.5;

interface LevelResult {
  /** For each trip, the median over the rounds, and then the time in each round. */
  ours: number[];
  theirs: number[];
  ourTimes: number[][];
  theirTimes: number[][];
  note: string;
}

export const measure: Benchmark = async (dataFolder) => {
  const results = [];
  for (const level of await benchLevels(dataFolder)) results.push(await measureLevel(level));
  const notes = results.map(({ note }) => note);
  return { query: rowOf(results, 0.5, notes), queryTail: rowOf(results, 0.99, []) };
};

function rowOf(results: LevelResult[], share: number, notes: string[]): Row {
  const hotfootMs = geometricMean(results.map(({ ours }) => percentile(ours, share)));
  const peerMs = geometricMean(results.map(({ theirs }) => percentile(theirs, share)));
  const ratios = Array.from({ length: ROUNDS }, (_, round) => {
    const inRound = (times: number[][]): number =>
      percentile(
        times.map((trip) => trip[round]),
        share,
      );
    return geometricMean(results.map(({ ourTimes, theirTimes }) => inRound(ourTimes) / inRound(theirTimes)));
  });
  return { ratio: hotfootMs / peerMs, spread: spreadOf(ratios), hotfootMs, peerMs, peer: 'recast-navigation', notes };
}

async function measureLevel(file: LevelFile): Promise<LevelResult> {
  const navigation = await openNavigation(file);
  const navMesh = await bakeWithRecast(trianglesOf(file), navigation.profile);
  const query = new NavMeshQuery(navMesh);
  const points = pointsOnSharedGround(navigation, query, seededRandom(1), POINTS);
  const trips = points
    .slice(1)
    .map((to, index) => [points[index], to])
    .filter(([from, to]) => recastConnects(query, from, to));
  const firstPassMs = await timeAsyncMs(async () => {
    for (const [from, to] of trips) {
      const { status, points: line } = await navigation.findPath(from, to);
      checkAnswer(status === 'found' && distance(line[line.length - 1], to) < ARRIVAL, `no route in ${file.name}`);
    }
  });
  await navigation.whenSettled();

  // The solvers take turns, a whole round at a time.
  const [ourTimes, theirTimes] = [0, 1].map(() => trips.map((): number[] => []));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [trip, [from, to]] of trips.entries())
      ourTimes[trip].push(await timeAsyncMs(() => navigation.findPath(from, to)));
    for (const [trip, [from, to]] of trips.entries()) theirTimes[trip].push(timeMs(() => query.computePath(from, to)));
  }
  const [ours, theirs] = [ourTimes.map(median), theirTimes.map(median)];
  const note =
    `${file.name}: median ${formatTime(median(ours))} against ${formatTime(median(theirs))}, 99th percentile ` +
    `${formatTime(percentile(ours, 0.99))} against ${formatTime(percentile(theirs, 0.99))}; the mean of the first ` +
    `${trips.length} on a new bake, with all that they prepare, ${formatTime(firstPassMs / trips.length)}` +
    `${await unreachableNote(navigation, points)}.`;
  query.destroy();
  navMesh.destroy();
  navigation.scene.getEngine().dispose();
  return { ours, theirs, ourTimes, theirTimes, note };
}

async function unreachableNote(navigation: Navigation, starts: Vec3[]): Promise<string> {
  const trips = randomPoints(navigation, seededRandom(2), starts.length)
    .map((to, index) => [starts[index], to])
    .filter(([from, to]) => !navigation.canReach(from, to))
    .slice(0, UNREACHABLE_TRIPS);
  const times: number[] = [];
  for (const [from, to] of trips) {
    const plan = async (): Promise<void> =>
      checkAnswer((await navigation.findPath(from, to)).status === 'unreachable', 'a route to nowhere');
    times.push(await timeAsyncMs(plan));
  }
  return times.length > 0
    ? `; an unreachable target, with the route to the nearest place, ${formatTime(median(times))}`
    : '';
}
