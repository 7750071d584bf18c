import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Navigation, NavigationOptions } from 'hotfoot';
import { surveyGround } from 'hotfoot/debug';
import { addLevel, type LevelFile } from 'hotfoot/levels';
import { vec3 } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import { benchLevels, IN_THIS_THREAD, openNavigation } from './levels/bench-level.ts';
import { bakeWithNavcat, trianglesOf } from './levels/peer-meshes.ts';
import { generateTown } from './levels/town.ts';
import {
  checkAnswer,
  formatBytes,
  formatNumber,
  formatTime,
  geometricMean,
  liveBytes,
  median,
  timeAsyncMs,
  timeMs,
} from './measure.ts';
import type { Benchmark } from './row.ts';

const ROUNDS = 3;
const TOWN = { name: 'town', side: 60, plot: 8, seed: 3 };
const EDITS = 30;

export const measure: Benchmark = async (dataFolder) => {
  const scene = await createHeadlessScene();
  const times: number[][] = [];
  const notes: string[] = [];
  for (const file of await benchLevels(dataFolder)) {
    const { ours, theirs } = await compareOn(scene, file);
    times.push([ours, theirs]);
    const longest = await longestSliceMs(scene, file);
    notes.push(
      `${file.name}: ${formatTime(ours)} against ${formatTime(theirs)}; the longest main-thread task is ${formatTime(longest)}.`,
    );
  }
  notes.push(await growthWithArea(scene), await editUntilRouted());
  scene.getEngine().dispose();
  const [hotfootMs, peerMs] = [0, 1].map((side) => geometricMean(times.map((pair) => pair[side])));
  return { ratio: hotfootMs / peerMs, hotfootMs, peerMs, peer: 'navcat', notes };
};

/** The two take turns, so that noise hits both alike, after one turn to warm up. */
async function compareOn(scene: Scene, file: LevelFile): Promise<{ ours: number; theirs: number }> {
  const triangles = trianglesOf(file);
  const [ours, theirs]: number[][] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    const { ms, navigation } = await timedBake(scene, file);
    checkAnswer(countsOf(navigation).links > 0, `no moves in ${file.name}`);
    navigation.dispose();
    ours.push(ms);
    theirs.push(
      timeMs(() =>
        checkAnswer(bakeWithNavcat(triangles, navigation.profile) > 0, `navcat found no ground in ${file.name}`),
      ),
    );
  }
  return { ours: median(ours.slice(1)), theirs: median(theirs.slice(1)) };
}

/** Making the Havok collider counts too, since navcat starts from triangles. The level goes with the navigation. */
async function timedBake(
  scene: Scene,
  file: LevelFile,
  options?: NavigationOptions,
): Promise<{ ms: number; navigation: Navigation }> {
  const start = performance.now();
  const level = addLevel(scene, file);
  const navigation = await level.bake({ ...IN_THIS_THREAD, ...options });
  const ms = performance.now() - start;
  navigation.onDisposeObservable.add(() => level.dispose());
  return { ms, navigation };
}

function countsOf(navigation: Navigation): { places: number; links: number } {
  const { cells, links } = surveyGround(navigation);
  return { places: cells.length, links: Object.values(links).reduce((sum, { length }) => sum + length, 0) };
}

/** Progress is told once a slice. What comes before the first report is not sliced, and is left out. */
async function longestSliceMs(scene: Scene, file: LevelFile): Promise<number> {
  const reports: number[] = [];
  const { navigation } = await timedBake(scene, file, { onProgress: () => reports.push(performance.now()) });
  navigation.dispose();
  return Math.max(...reports.slice(1).map((time, index) => time - reports[index]));
}

async function costOf(scene: Scene, file: LevelFile): Promise<Record<'ms' | 'bytes' | 'places' | 'links', number>> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { ms, navigation } = await timedBake(scene, file);
    times.push(ms);
    navigation.dispose();
  }
  const before = liveBytes();
  const { navigation } = await timedBake(scene, file);
  const cost = { ms: median(times), bytes: liveBytes() - before, ...countsOf(navigation) };
  navigation.dispose();
  return cost;
}

async function growthWithArea(scene: Scene): Promise<string> {
  const small = await costOf(scene, await generateTown(TOWN));
  const large = await costOf(scene, await generateTown({ ...TOWN, side: TOWN.side * Math.sqrt(10) }));
  const growth = (figure: keyof typeof small): string => formatNumber(large[figure] / small[figure]);
  return (
    `Ten times the area (${growth('places')} times the places, ${growth('links')} times the links) takes ${growth('ms')} times ` +
    `the time and ${growth('bytes')} times the memory: ${formatTime(large.ms)} and ${formatBytes(large.bytes)}.`
  );
}

/** Each block is dropped on the route's own end, which must then be on top of it. */
async function editUntilRouted(): Promise<string> {
  const navigation = await openNavigation(await generateTown(TOWN));
  const times: number[] = [];
  for (let index = 0; index < EDITS; index++) {
    const top = vec3(2 + index * 1.5, 1, 1.5);
    const block = CreateBox('block', { size: 1 }, navigation.scene);
    block.position.set(top.x, top.y / 2, top.z);
    const edit = async (): Promise<void> => {
      navigation.addObstacle(block);
      const { status, points } = await navigation.findPath(vec3(1, 0, TOWN.side / 2), top);
      checkAnswer(status === 'found' && points[points.length - 1].y > top.y / 2, 'a route ignored a new block');
    };
    times.push(await timeAsyncMs(edit));
  }
  navigation.scene.getEngine().dispose();
  return `One block edit until a route reflects it: ${formatTime(median(times))}.`;
}
