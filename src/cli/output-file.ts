import { readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf } from './text.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

/** What a file that is to be written holds now. Throws if no file can be there, before any long work is wasted. */
export async function readIfThere(path: string): Promise<Buffer | undefined> {
  try {
    await stat(`${dirname(path)}/`);
    const found = await stat(path).catch(() => undefined);
    if (found && !found.isFile()) throw new Error(found.isDirectory() ? 'this is a folder' : 'this is no plain file');
    return found && (await readFile(path));
  } catch (error) {
    throw explained(path, error);
  }
}

/** Leaves either the old file or the whole new one, whatever goes wrong. */
export async function writeWhole(path: string, content: Uint8Array | string): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    await writeFile(draft, content);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw explained(path, error);
  }
}

function explained(path: string, error: unknown): Error {
  return new Error(`${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}.`);
}
