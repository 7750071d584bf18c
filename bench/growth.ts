import type { Scene } from '@babylonjs/core/scene.js';
import type { LevelFile } from 'hotfoot/levels';
import { createHeadlessScene } from 'hotfoot/node';
import { generateTown, TOWN } from './levels/town.ts';
import { formatBytes, formatNumber, liveBytes, median, spreadOf } from './measure.ts';
import type { Benchmark } from './row.ts';
import { bakeMs, countsOf, timedBake } from './timed-bake.ts';

const ROUNDS = 5;

export const measure: Benchmark = async () => {
  const scene = await createHeadlessScene();
  const smallTown = await generateTown(TOWN);
  const largeTown = await generateTown({ ...TOWN, side: TOWN.side * Math.sqrt(10) });
  // These two bakes also warm everything up.
  const large = await sizeOf(scene, largeTown);
  const small = await sizeOf(scene, smallTown);
  const [smallMs, largeMs]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    smallMs.push(await bakeMs(scene, smallTown));
    largeMs.push(await bakeMs(scene, largeTown));
  }
  scene.getEngine().dispose();
  const growth = (figure: keyof typeof small): string => formatNumber(large[figure] / small[figure]);
  return {
    ratio: median(largeMs) / median(smallMs),
    spread: spreadOf(largeMs.map((ms, round) => ms / smallMs[round])),
    hotfootMs: median(largeMs),
    peerMs: median(smallMs),
    peer: 'a tenth of the area',
    notes: [
      `The larger town has ${growth('places')} times the places and ${growth('links')} times the links, ` +
        `and keeps ${growth('bytes')} times the memory: ${formatBytes(large.bytes)}.`,
    ],
  };
};

async function sizeOf(scene: Scene, file: LevelFile): Promise<Record<'bytes' | 'places' | 'links', number>> {
  const before = await liveBytes();
  const { navigation } = await timedBake(scene, file);
  const size = { bytes: (await liveBytes()) - before, ...countsOf(navigation) };
  navigation.dispose();
  return size;
}
