// Runs the linter, with the project's own settings, on small files that each break one rule of the layout.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CORE = ['world', 'motor', 'graph', 'bake', 'moves', 'search', 'worker', 'agents'];

/** A folder, and what a file in it imports. */
const FORBIDDEN = [
  ['src/core', './world/probe.ts'],
  ...CORE.slice(1).map((above, index) => [`src/core/${CORE[index]}`, `../${above}/a.ts`]),
  ['src/core/worker', '../../havok/a.ts'],
  ['src/core/search', '@babylonjs/core/scene.js'],
  ['src/core/search', 'hotfoot/math'],
  ['src/havok', '@babylonjs/core/scene.js'],
  ['src/havok', '../babylon/physics/a.ts'],
  ['src/babylon/levels', '../../game/a.ts'],
  ['src/game', '../view/a.ts'],
  ['src/game', '../core/vec3.ts'],
  ['src/game', '../index.ts'],
  ['src/view/hud', '../../index.ts'],
  ['src/view', '../babylon/levels/index.ts'],
  ['src/cli', '../havok/a.ts'],
  ['tools', '../src/core/vec3.ts'],
  ['docs/examples', '../../src/index.ts'],
  ['bench/levels', '../../src/core/vec3.ts'],
];
const ALLOWED = [
  ['src/core/agents', '../world/probe.ts'],
  ['src/havok', '@babylonjs/havok'],
  ['src/babylon/levels', '../../core/vec3.ts'],
  ['src/game', '@babylonjs/core/scene.js'],
  ['src/view', '../game/a.ts'],
  ['src/cli', 'hotfoot/levels'],
];
const FORMS = [(from) => `import type { A } from '${from}';`, (from) => `await import('${from}');`];

function filesFor(name, cases) {
  return cases.flatMap(([folder, from], index) =>
    FORMS.map((form, kind) => [`${folder}/${name}-${index}-${kind}.ts`, form(from)]),
  );
}

/** The files that the rule finds fault with. */
function lint(rule, files) {
  const folder = mkdtempSync(join(tmpdir(), 'hotfoot-lint-'));
  for (const name of ['biome.json', 'tsconfig.json', '.gitignore']) cpSync(join(ROOT, name), join(folder, name));
  for (const [path, text] of [['package.json', '{}'], ...files]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const words = ['lint', '--reporter=json', '--max-diagnostics=none'];
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin/biome'), words, { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  const errors = JSON.parse(stdout).diagnostics.filter(({ category }) => category.endsWith(rule));
  return [...new Set(errors.map(({ location }) => location.path))].sort();
}

const pathsOf = (files) => files.map(([path]) => path).sort();

test('imports run downwards, and clients use only the entries', () => {
  const forbidden = [...filesFor('forbidden', FORBIDDEN), ['bench/query.ts', FORMS[0]('../src/core/vec3.ts')]];
  expect(lint('noRestrictedImports', [...forbidden, ...filesFor('allowed', ALLOWED)])).toEqual(pathsOf(forbidden));
});

test('there are no cycles, even of types or through an entry', () => {
  const files = [
    ['src/game/a.ts', "import type { B } from './b.ts';\nexport type A = B[];"],
    ['src/game/b.ts', "import type { A } from './a.ts';\nexport type B = { a: A };"],
    ['src/babylon/debug/index.ts', "export { view } from './view.ts';"],
    ['src/babylon/debug/view.ts', "import * as debug from 'hotfoot/debug';\nexport const view = () => debug;"],
  ];
  expect(lint('noImportCycles', files)).toEqual(pathsOf(files));
});
