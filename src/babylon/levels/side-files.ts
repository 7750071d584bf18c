import type { LevelSource } from './level-file.ts';

/** Outside its own folder, a level may name only files such as these. */
const LEVEL_ASSET = /\.(bin|mtl|png|jpe?g|webp|avif|bmp|gif)$/i;

/** The last step of a path written on any system. */
export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

/** Levels made on Windows or macOS name their files in any case, and with accents encoded either way. */
export function foldedName(name: string): string {
  return name.normalize().toLowerCase();
}

/**
 * Reads a file that a level names. Exporters write backslashes, and folders of the author's own machine, so a file
 * that is not at its path is looked for beside the level. Nothing is ever fetched from a web address.
 */
export async function findSideFile(source: LevelSource, written: string): Promise<Uint8Array | undefined> {
  const path = written.replaceAll('\\', '/');
  const isRelative = !/^([a-z][a-z\d+.-]*:|\/)/i.test(path);
  const mayRead = isRelative && (!path.split('/').includes('..') || LEVEL_ASSET.test(path));
  const found = mayRead ? await source.readSideFile(path) : undefined;
  return found ?? (path === baseName(path) ? undefined : source.readSideFile(baseName(path)));
}
