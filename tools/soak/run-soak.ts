import { TICK } from 'hotfoot/math';
import { createHeadlessScene } from '../../src/babylon/headless.ts';
import { finish } from '../../src/core/task.ts';
import { LocalChannel } from '../../src/core/worker/local-channel.ts';
import { NavService } from '../../src/core/worker/nav-service.ts';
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

/** About what a busy worker takes to answer. */
const WORKER_DELAY_TICKS = 3;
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
    game.restart();
  }
  return { totals: tally.totals, rounds };
}

/** Builds a level with no screen, and plays it. */
export async function runSoak(
  createLevel: LevelFactory,
  { minutes, seed, difficulty, still }: SoakOptions,
  onFault: (description: string) => void,
): Promise<SoakResult> {
  const scene = await createHeadlessScene();
  const service = new NavService(new LocalChannel(WORKER_DELAY_TICKS));
  try {
    const game = finish(createLevel({ scene, service, seed, difficulty, mode: still ? 'play' : 'watch' }));
    const result = playRounds(game, minutes, onFault);
    game.dispose();
    return result;
  } finally {
    service.dispose();
    scene.getEngine().dispose();
  }
}
