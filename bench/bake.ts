import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { Scene } from '@babylonjs/core/scene.js';
import type { LevelFile } from 'hotfoot/levels';
import { createHeadlessScene } from 'hotfoot/node';
import { benchLevels } from './levels/bench-level.ts';
import { bakeWithNavcat, trianglesOf } from './levels/peer-meshes.ts';
import { checkAnswer, formatTime, geometricMean, median, spreadOf, timeMs } from './measure.ts';
import type { Benchmark } from './row.ts';
import { bakeMs, countsOf, timedBake } from './timed-bake.ts';

const ROUNDS = 3;
const NANOSECONDS_A_MS = 1e6;

interface Round {
  readonly ours: number;
  readonly inOneThread: number;
  readonly theirs: number;
}

export const measure: Benchmark = async (dataFolder) => {
  const scene = await createHeadlessScene();
  const levels: Round[][] = [];
  const notes: string[] = [];
  for (const file of await benchLevels(dataFolder)) {
    const rounds = await compareOn(scene, file);
    levels.push(rounds);
    const time = (side: keyof Round): string => formatTime(medianOf(rounds, side));
    notes.push(
      `${file.name}: ${time('ours')}, or ${time('inOneThread')} without workers, against ${time('theirs')} in one ` +
        `thread; the longest main-thread task is ${formatTime(await longestSliceMs(scene, file))}.`,
    );
  }
  scene.getEngine().dispose();
  const hotfootMs = geometricMean(levels.map((rounds) => medianOf(rounds, 'ours')));
  const peerMs = geometricMean(levels.map((rounds) => medianOf(rounds, 'theirs')));
  const ratioIn = (round: number): number => geometricMean(levels.map((each) => each[round].ours / each[round].theirs));
  const spread = spreadOf(Array.from({ length: ROUNDS }, (_, round) => ratioIn(round)));
  return { ratio: hotfootMs / peerMs, spread, hotfootMs, peerMs, peer: 'navcat', notes };
};

function medianOf(rounds: readonly Round[], side: keyof Round): number {
  return median(rounds.map((round) => round[side]));
}

/** They take turns, so that noise hits all alike, after one turn to warm up. */
async function compareOn(scene: Scene, file: LevelFile): Promise<Round[]> {
  const triangles = trianglesOf(file);
  const rounds: Round[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const { ms: ours, navigation } = await timedBake(scene, file);
    checkAnswer(countsOf(navigation).links > 0, `no moves in ${file.name}`);
    navigation.dispose();
    const theirs = timeMs(() =>
      checkAnswer(bakeWithNavcat(triangles, navigation.profile) > 0, `navcat found no ground in ${file.name}`),
    );
    rounds.push({ ours, theirs, inOneThread: await bakeMs(scene, file, { worker: false }) });
  }
  return rounds.slice(1);
}

/** The longest wait of a 1 ms timer. What comes before the first report of progress is not sliced, and is left out. */
async function longestSliceMs(scene: Scene, file: LevelFile): Promise<number> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  const { navigation } = await timedBake(scene, file, { onProgress: () => delays.enable() });
  delays.disable();
  navigation.dispose();
  return delays.max / NANOSECONDS_A_MS;
}
