import manifest from '../../package.json' with { type: 'json' };
import { parseArguments, UsageError } from './command.ts';
import { COMMANDS } from './commands.ts';
import { helpFor, overview } from './help.ts';
import { complain, flush, print } from './output.ts';
import { closestName, messageOf } from './text.ts';

const EXIT_FAILURE = 1;
const EXIT_USAGE = 2;

async function main(words: string[]): Promise<number> {
  const isNamed = Object.hasOwn(COMMANDS, words[0]);
  const name = isNamed ? words[0] : 'serve';
  const wantsHelp = words[0] === 'help' || words.includes('--help') || words.includes('-h');
  if (words.includes('--version') || words.includes('-v')) {
    print(manifest.version);
    return 0;
  }
  if (wantsHelp && !isNamed) {
    print(overview());
    return 0;
  }
  const meant = !isNamed && /^[a-z]+$/i.test(words[0] ?? '') && closestName(words[0], Object.keys(COMMANDS));
  if (meant) throw new UsageError(`There is no command "${words[0]}". Did you mean "${meant}"?`);

  const { command } = await COMMANDS[name].load();
  if (wantsHelp) {
    print(helpFor(name, command.options));
    return 0;
  }
  const { file, values } = parseArguments(words.slice(isNamed ? 1 : 0), command.options);
  return (await command.run(file, values)) ?? 0;
}

function report(error: unknown): number {
  const isUsage = error instanceof UsageError;
  complain(`${messageOf(error)}${isUsage ? ' (See --help.)' : ''}`);
  return isUsage ? EXIT_USAGE : EXIT_FAILURE;
}

// A reader such as `head` closes the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : report(error)));
process.on('uncaughtException', (error) => process.exit(report(error)));

const exitCode = await main(process.argv.slice(2)).catch(report);
await flush();
process.exit(exitCode);
