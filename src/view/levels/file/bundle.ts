import { formatOfName, LEVEL_EXTENSIONS } from '../../../babylon/levels/formats.ts';
import { type ImportOptions, LevelError, type LevelSource } from '../../../babylon/levels/level-file.ts';
import { checkFileSize } from '../../../babylon/levels/limits.ts';
import { baseName, foldedName } from '../../../babylon/levels/side-files.ts';
import { messageOf, quote } from '../../../babylon/levels/text.ts';
import { downloaded } from '../../app/failure.ts';
import type { LoadedLevel } from '../playable.ts';

/** The files that came together, by path: a level, and perhaps its buffers, materials and textures. */
export type Bundle = ReadonlyMap<string, Blob>;

/** The path of the level among the files. The first one is taken if there are several. */
export function levelPathIn(bundle: Bundle): string {
  const paths = [...bundle.keys()];
  const path = paths.find(formatOfName);
  if (path !== undefined) return path;
  const subject = paths.length === 1 ? `${quote(baseName(paths[0]))} is not` : 'None of those is';
  throw new LevelError(`${subject} a level file: its name should end in ${LEVEL_EXTENSIONS.join(', ')}.`);
}

export async function loadBundle(bundle: Bundle, options: ImportOptions): Promise<LoadedLevel> {
  const { loadFileLevel } = await downloaded(import('./file-view.ts'));
  return loadFileLevel(await sourceOf(bundle), options);
}

async function sourceOf(bundle: Bundle): Promise<LevelSource> {
  const levelPath = levelPathIn(bundle);
  const name = baseName(levelPath);
  const folder = levelPath.slice(0, -name.length);

  async function read(path: string): Promise<Uint8Array> {
    try {
      const file = bundle.get(path) ?? new Blob();
      checkFileSize(file.size);
      return new Uint8Array(await file.arrayBuffer());
    } catch (error) {
      const cause = error instanceof LevelError ? messageOf(error) : 'the file has changed or moved. Open it again';
      throw new LevelError(`${baseName(path)}: ${cause}.`);
    }
  }

  async function readSideFile(side: string): Promise<Uint8Array | undefined> {
    const path = [...bundle.keys()].find((candidate) => foldedName(candidate) === foldedName(folder + side));
    return path === undefined ? undefined : read(path);
  }

  return { name, bytes: await read(levelPath), readSideFile };
}

/** What was dropped, with the contents of any folders. Call it while the drop event is being handled. */
export async function droppedBundle({ items, files }: DataTransfer): Promise<Bundle> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosenBundle(files);
  const bundle = new Map<string, Blob>();
  // The list grows as folders are read, so files nearer the top come first.
  for (const entry of entries) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory) entries.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
    else bundle.set(entry.fullPath, await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)));
  }
  return bundle;
}

export function chosenBundle(files: Iterable<File>): Bundle {
  return new Map(Array.from(files, (file) => [file.name, file]));
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}
