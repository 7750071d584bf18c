import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { startServer } from '../../src/cli/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'hotfoot-server-'));
const site = join(folder, 'site');
let server;
let readLevel;

beforeAll(async () => {
  mkdirSync(site);
  writeFileSync(join(site, 'index.html'), 'the game');
  writeFileSync(join(site, 'a b.wasm'), 'physics');
  writeFileSync(join(folder, 'site-notes.txt'), 'private');
  server = await startServer({ site, port: 0, readLevel: () => readLevel() });
});

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Sends the path as it is written, which `fetch` would tidy. */
async function ask(path, headers = {}) {
  const [response] = await once(
    get({ host: '127.0.0.1', port: server.address().port, path, headers, agent: false }),
    'response',
  );
  return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
}

test('it listens on the loopback address, and serves the site', async () => {
  expect(server.address().address).toBe('127.0.0.1');
  expect(await ask('/?level=maze')).toMatchObject({ status: 200, body: 'the game' });
  expect(await ask('/a%20b.wasm')).toMatchObject({ type: 'application/wasm', body: 'physics' });
});

test.each([
  '/../site-notes.txt',
  '/%2e%2e%2fsite-notes.txt',
  '/opened/../../site-notes.txt',
  '/opened/9',
  '/%',
  '/%00',
])('%s is not found', async (path) => expect((await ask(path)).status).toBe(404));

test('a request under another name is refused', async () => {
  expect((await ask('/', { host: 'game.invalid' })).status).toBe(403);
});

test('the level is read afresh for each page, and its faults are passed on', async () => {
  for (const content of ['first', 'second']) {
    readLevel = async () => ({ files: new Map([['a.obj', Buffer.from(content)]]), options: { scale: 2 } });
    expect(JSON.parse((await ask('/opened/level.json')).body)).toEqual({ paths: ['a.obj'], options: { scale: 2 } });
    expect((await ask('/opened/0')).body).toBe(content);
  }
  readLevel = () => Promise.reject(new Error('a.obj: the file is empty.'));
  expect(await ask('/opened/level.json')).toMatchObject({ status: 422, body: 'a.obj: the file is empty.' });
});

test('a port that is taken is named', async () => {
  await expect(startServer({ site, port: server.address().port })).rejects.toThrow(/is in use. Choose another/);
});
