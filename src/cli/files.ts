import { readFile, stat } from 'node:fs/promises';
import { checkFileSize } from '../babylon/levels/limits.ts';
import { messageOf } from '../babylon/levels/text.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
};

/** An error about a file, in plain words. */
export function fileError(path: string, error: unknown): Error {
  return new Error(`${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}.`);
}

/** Reads a file that the user named. */
export async function readInput(path: string): Promise<Uint8Array> {
  try {
    checkFileSize((await stat(path)).size);
    return await readFile(path);
  } catch (error) {
    throw fileError(path, error);
  }
}
