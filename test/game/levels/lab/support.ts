import { TICKS_PER_SECOND } from 'hotfoot/math';
import { createLab } from '../../../../src/game/levels/lab/lab-game.ts';
import { sceneForTest } from '../../../support/scene.ts';

export async function openLab(mode = 'play') {
  const scene = await sceneForTest();
  const lab = await createLab({ scene, worker: false, seed: 1, difficulty: 'normal', mode });
  return { scene, lab };
}

export function tickUntil(lab, isDone, seconds = 30) {
  for (let tick = 0; !isDone(); tick++) {
    if (tick > seconds * TICKS_PER_SECOND) throw new Error(`Still false after ${seconds} s: ${isDone}`);
    lab.tick();
  }
}

/** The moves of the selected seeker's route, without the runs. */
export const movesOf = (lab) =>
  lab.player.trial.result.path.steps.map(({ move }) => move).filter((move) => move !== 'run');
