import type { LevelSource } from './level-file.ts';

/** The last step of a path written on any system. */
export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

/**
 * Reads a file that a level names. Exporters write backslashes, and folders of the author's own machine, so a file
 * that is not at its path is looked for beside the level. Nothing is ever fetched from a web address.
 */
export async function findSideFile(source: LevelSource, written: string): Promise<Uint8Array | undefined> {
  const path = written.replaceAll('\\', '/');
  const isRelative = !/^([a-z][a-z\d+.-]*:|\/)/i.test(path);
  const found = isRelative ? await source.readSideFile(path) : undefined;
  return found ?? (path === baseName(path) ? undefined : source.readSideFile(baseName(path)));
}
