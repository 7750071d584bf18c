import { messageOf } from '../../babylon/levels/text.ts';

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
