import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { LevelError, type LevelSource } from '../levels/level-file.ts';
import { checkFileSize } from '../levels/limits.ts';
import { foldedName } from '../levels/side-files.ts';
import { messageOf } from '../levels/text.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
};

/** A level on disk. The files that it names are found whatever the case of their names. */
export async function sourceFromDisk(path: string): Promise<LevelSource> {
  if (typeof path !== 'string') throw new TypeError(`path must be a string, not ${path}.`);
  return {
    name: basename(path),
    bytes: await readBytes(path),
    readSideFile: (side) =>
      findInAnyCase(dirname(path), side)
        .then(readBytes)
        .catch(() => undefined),
  };
}

async function readBytes(path: string): Promise<Uint8Array> {
  try {
    checkFileSize((await stat(path)).size);
    return await readFile(path);
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new LevelError(`${path}: ${cause}.`, { cause: error });
  }
}

async function findInAnyCase(folder: string, path: string): Promise<string> {
  let found = folder;
  for (const step of path.split('/')) {
    const names = await readdir(found);
    const name = names.includes(step) ? step : names.find((other) => foldedName(other) === foldedName(step));
    found = join(found, name ?? step);
  }
  return found;
}
