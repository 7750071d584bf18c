import { parseArgs } from 'node:util';
import { DIFFICULTIES } from '../../src/game/difficulty.ts';
import { findLevel, LEVELS, type LevelEntry } from '../../src/game/levels/registry.ts';
import type { SoakOptions } from './run-soak.ts';

export const USAGE = `Usage: npm run -s soak -- LEVEL [--minutes 10] [--seed 1] [--difficulty ${DIFFICULTIES.join('|')}] [--still]`;

/** The random numbers take 32 bits of a seed, so a larger one would repeat a smaller one's run. */
const LARGEST_SEED = 2 ** 32 - 1;

/** Reads the soak's command line, or gives `help`. Throws an error that says what is wrong with it. */
export function readArguments(args: string[]): 'help' | { level: LevelEntry; options: SoakOptions } {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      minutes: { type: 'string', default: '10' },
      seed: { type: 'string', default: '1' },
      difficulty: { type: 'string', default: 'normal' },
      still: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  if (values.help) return 'help';

  const ids = LEVELS.map(({ id }) => id).join(', ');
  if (positionals.length !== 1) throw new Error(`Name one level: ${ids}.`);
  const level = findLevel(positionals[0]);
  if (!level) throw new Error(`There is no level "${positionals[0]}". The levels are ${ids}.`);

  const minutes = Number(values.minutes);
  if (!Number.isFinite(minutes) || minutes <= 0) {
    throw new Error(`--minutes must be a number above 0, not "${values.minutes}".`);
  }
  const seed = Number(values.seed);
  if (!/^\d+$/.test(values.seed) || seed > LARGEST_SEED) {
    throw new Error(`--seed must be a whole number from 0 to ${LARGEST_SEED}, not "${values.seed}".`);
  }
  const difficulty = DIFFICULTIES.find((name) => name === values.difficulty);
  if (!difficulty) {
    throw new Error(`--difficulty must be one of ${DIFFICULTIES.join(', ')}, not "${values.difficulty}".`);
  }
  return { level, options: { minutes, seed, difficulty, still: values.still } };
}
