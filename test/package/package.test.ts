// Installs the packed package in an empty folder, as a user would. It needs the npm registry, or npm's cache.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { launchChromium } from '../browser/support/chromium.ts';
import { serve } from '../browser/support/server.ts';
import { toDocument, writer } from '../support/level-files.ts';
import { floor } from '../support/shapes.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const EXAMPLE = join(ROOT, 'docs/examples/chase.ts');
const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const STORY = expect.arrayContaining(['run', 'climb', 'Caught you!', 'The end']);
const MINUTES = 60_000;

const app = realpathSync(mkdtempSync(join(tmpdir(), 'hotfoot app ')));
const hotfoot = join(app, 'node_modules/.bin/hotfoot');
const tool = (name) => join(ROOT, 'node_modules/.bin', name);
const env = { ...process.env, NODE_ENV: undefined };
const run = (program, words, cwd = app) => execFileSync(program, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  // HOTFOOT_PACKAGE tries another source, such as git+file:///path/to/hotfoot.
  const pack = () => join(app, run('npm', ['pack', '--silent', '--pack-destination', app], ROOT).trim());
  const source = process.env.HOTFOOT_PACKAGE ?? pack();
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  const peers = Object.keys(MANIFEST.peerDependencies).map((name) => `${name}@${MANIFEST.devDependencies[name]}`);
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source, ...peers]);

  cpSync(join(ROOT, 'test/package/app'), app, { recursive: true });
  cpSync(EXAMPLE, join(app, 'chase.ts'));
  cpSync(join(app, 'node_modules/@babylonjs/havok/lib/esm/HavokPhysics.wasm'), join(app, 'public/HavokPhysics.wasm'));
  const compilerOptions = { strict: true, module: 'NodeNext', target: 'ES2022', skipLibCheck: true, types: [] };
  writeFileSync(
    join(app, 'misuse.ts'),
    "import { Navigation } from 'hotfoot';\n// @ts-expect-error\nNavigation.bake(3);\n",
  );
  writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts'] }));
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
    expect(workers).toHaveLength(1);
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

test("the library imports only the user's own Babylon", () => {
  const installed = join(app, 'node_modules/hotfoot');
  const imports = readFileSync(join(installed, 'dist/lib/index.js'), 'utf8').match(/^import .*$/gm);
  expect(imports.filter((line) => !line.includes('"@babylonjs/core/'))).toEqual([]);
  expect(readdirSync(installed)).not.toContain('node_modules');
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

test('the command checks a compressed level, and serves it in the game', async () => {
  const level = toDocument([{ triangles: floor([-5, 5]) }]);
  level.createExtension(KHRDracoMeshCompression).setRequired(true);
  writeFileSync(join(app, 'level.glb'), await (await writer()).writeBinary(level));
  expect(run(hotfoot, ['--version']).trim()).toBe(MANIFEST.version);
  expect(JSON.parse(run(hotfoot, ['check', 'level.glb', '--trips', '5', '--json']))).toMatchObject({
    trips: 5,
    arrived: 5,
  });
  await whileServing(hotfoot, ['level.glb', '--port', '0'], async (url) => {
    expect(await (await fetch(url)).text()).toMatch(/<title>Hotfoot/);
    expect((await (await fetch(new URL('opened/level.json', url))).json()).paths).toEqual(['level.glb']);
  });
});
