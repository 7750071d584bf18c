import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { fromRoot } from './entries.ts';

/** The bake worker as one script, with Havok's JavaScript and its licence, but not its WebAssembly. */
export async function bundleBakeScript(): Promise<string> {
  const licence = await readFile(fromRoot('node_modules/@babylonjs/havok/LICENSE'), 'utf8');
  const { outputFiles } = await build({
    entryPoints: [fromRoot('src/havok/bake-worker/worker.ts')],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
    // Havok would look for its WebAssembly there, but is given it.
    define: { 'import.meta.url': '""' },
    banner: { js: `/*! Includes @babylonjs/havok.\n${licence}*/` },
    write: false,
  });
  return outputFiles[0].text;
}
