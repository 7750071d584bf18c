import { type ImportOptions, LevelError } from 'hotfoot/levels';

const CONTROLS: Record<keyof ImportOptions, string> = { scale: 'the Scale box', up: 'the Up list' };

/** What to tell the player. Advice about a level file names the controls that this page has for it. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const controls = error instanceof LevelError ? error.advice.map(({ option }) => CONTROLS[option]) : [];
  return controls.length > 0 ? `${error.message} Use ${controls.join(' and ')}, beside Open level.` : error.message;
}

/** Names the part of the game that failed, before the browser's own words for why. */
export async function explained<Result>(what: string, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (cause) {
    throw new Error(`${what}: ${messageOf(cause)}`, { cause });
  }
}

export function downloaded<Module>(loading: Promise<Module>): Promise<Module> {
  return explained('Part of the game could not be downloaded', loading);
}
