import { type ImportOptions, sourceFromFiles } from 'hotfoot/levels';
import { downloaded } from '../../app/failure.ts';
import type { LoadedLevel } from '../playable.ts';

/** The files that came together, by path: a level, and perhaps its buffers, materials and textures. */
export type Bundle = ReadonlyMap<string, Blob>;

export async function loadBundle(bundle: Bundle, options: ImportOptions): Promise<LoadedLevel> {
  const { loadFileLevel } = await downloaded(import('./file-view.ts'));
  return loadFileLevel(await sourceFromFiles(bundle), options);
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
