// Installs the packed package in an empty folder, as a user would. It needs the npm registry, or npm's cache.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { launchChromium } from '../browser/support/chromium.ts';
import { serve } from '../browser/support/server.ts';
import { toDocument, toObj, writer } from '../support/level-files.ts';
import { clutter, floor } from '../support/shapes.ts';
import { playTutorial } from './play-tutorial.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const EXAMPLE = join(ROOT, 'docs/examples/chase.ts');
const TUTORIAL = join(ROOT, 'docs/examples/tutorial');
const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const STORY = expect.arrayContaining(['run', 'climb', 'Caught you!', 'Baked in workers', 'A level of 10 m', 'The end']);
const MINUTES = 60_000;

const app = realpathSync(mkdtempSync(join(tmpdir(), 'hotfoot app ')));
const hotfoot = join(app, 'node_modules/.bin/hotfoot');
const installed = join(app, 'node_modules/hotfoot');
const tool = (name) => join(ROOT, 'node_modules/.bin', name);
const env = { ...process.env, NODE_ENV: undefined };
const run = (program, words, cwd = app) => execFileSync(program, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

beforeAll(async () => {
  // HOTFOOT_PACKAGE tries another source, such as git+file:///path/to/hotfoot.
  const pack = () => join(app, run('npm', ['pack', '--silent', '--pack-destination', app], ROOT).trim());
  const source = process.env.HOTFOOT_PACKAGE ?? pack();
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  const peers = Object.keys(MANIFEST.peerDependencies).map((name) => `${name}@${MANIFEST.devDependencies[name]}`);
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source, ...peers]);

  cpSync(join(ROOT, 'test/package/app'), app, { recursive: true });
  cpSync(EXAMPLE, join(app, 'chase.ts'));
  cpSync(join(ROOT, 'docs/examples/dash.ts'), join(app, 'dash.ts'));
  cpSync(join(app, 'node_modules/@babylonjs/havok/lib/esm/HavokPhysics.wasm'), join(app, 'public/HavokPhysics.wasm'));
  cpSync(`${TUTORIAL}.ts`, join(app, 'tutorial/src/main.ts'));
  cpSync(`${TUTORIAL}.html`, join(app, 'tutorial/index.html'));
  cpSync(join(ROOT, 'docs/examples/load-level.ts'), join(app, 'load-level.ts'));
  const level = toDocument([
    { triangles: floor([-5, 5]) },
    { translation: [-4, 0, 0], extras: { hotfoot: 'chaser' } },
    { translation: [4, 0, 0], extras: { hotfoot: 'relic' } },
  ]);
  level.createExtension(KHRDracoMeshCompression).setRequired(true);
  writeFileSync(join(app, 'public/level.glb'), await (await writer()).writeBinary(level));
  const compilerOptions = { strict: true, module: 'NodeNext', target: 'ES2022', skipLibCheck: true, types: [] };
  writeFileSync(
    join(app, 'misuse.ts'),
    "import { Navigation } from 'hotfoot';\n// @ts-expect-error\nNavigation.bake(3);\n",
  );
  writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts', 'tutorial/src'] }));
  run(tool('tsc'), []);
}, 15 * MINUTES);

afterAll(() => rmSync(app, { recursive: true, force: true }));

/** Starts a server, and gives the address that it prints to `use`. */
async function whileServing(program, words, use) {
  const server = spawn(program, words, { cwd: app, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    let printed = '';
    for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
      printed += stripVTControlCharacters(String(text));
      if (/http:\S+\s/.test(printed)) break;
    }
    await use(/http:\S+/.exec(printed)[0]);
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

async function expectChaseAt(url) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const [said, workers] = [[], []];
    page.on('worker', (worker) => workers.push(worker));
    const ending = new Promise((resolve, reject) => {
      page.on('pageerror', reject);
      page.on('console', (message) => {
        said.push(message.text());
        if (message.type() === 'error') reject(new Error(message.text()));
        if (message.text() === 'The end') resolve();
      });
    });
    await Promise.all([page.goto(url), ending]);
    expect(said).toEqual(STORY);
    // The route worker, and one or more that bake.
    expect(workers.length).toBeGreaterThan(1);
  } finally {
    await browser.close();
  }
}

async function expectChaseIn(folder) {
  const server = await serve(join(app, folder));
  await expectChaseAt(server.url).finally(() => server.close());
}

test('the README and the manual show the example that is tested', () => {
  for (const page of ['README.md', 'docs/library.md']) {
    expect(readFileSync(join(ROOT, page), 'utf8')).toContain(readFileSync(EXAMPLE, 'utf8'));
  }
});

test('the example runs in Node', () => {
  expect(run('node', ['headless.js']).split('\n')).toEqual(STORY);
});

test("a user's own move runs in Node", () => {
  expect(run('node', ['own-move.js']).trim().split('\n')).toEqual(['run', 'dash', 'run', 'idle', 'arrived']);
});

test('a program for the first release runs, and loads a bake that was saved then', () => {
  expect(run('node', ['run-released.js'])).toContain('The end');
});

test("it installs nothing else, and imports only the user's own Babylon", () => {
  expect(readdirSync(join(app, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(
    expect.not.arrayContaining(['@gltf-transform', 'draco3dgltf', 'meshoptimizer']),
  );
  expect(readdirSync(installed)).not.toContain('node_modules');
  const files = readdirSync(join(installed, 'dist/lib'), { recursive: true }).filter((name) => name.endsWith('.js'));
  const text = files.map((name) => readFileSync(join(installed, 'dist/lib', name), 'utf8')).join('\n');
  const packages = Array.from(text.matchAll(/^import (?:.* from )?"(@[^/]+|[^.][^/:"]*)/gm), ([, name]) => name);
  expect(new Set(packages)).toEqual(new Set(['@babylonjs', 'node']));
  expect(readFileSync(join(installed, 'dist/lib/LICENSES.md'), 'utf8')).toMatch(
    /gltf-transform.*draco.*meshoptimizer/s,
  );
});

test('only those who import hotfoot/characters get its clips', () => {
  const reachedFrom = (file, texts = new Map()) => {
    if (texts.has(file)) return texts;
    texts.set(file, readFileSync(file, 'utf8'));
    const imports = texts.get(file).matchAll(/^(?:import|export) (?:[^;]* from )?["'](\.[^"']+)/gm);
    for (const [, path] of imports) reachedFrom(join(file, '..', path), texts);
    return texts;
  };
  const hasClips = (entry) =>
    [...reachedFrom(join(installed, MANIFEST.exports[entry].default)).values()].some((text) => /frameCount/.test(text));
  expect([hasClips('.'), hasClips('./characters')]).toEqual([false, true]);
});

test('every entry loads in Node, and its types hold in a strict project', () => {
  const entries = Object.keys(MANIFEST.exports).filter((path) => path !== './package.json');
  const lines = entries.map((path, index) => `export * as entry${index} from '${path.replace('.', 'hotfoot')}';`);
  for (const name of ['entries.mts', 'entries.js']) writeFileSync(join(app, name), lines.join('\n'));
  run('node', ['entries.js']);

  const strictest = ['--strict', '--exactOptionalPropertyTypes', '--noUncheckedIndexedAccess', '--module', 'NodeNext'];
  const words = ['--ignoreConfig', '--noEmit', ...strictest, 'entries.mts'];
  const { stdout } = spawnSync(tool('tsc'), words, { cwd: app, encoding: 'utf8' });
  // Babylon's own types are not ours to mend.
  expect(stdout.split('\n').filter((line) => /^(?!node_modules.@babylonjs)\S/.test(line))).toEqual([]);
});

/** The text of all that Vite bundles for a program, less Babylon. */
function bundleOf(program) {
  writeFileSync(join(app, 'entry.js'), program);
  run(tool('vite'), ['build', '--config=bundle.config.js', '--outDir=bundle']);
  const files = readdirSync(join(app, 'bundle')).filter((name) => name.endsWith('.js'));
  return files.map((name) => readFileSync(join(app, 'bundle', name), 'utf8')).join('');
}

test('a bundle holds only what its program uses, and one copy of the core', () => {
  const NO_FLOOR = 'has no floor that a body of this profile';
  const navigation = bundleOf("export { Navigation } from 'hotfoot';");
  expect(navigation).toContain(NO_FLOOR);
  expect(navigation).not.toMatch(/draco|meshopt|gltf-transform|hotfoot_gate/i);
  expect(bundleOf("export { VoxelMap } from 'hotfoot';")).not.toContain(NO_FLOOR);
  expect(bundleOf("export { clamp } from 'hotfoot/math';").length).toBeLessThan(1000);
  const all = bundleOf("export * from 'hotfoot'; export * from 'hotfoot/levels'; export * from 'hotfoot/debug';");
  expect(all.split(NO_FLOOR)).toHaveLength(2);
});

test(
  'the example runs, with its worker, in a webpack build',
  async () => {
    run(tool('webpack'), [
      './page.js',
      '--mode=production',
      '-o',
      'webpack',
      '--output-filename=page.js',
      '--no-optimization-minimize',
    ]);
    cpSync(join(app, 'public'), join(app, 'webpack'), { recursive: true });
    cpSync(join(app, 'index.html'), join(app, 'webpack/index.html'));
    await expectChaseIn('webpack');
  },
  5 * MINUTES,
);

test(
  'the example runs, with its worker, in a Vite build',
  async () => {
    run(tool('vite'), ['build', '--base=./', '--outDir=vite']);
    await expectChaseIn('vite');
  },
  5 * MINUTES,
);

test(
  "the example runs, with its worker, on Vite's development server",
  async () => {
    await whileServing(tool('vite'), ['--host=127.0.0.1'], expectChaseAt);
  },
  5 * MINUTES,
);

test('the tutorial shows its whole program, which is under 100 lines', () => {
  const page = readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8');
  const [program, html] = ['ts', 'html'].map((extension) => readFileSync(`${TUTORIAL}.${extension}`, 'utf8'));
  expect(Array.from(page.matchAll(/```ts\n(.*?)```/gs), ([, part]) => part).join('\n')).toBe(program);
  expect(page).toContain(html);
  expect(program.split('\n').length).toBeLessThan(100);
});

test(
  "the tutorial's player is chased over the gap, and caught",
  () => whileServing(tool('vite'), ['tutorial', '--host=127.0.0.1'], playTutorial),
  10 * MINUTES,
);

test('the command bakes in workers, whatever NODE_OPTIONS loads', () => {
  writeFileSync(join(app, 'town.obj'), toObj([floor([-60, 60], 0, [-8, 8]), ...clutter(1)].flat()));
  writeFileSync(
    join(app, 'count-results.cjs'),
    `const { isMainThread } = require('node:worker_threads');
     if (!isMainThread) throw new Error('A worker inherited NODE_OPTIONS.');
     process.on('worker', (worker) => worker.on('message', ({ kind }) => console.error(kind)));`,
  );
  const options = { cwd: app, env: { ...env, NODE_OPTIONS: '--require ./count-results.cjs' }, encoding: 'utf8' };
  for (const words of [
    ['check', '--trips', '2'],
    ['bake', '--out', 'town.bake'],
  ]) {
    const { status, stderr } = spawnSync(hotfoot, [...words, 'town.obj'], options);
    expect([status, stderr]).toEqual([0, expect.stringContaining('result')]);
  }
});

test('the command checks a compressed level, and serves it in the game', async () => {
  expect(run(hotfoot, ['--version']).trim()).toBe(MANIFEST.version);
  expect(JSON.parse(run(hotfoot, ['check', 'public/level.glb', '--trips', '5', '--json']))).toMatchObject({
    trips: 5,
    arrived: 5,
  });
  await whileServing(hotfoot, ['public/level.glb', '--port', '0'], async (url) => {
    expect(await (await fetch(url)).text()).toMatch(/<title>Hotfoot/);
    expect((await (await fetch(new URL('opened/level.json', url))).json()).paths).toEqual(['level.glb']);
  });
});
