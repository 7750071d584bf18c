// Lets `npm start` and `npm test` work alone on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { devDependencies } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const isInstalled = (name) => existsSync(new URL(`node_modules/${name}/package.json`, root));

if (!Object.keys(devDependencies).every(isInstalled)) {
  // Progress goes to standard error, because callers may parse standard output.
  execSync('npm ci --include=dev --ignore-scripts', { cwd: root, stdio: ['ignore', process.stderr, process.stderr] });
}
