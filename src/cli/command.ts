import { type ParseArgsConfig, parseArgs } from 'node:util';
import { closestName } from './text.ts';

export interface Option {
  /** What its value is called in the help, such as `FILE`. Without one the option is a switch. */
  value?: string;
  help: string;
}

export type Options = Record<string, Option>;

export type Values<Known extends Options> = {
  [Name in keyof Known]?: Known[Name] extends { value: string } ? string : boolean;
};

/** What each command's file exports as `command`. An error that it throws becomes one line and exit code 1. */
export interface Command<Known extends Options = Options> {
  options: Known;
  /** `file` is the command's one positional argument. Resolves with the exit code, or with nothing for 0. */
  run(file: string | undefined, values: Values<Known>): Promise<number | undefined> | Promise<void>;
}

/** A mistake on the command line, which exits with code 2. */
export class UsageError extends Error {}

export function defineCommand<const Known extends Options>(command: Command<Known>): Command<Known> {
  return command;
}

export function parseArguments(words: string[], options: Options): { file?: string; values: Values<Options> } {
  const config: ParseArgsConfig['options'] = {};
  for (const [name, { value }] of Object.entries(options)) config[name] = { type: value ? 'string' : 'boolean' };
  // Strict parsing would take the value in "--from -5,0,0" for an option.
  const { values, positionals, tokens } = parseArgs({ args: words, options: config, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === 'option') checkOption(token, options);
  }
  if (positionals.length > 1) throw new UsageError(`Unexpected "${positionals[1]}". Put a path with spaces in quotes.`);
  return { file: positionals[0], values: values as Values<Options> };
}

function checkOption(
  { name, rawName, value }: { name: string; rawName: string; value?: string },
  options: Options,
): void {
  if (!Object.hasOwn(options, name)) {
    const meant = name.length > 1 && closestName(name, Object.keys(options));
    throw new UsageError(`There is no option ${rawName}.${meant ? ` Did you mean --${meant}?` : ''}`);
  }
  const wanted = options[name].value;
  if (wanted && (!value || value.startsWith('--')))
    throw new UsageError(`${rawName} needs a value: ${rawName} ${wanted}`);
  if (!wanted && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
}

/** An option's value as a number that `isValid` accepts; `expected` says which those are. */
export function numberOption(
  name: string,
  text: string | undefined,
  expected: string,
  isValid: (value: number) => boolean,
): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(text);
  if (text.trim() !== '' && Number.isFinite(value) && isValid(value)) return value;
  throw new UsageError(`--${name} must be ${expected}, not "${text}".`);
}

/** An option's value as a whole number from 0. */
export function countOption(name: string, text: string | undefined): number | undefined {
  return numberOption(name, text, 'a whole number from 0', (count) => Number.isInteger(count) && count >= 0);
}

export function requireFile(file: string | undefined): string {
  if (file === undefined) throw new UsageError('Name a file to read.');
  return file;
}
