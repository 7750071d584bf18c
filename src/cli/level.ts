import { type ImportOptions, type LevelFile, readLevel } from 'hotfoot/levels';
import { sourceFromDisk } from 'hotfoot/node';
import { PROFILES, type Profile } from '../core/motor/profile.ts';
import { numberOption, type Options, requireFile, UsageError, type Values } from './command.ts';
import { complain } from './output.ts';

export const LEVEL_OPTIONS = {
  scale: { value: 'N', help: "metres to one of the file's units: 0.01 for centimetres" },
  up: { value: 'AXIS', help: "the file's up axis, y or z (default: z for .vox, else y)" },
} as const satisfies Options;

export const AGENT_OPTIONS = {
  agent: { value: 'NAME', help: `the body: ${Object.keys(PROFILES).join(' or ')} (default: runner)` },
} as const satisfies Options;

export function profileOf({ agent = 'runner' }: Values<typeof AGENT_OPTIONS>): Profile {
  if (Object.hasOwn(PROFILES, agent)) return PROFILES[agent as keyof typeof PROFILES];
  throw new UsageError(`--agent must be ${Object.keys(PROFILES).join(' or ')}, not "${agent}".`);
}

export function importOptionsOf(values: Values<typeof LEVEL_OPTIONS>): ImportOptions {
  const up = values.up?.toLowerCase();
  if (up !== undefined && up !== 'y' && up !== 'z') throw new UsageError(`--up must be y or z, not "${values.up}".`);
  return { up, scale: numberOption('scale', values.scale, 'a number above 0', (scale) => scale > 0) };
}

/** Reads the level that the command line names, and prints its warnings. */
export async function openLevel(file: string | undefined, values: Values<typeof LEVEL_OPTIONS>): Promise<LevelFile> {
  const options = importOptionsOf(values);
  const level = await readLevel(await sourceFromDisk(requireFile(file)), options);
  for (const warning of level.warnings) complain(`warning: ${warning}`);
  return level;
}
