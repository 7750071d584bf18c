import type { Options } from './command.ts';
import { COMMANDS } from './commands.ts';

export function overview(): string {
  const rows = Object.entries(COMMANDS).map(([name, { usage, summary }]) => [
    `hotfoot ${name === 'serve' ? '[serve]' : name} ${usage}`,
    summary,
  ]);
  return [
    'Hotfoot: a parkour chase game, and the navigation under it.',
    '',
    'Usage:',
    ...columns([
      ...rows,
      ['hotfoot COMMAND --help', "List a command's options"],
      ['hotfoot --version', 'Print the version'],
    ]),
    '',
    // Written out, so that the help does not wait for Babylon to load.
    'LEVEL is a file that ends in .glb, .gltf, .obj, .vox.',
  ].join('\n');
}

export function helpFor(name: string, options: Options): string {
  const { usage, summary } = COMMANDS[name];
  const rows = Object.entries(options).map(([option, { value = '', help }]) => [`--${option} ${value}`, help]);
  return [`Usage: hotfoot ${name} ${usage} [options]`, '', `${summary}.`, '', 'Options:', ...columns(rows)].join('\n');
}

function columns(rows: string[][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}
