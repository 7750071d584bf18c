import { TICK } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import type { Difficulty } from '../../src/game/difficulty.ts';
import type { Game } from '../../src/game/game.ts';
import { createInput } from '../../src/game/input.ts';
import type { LevelFactory } from '../../src/game/level.ts';
import { Tally, type Totals } from './tally.ts';

export interface SoakOptions {
  minutes: number;
  seed: number;
  difficulty: Difficulty;
  /** The player stands still, and the game does not play the runner. */
  still: boolean;
}

export interface SoakResult {
  totals: Totals;
  rounds: { won: number; lost: number };
}

const SECONDS_PER_MINUTE = 60;

/** Plays a game round after round, for `minutes` of its own time. */
export function playRounds(game: Game, minutes: number, onFault: (description: string) => void): SoakResult {
  const rounds = { won: 0, lost: 0 };
  const input = createInput();
  const tally = new Tally(game, (description) => {
    onFault(`round ${rounds.won + rounds.lost + 1}, ${game.seconds.toFixed(1)} s, ${description}`);
  });
  const ticks = Math.round((minutes * SECONDS_PER_MINUTE) / TICK);
  for (let tick = 0; tick < ticks; tick++) {
    game.tick(input);
    tally.count();
    if (game.outcome === 'playing') continue;
    rounds[game.outcome]++;
    tally.forgetActors();
    game.restart();
  }
  tally.forgetActors();
  return { totals: tally.totals, rounds };
}

/** Builds a level with no screen, and plays it. */
export async function runSoak(
  createLevel: LevelFactory,
  { minutes, seed, difficulty, still }: SoakOptions,
  onFault: (description: string) => void,
): Promise<SoakResult> {
  const scene = await createHeadlessScene();
  try {
    const game = await createLevel({ scene, seed, difficulty, mode: still ? 'play' : 'watch', worker: false });
    const result = playRounds(game, minutes, onFault);
    game.dispose();
    return result;
  } finally {
    scene.getEngine().dispose();
  }
}
