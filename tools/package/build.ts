// Builds the library into dist/lib and the command into dist/cli. Rollup, under Vite, writes plain ES modules that
// users' bundlers can split and tree-shake; webpack's own module loader would hide them.
import { copyFile } from 'node:fs/promises';
import { normalize } from 'node:path';
import { build, type InlineConfig, type Plugin, type Rollup } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import { findEntries, fromRoot } from './entries.ts';
import { bundleBakeScript } from './worker-scripts.ts';

/** Source files that find another file by its address, and what stands in for each in the library. */
const STAND_INS = new Map([
  [fromRoot('src/core/worker/start-worker.ts'), fromRoot('tools/package/start-inline-worker.js')],
  [fromRoot('src/havok/bake-worker/script.ts'), fromRoot('tools/package/inline-bake-script.js')],
  [fromRoot('src/babylon/levels/gltf/draco.ts'), fromRoot('tools/package/inline-draco.js')],
]);

const COMMON: InlineConfig = { configFile: false, root: fromRoot(''), publicDir: false, logLevel: 'warn' };
const MODULES = { target: 'es2022', minify: false, license: { fileName: 'LICENSES.md' } };

/** The route worker as one script, which the library carries as a string. */
async function buildWorker(): Promise<string> {
  const lib = { entry: fromRoot('src/core/worker/worker.ts'), formats: ['iife' as const], name: 'worker' };
  const [{ output }] = (await build({
    ...COMMON,
    build: { lib, target: 'es2022', write: false },
  })) as Rollup.RollupOutput[];
  return output[0].code;
}

/** `scripts` are the workers, by the names under which the stand-ins import them. */
function selfContained(scripts: Map<string, string>): Plugin {
  return {
    name: 'self-contained',
    enforce: 'pre',
    async resolveId(source, importer): Promise<string | undefined> {
      if (scripts.has(source)) return source;
      if (!source.startsWith('.')) return undefined;
      const resolved = await this.resolve(source, importer);
      return STAND_INS.get(normalize(resolved?.id ?? ''));
    },
    load: (id) => (scripts.has(id) ? `export default ${JSON.stringify(scripts.get(id))};` : undefined),
    // In Node, the Draco decoder would look for its WASM on disk.
    transform: (code, id) => (id.endsWith('draco_decoder_gltf_nodejs.js') ? withoutFileSystem(code) : undefined),
  };
}

function withoutFileSystem(code: string): string {
  return code.replaceAll('require("node:fs")', '{}').replaceAll(/__dirname|__filename/g, '""');
}

/** Babylon is the user's own copy. The file readers are built in, in files that load only when a level needs them. */
async function buildLibrary(): Promise<void> {
  const entries = Object.entries(findEntries()).map(([name, file]) => [name, fromRoot(`src/${file}`)]);
  for (const [name] of entries) {
    if (name !== 'index' && !(`./${name}` in manifest.exports))
      throw new Error(`package.json does not export ./${name}.`);
  }
  const scripts = new Map([
    ['hotfoot:worker-script', await buildWorker()],
    ['hotfoot:bake-script', await bundleBakeScript()],
  ]);
  await build({
    ...COMMON,
    plugins: [selfContained(scripts)],
    resolve: {
      alias: [
        { find: /^hotfoot$/, replacement: fromRoot('src/index.ts') },
        { find: /^hotfoot\/(\w+)$/, replacement: fromRoot('src/babylon/$1/index.ts') },
      ],
    },
    build: {
      ...MODULES,
      outDir: 'dist/lib',
      lib: { entry: Object.fromEntries(entries), formats: ['es'] },
      rollupOptions: {
        external: /^(@babylonjs\/|node:)/,
        output: { chunkFileNames: 'chunks/[name].js', hoistTransitiveImports: false, minifyInternalExports: false },
      },
    },
  });
}

/** It imports the library by the package's own name, so it runs the very files that users get. */
async function buildCommand(): Promise<void> {
  await build({
    ...COMMON,
    build: {
      ...MODULES,
      outDir: 'dist/cli',
      lib: { entry: { hotfoot: fromRoot('src/cli/main.ts') }, formats: ['es'] },
      rollupOptions: {
        external: /^(hotfoot|@babylonjs\/|node:)/,
        output: { chunkFileNames: '[name].js', banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : '') },
      },
    },
  });
}

await buildLibrary();
// Draco's package names its licence, but lacks the text.
await copyFile(fromRoot('tools/package/Apache-2.0.txt'), fromRoot('dist/lib/Apache-2.0.txt'));
await buildCommand();
