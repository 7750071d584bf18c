import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { NavigationPlayer } from 'hotfoot';
import { Character } from 'hotfoot/characters';
import { createHeadlessScene } from 'hotfoot/node';
import { createGym, EXERCISES, type Gym, perform, pointIn } from '../tools/characters/gym.ts';
import { addModel, modelsAt } from '../tools/characters/load-models.ts';
import { formatTime, median, timeAsyncMs, timeMs } from './measure.ts';
import type { Benchmark } from './row.ts';

const OUR_RUNNER = fileURLToPath(new URL('../assets/models/player.glb', import.meta.url));
const ROUNDS = 7;

export const measure: Benchmark = async (dataFolder) => {
  const folder = dataFolder && join(dataFolder, 'characters');
  const files = [OUR_RUNNER, ...(folder && existsSync(folder) ? await modelsAt(folder) : [])];
  const gym = await createGym(await createHeadlessScene());
  const results: Array<{ ms: number; note: string }> = [];
  for (const file of files) {
    const container = await addModel(gym.scene, await readFile(file));
    const [model] = container.meshes;
    const [skeleton] = container.skeletons;
    const player = gym.navigation.addPlayer(new TransformNode('player', gym.scene));
    const attachMs = await timeAsyncMs(async () => {
      (await Character.attach(player, model)).lookTarget = pointIn('stairs', 30);
    });
    const rounds = Array.from({ length: ROUNDS + 1 }, () => frameMs(gym, player, () => skeleton.prepare(true)));
    const ms = median(rounds.slice(1));
    const figures = `${formatTime(ms)} a frame, and ${formatTime(attachMs)} to attach`;
    results.push({ ms, note: `${basename(file)}, with ${skeleton.bones.length} bones: ${figures}.` });
    player.node.dispose();
    container.dispose();
  }
  gym.scene.getEngine().dispose();
  const slowest = Math.max(...results.map(({ ms }) => ms));
  return { ratio: slowest, hotfootMs: slowest, notes: results.map(({ note }) => note) };
};

/** The mean over every gait and move, with the player's own tick and Babylon's bone matrices counted in. */
function frameMs(gym: Gym, player: NavigationPlayer, skin: () => void): number {
  let [frames, ms] = [0, 0];
  for (const exercise of Object.values(EXERCISES)) {
    const ticks = perform(gym, player, exercise);
    // The first step stands the player at the start.
    ticks.next();
    ms += timeMs(() => {
      for (const _ of ticks) {
        skin();
        frames++;
      }
    });
  }
  return ms / frames;
}
