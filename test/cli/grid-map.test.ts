import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { command } from '../../src/cli/path.ts';

const folder = mkdtempSync(join(tmpdir(), 'hotfoot-path-'));
const MAP = 'type octile\nheight 3\nwidth 6\nmap\n....@.\n.@..@.\n....@.\n';

afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function linesFrom(path, values) {
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await command.run(path, values);
    return write.mock.calls.map(([line]) => line);
  } finally {
    write.mockRestore();
  }
}

test('each trip gets a status, and a length if it was found', async () => {
  const targets = [3, 5, 4].map((column) => ({ from: [0, 0, 0], to: [column, 0, 2] }));
  const lines = await linesFrom(file('A.MAP', MAP), { trips: file('t.json', JSON.stringify(targets)), json: true });
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { status: 'found', length: expect.closeTo(3 + Math.SQRT2) },
    { status: 'unreachable', length: null },
    { status: 'off-grid', length: null },
  ]);
});

test('there is a budget only if one is given', async () => {
  const [path, trip] = [file('b.3dmap', 'voxel 9 9 9\n'), { from: '0,0,0', to: '8,8,8' }];
  expect(await linesFrom(path, trip)).toEqual(['0,0,0 to 8,8,8: found, length 13.85641\n']);
  expect(await linesFrom(path, { ...trip, budget: '2' })).toEqual([expect.stringContaining('out-of-budget')]);
});

test('a malformed map and a fraction of a cell are named', async () => {
  const trip = { from: '0,0,0', to: '1,0,0' };
  await expect(linesFrom(file('c.map', MAP.replace('.@.', '.?.')), trip)).rejects.toThrow('c.map: line 5: "?"');
  await expect(linesFrom(file('d.map', MAP), { ...trip, to: '1.5,0,0' })).rejects.toThrow('Trip 1');
});
