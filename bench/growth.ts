import type { Scene } from '@babylonjs/core/scene.js';
import type { Navigation } from 'hotfoot';
import type { LevelFile } from 'hotfoot/levels';
import { vec3 } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import { generateTown, TOWN } from './levels/town.ts';
import {
  checkAnswer,
  formatBytes,
  formatNumber,
  formatTime,
  liveBytes,
  median,
  spreadOf,
  timeAsyncMs,
} from './measure.ts';
import type { Benchmark } from './row.ts';
import { bakeMs, countsOf, timedBake } from './timed-bake.ts';

const ROUNDS = 5;
/** Few enough for no table of gates to be built. */
const ROUTES = 7;
const LARGE_SIDE = TOWN.side * Math.sqrt(10);
/** The streets along the town's edges have no house on them. */
const STREET = 1.5;

type Size = Record<'bytes' | 'places' | 'links' | 'routeMs', number>;

export const measure: Benchmark = async () => {
  const scene = await createHeadlessScene();
  const smallTown = await generateTown(TOWN);
  const largeTown = await generateTown({ ...TOWN, side: LARGE_SIDE });
  // These two bakes also warm everything up.
  const large = await sizeOf(scene, largeTown, LARGE_SIDE);
  const small = await sizeOf(scene, smallTown, TOWN.side);
  const [smallMs, largeMs]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    smallMs.push(await bakeMs(scene, smallTown));
    largeMs.push(await bakeMs(scene, largeTown));
  }
  scene.getEngine().dispose();
  const growth = (figure: keyof Size): string => formatNumber(large[figure] / small[figure]);
  return {
    ratio: median(largeMs) / median(smallMs),
    spread: spreadOf(largeMs.map((ms, round) => ms / smallMs[round])),
    hotfootMs: median(largeMs),
    peerMs: median(smallMs),
    peer: 'a tenth of the area',
    notes: [
      `The larger town has ${growth('places')} times the places and ${growth('links')} times the links, ` +
        `and keeps ${growth('bytes')} times the memory: ${formatBytes(large.bytes)}.`,
      `A route from corner to corner takes ${growth('routeMs')} times as long: ${formatTime(large.routeMs)}.`,
    ],
  };
};

async function sizeOf(scene: Scene, file: LevelFile, side: number): Promise<Size> {
  const before = await liveBytes();
  const { navigation } = await timedBake(scene, file);
  const bytes = (await liveBytes()) - before;
  const size = { bytes, routeMs: await routeAcrossMs(navigation, side), ...countsOf(navigation) };
  navigation.dispose();
  return size;
}

async function routeAcrossMs(navigation: Navigation, side: number): Promise<number> {
  const times: number[] = [];
  for (let index = 0; index < ROUTES; index++) {
    const [from, to] = [vec3(STREET + index, 0, STREET), vec3(side - STREET - index, 0, side - STREET)];
    const route = async (): Promise<void> =>
      checkAnswer((await navigation.findPath(from, to)).status === 'found', 'no route across the town');
    times.push(await timeAsyncMs(route));
  }
  return median(times);
}
