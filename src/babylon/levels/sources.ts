// Where a browser's level files come from.
import { formatOfName, LEVEL_EXTENSIONS } from './formats.ts';
import { LevelError, type LevelSource } from './level-file.ts';
import { checkFileSize } from './limits.ts';
import { baseName, foldedName } from './side-files.ts';
import { messageOf, quote } from './text.ts';

/** Downloads a level. The files that it names are fetched from beside it. */
export async function sourceFromUrl(
  url: string | URL,
  { signal }: { signal?: AbortSignal } = {},
): Promise<LevelSource> {
  const address = new URL(url, globalThis.document?.baseURI ?? globalThis.location?.href);
  const name = decodeURIComponent(baseName(address.pathname));
  const response = await fetch(address, { signal });
  if (!response.ok) throw new LevelError(`${name} could not be downloaded (status ${response.status}).`);

  async function readSideFile(path: string): Promise<Uint8Array | undefined> {
    const side = await fetch(new URL(path.split('/').map(encodeURIComponent).join('/'), address), { signal });
    // Development servers answer for a missing file with their front page.
    if (!side.ok || side.headers.get('content-type')?.startsWith('text/html')) return undefined;
    return new Uint8Array(await side.arrayBuffer());
  }

  return { name, bytes: new Uint8Array(await response.arrayBuffer()), readSideFile };
}

/** The first of the paths that names a level file. Throws a `LevelError` if none does. */
export function levelPathAmong(paths: Iterable<string>): string {
  const all = [...paths];
  const path = all.find(formatOfName);
  if (path !== undefined) return path;
  const subject = all.length === 1 ? `${quote(baseName(all[0]))} is not` : 'None of those is';
  throw new LevelError(`${subject} a level file: its name should end in ${LEVEL_EXTENSIONS.join(', ')}.`);
}

/** The level among files that were chosen or dropped together. They are keyed by their paths. */
export async function sourceFromFiles(files: ReadonlyMap<string, Blob>): Promise<LevelSource> {
  const levelPath = levelPathAmong(files.keys());
  const name = baseName(levelPath);
  const folder = levelPath.slice(0, -name.length);

  async function read(path: string): Promise<Uint8Array> {
    try {
      const file = files.get(path) ?? new Blob();
      checkFileSize(file.size);
      return new Uint8Array(await file.arrayBuffer());
    } catch (error) {
      const cause = error instanceof LevelError ? messageOf(error) : 'the file has changed or moved. Open it again';
      throw new LevelError(`${baseName(path)}: ${cause}.`);
    }
  }

  async function readSideFile(side: string): Promise<Uint8Array | undefined> {
    const path = [...files.keys()].find((candidate) => foldedName(candidate) === foldedName(folder + side));
    return path === undefined ? undefined : read(path);
  }

  return { name, bytes: await read(levelPath), readSideFile };
}
