import { TICK, vec3 } from 'hotfoot/math';
import { bakeArena } from '../../src/game/chase/arena.ts';
import { createChase } from '../../src/game/chase/create-chase.ts';
import { createInput } from '../../src/game/input.ts';
import { addLayoutColliders } from '../../src/game/layout/colliders.ts';
import { ground } from '../../src/game/layout/pieces.ts';
import { building } from '../../src/game/level.ts';
import { sceneForFile } from './scene.ts';

/** A level's context on a fresh headless scene, which lasts until the end of the test file. */
export async function createContext(choices = {}) {
  const scene = await sceneForFile();
  return { scene, worker: false, seed: 1, difficulty: 'normal', mode: 'play', ...choices };
}

export const startGame = async (createLevel, choices) => createLevel(await createContext(choices));

/** A chase on an open floor of 60 × 30 m, with no walls round it. */
export function yard({ pieces = [], chasers = 1, ...spots } = {}) {
  const layout = {
    playerSpawn: vec3(),
    playerHeading: 0,
    chaserSpawns: [vec3(-25, 0, 0)],
    relics: [vec3(10, 0, 0)],
    exit: vec3(20, 0, 0),
    hints: [],
    ...spots,
  };
  return (context) =>
    building(async (disposables) => {
      disposables.keep(addLayoutColliders(context.scene, [ground([-30, 30], [-15, 15]), ...pieces]));
      const arena = await bakeArena(context, disposables, { min: vec3(-30, -1, -15), max: vec3(30, 8, 15) });
      return createChase(context, arena, layout, chasers);
    });
}

/** Ticks with a steady input until the time is up or `until` holds, and gives the kinds of event on the way. */
export function play(game, seconds, { until = () => game.outcome !== 'playing', ...held } = {}) {
  const input = { ...createInput(), ...held };
  const kinds = [];
  for (let tick = 0; tick < seconds / TICK && !until(); tick++) {
    game.tick(input);
    kinds.push(...game.events.map(({ kind }) => kind));
  }
  return kinds;
}
