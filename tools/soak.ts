import { readArguments, USAGE } from './soak/arguments.ts';
import { runSoak } from './soak/run-soak.ts';
import { hasFaults } from './soak/tally.ts';

const EXIT_CODES = { clean: 0, faults: 1, misuse: 2 };

async function main(args: string[]): Promise<number> {
  let request: ReturnType<typeof readArguments>;
  try {
    request = readArguments(args);
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return EXIT_CODES.misuse;
  }
  if (request === 'help') {
    console.log(USAGE);
    return EXIT_CODES.clean;
  }

  const { level, options } = request;
  const { totals, rounds } = await runSoak(await level.load(), options, console.error);
  console.log(`${level.name} on ${options.difficulty}: ${rounds.won} rounds won, ${rounds.lost} lost`);
  console.log(JSON.stringify(totals));
  return hasFaults(totals) ? EXIT_CODES.faults : EXIT_CODES.clean;
}

process.exitCode = await main(process.argv.slice(2));
