import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export function fromRoot(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Each entry's name in dist/lib, and its file in src. `index` is `hotfoot` itself. */
export function findEntries(): Record<string, string> {
  const folders = readdirSync(fromRoot('src/babylon')).filter((name) =>
    existsSync(fromRoot(`src/babylon/${name}/index.ts`)),
  );
  return { index: 'index.ts', ...Object.fromEntries(folders.map((name) => [name, `babylon/${name}/index.ts`])) };
}
