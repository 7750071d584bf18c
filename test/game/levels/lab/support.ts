import { createHeadlessScene } from '../../../../src/babylon/headless.ts';
import { createLab } from '../../../../src/game/levels/lab/lab-game.ts';
import { LocalChannel } from '../../../../src/nav/service/local-channel.ts';
import { NavService } from '../../../../src/nav/service/nav-service.ts';
import { finish } from '../../../../src/nav/task.ts';
import { TICKS_PER_SECOND } from '../../../../src/nav/time.ts';

const scenes = [];

afterEach(() => {
  for (const scene of scenes.splice(0)) scene.getEngine().dispose();
});

export async function openLab(mode = 'play') {
  const scene = await createHeadlessScene();
  scenes.push(scene);
  const service = new NavService(new LocalChannel());
  return { scene, lab: finish(createLab({ scene, service, seed: 1, difficulty: 'normal', mode })) };
}

export function tickUntil(lab, isDone, seconds = 30) {
  for (let tick = 0; !isDone(); tick++) {
    if (tick > seconds * TICKS_PER_SECOND) throw new Error(`Still false after ${seconds} s: ${isDone}`);
    lab.tick();
  }
}

/** The moves of the selected seeker's route, without the runs. */
export const movesOf = (lab) => lab.player.trial.route.steps.map(({ move }) => move).filter((move) => move !== 'run');
