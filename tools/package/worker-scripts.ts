import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { fromRoot } from './entries.ts';

/** A worker as one script, which the library carries as a string. */
export async function bundleWorker(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fromRoot(entry)],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
    // Havok would look for its WebAssembly there, but is given it.
    define: { 'import.meta.url': '""' },
    write: false,
  });
  return outputFiles[0].text;
}

/** It holds Havok's JavaScript, and so its licence, but not its WebAssembly. */
export async function bundleBakeScript(): Promise<string> {
  const licence = await readFile(fromRoot('node_modules/@babylonjs/havok/LICENSE'), 'utf8');
  return `/*! Includes @babylonjs/havok.\n${licence}*/\n${await bundleWorker('src/havok/bake-worker/worker.ts')}`;
}
