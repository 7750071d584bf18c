import { createHeadlessScene } from 'hotfoot/node';
import { createInput } from '../src/game/input.ts';
import { createRooftops } from '../src/game/levels/rooftops/rooftops.ts';
import { checkAnswer, formatTime, median, percentile, timeMs } from './measure.ts';
import type { Benchmark } from './row.ts';

const TOGGLES = 200;
/** Long enough for every chaser to plan anew. */
const TICKS_BETWEEN = 15;

export const measure: Benchmark = async () => {
  const scene = await createHeadlessScene();
  const game = await createRooftops({ scene, seed: 1, difficulty: 'normal', mode: 'play', worker: false });
  const { navigation, doors, player, exit } = game;
  const [door] = doors;
  const input = createInput();
  const toggles: number[] = [];
  const answers: number[] = [];
  for (let toggle = 0; toggle < TOGGLES; toggle++) {
    toggles.push(timeMs(() => door.toggle()));
    answers.push(timeMs(() => checkAnswer(navigation.canReach(player.body.position, exit.position), 'no way out')));
    for (let tick = 0; tick < TICKS_BETWEEN; tick++) game.tick(input);
    if (game.outcome !== 'playing') game.restart();
  }
  const note =
    `with ${navigation.agents.length} agents of ${navigation.types.length} types; 99th percentile ` +
    `${formatTime(percentile(toggles, 0.99))}; the first canReach after it ${formatTime(median(answers))}.`;
  scene.getEngine().dispose();
  return { ratio: median(toggles), hotfootMs: median(toggles), notes: [note] };
};
