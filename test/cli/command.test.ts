import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { jest } from '@jest/globals';
import { addLevel, readLevel } from 'hotfoot/levels';
import { vec3 } from 'hotfoot/math';
import { createHeadlessScene, sourceFromDisk } from 'hotfoot/node';
import { parseArguments } from '../../src/cli/command.ts';
import { COMMANDS } from '../../src/cli/commands.ts';
import { openLevel } from '../../src/cli/level.ts';
import { toGlb, toObj } from '../support/level-files.ts';
import { barrier, block, floor } from '../support/shapes.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'hotfoot é '));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** A yard with a ledge to climb, a pit that is too deep to leave, and a far island. */
const YARD = file(
  'yard & <co>.obj',
  toObj([...floor([-8, 4]), ...block([-8, -5], [0, 2], [-3, 3]), ...floor([4, 8], -5), ...floor([20, 22])]),
);

/** Runs a command in this process. */
async function run(name, ...words) {
  const { command } = await COMMANDS[name].load();
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    const { file: path, values } = parseArguments(words, command.options);
    const code = (await command.run(path, values)) ?? 0;
    return { code, text: write.mock.calls.map(([line]) => line).join('') };
  } finally {
    write.mockRestore();
  }
}

const spawn = (...words) =>
  spawnSync(process.execPath, ['--no-warnings', '--import', 'tsx', 'src/cli/main.ts', ...words], {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });

test('a sand creature runs by waypoints, and lists them', async () => {
  const level = file('screen.obj', toObj([...floor([-8, 8], 0, [-8, 8]), ...barrier([0, 1], 0, [-9, 4])]));
  const { text } = await run('run', level, '--agent', 'sand-creature', '--from', '4,0,0', '--to=-4,0,0', '--json');
  const { status, arrived, waypoints } = JSON.parse(text);
  expect([status, arrived, waypoints[0][0], waypoints.at(-1)[0]]).toEqual(['found', true, 4, -4]);
  expect(Math.max(...waypoints.map(([, , z]) => z))).toBeGreaterThan(5);
});

test('--moves gives the body a vault and a wall run', async () => {
  const solids = [floor([-8, 0]), block([-4, -3.8], [0, 1], [-3, 3]), block([0, 7], [0, 5], [3, 4]), floor([7, 12])];
  const words = [file('roofs.obj', toObj(solids.flat())), '--from=-7,0,0', '--to', '10,0,0', '--trace', '--json'];
  const { arrived, trace } = JSON.parse((await run('run', ...words, '--moves', 'vault,wall-run')).text);
  expect(arrived).toBe(true);
  expect(trace.map((sample) => sample[3])).toEqual(expect.arrayContaining(['vault', 'wall-run']));
  expect(JSON.parse((await run('run', ...words)).text).status).toBe('unreachable');
  const { links } = JSON.parse((await run('check', words[0], '--moves', 'wall-run', '--json')).text);
  expect(links['wall-run']).toBeGreaterThan(0);
});

describe('bake', () => {
  const FEATURES = [
    { triangles: [...floor([-8, 4]), ...block([4, 8], [0, 7], [-3, 3])] },
    { triangles: block([3.9, 4], [0, 7], [-0.4, 0.4]), extras: { hotfoot: 'ladder' } },
    { triangles: barrier([-3, -2.8], 0, [-3, 3]), extras: { hotfoot: 'gate' } },
  ];

  async function addToScene(path, useRightHandedSystem) {
    const scene = Object.assign(await createHeadlessScene(), { useRightHandedSystem });
    return addLevel(scene, await readLevel(await sourceFromDisk(path)));
  }

  test.each([
    [[], 1],
    [['--left-handed'], -1],
  ])('%j writes a file that loads, with its gates and ladders', async (flags, side) => {
    const [path, out] = [file('tower.glb', await toGlb(FEATURES)), file('tower.bake', 'an older one')];
    const { text } = await run('bake', path, '--out', out, '--json', ...flags);
    const saved = readFileSync(out);
    expect(JSON.parse(text)).toMatchObject({ level: 'tower.glb', out, bytes: saved.length });
    expect(readdirSync(folder).filter((name) => name.startsWith('tower.bake'))).toEqual(['tower.bake']);

    const level = await addToScene(path, side === 1);
    const navigation = await level.load(saved);
    const statusFrom = async (x) => (await navigation.findPath(vec3(side * x, 0, 0), vec3(side * 6, 7, 0))).status;
    expect([await statusFrom(0), await statusFrom(-6)]).toEqual(['found', 'unreachable']);
    level.barriers[0].isOpen = true;
    expect(await statusFrom(-6)).toBe('found');
  });

  test('the file can be streamed, and then nothing is baked', async () => {
    const out = join(folder, 'streamed.bake');
    await run('bake', YARD, '--out', out);
    const navigation = await (await addToScene(YARD, true)).load(readFileSync(out), { streaming: { around: [] } });
    expect(navigation.getClosestPoint(vec3(), 1)).toBeNull();
    await navigation.loadRegion({ min: vec3(-8, 0, -3), max: vec3(4, 2, 3) });
    expect((await navigation.findPath(vec3(), vec3(-7, 2, 0))).status).toBe('found');
    expect(navigation.statistics).toMatchObject({ jobsHere: 0, jobsInWorkers: 0 });
  });

  test('a scene of the other hand is told which flag to use', async () => {
    const out = join(folder, 'yard.bake');
    await run('bake', YARD, '--out', out);
    await expect((await addToScene(YARD, false)).load(readFileSync(out))).rejects.toThrow(/with --left-handed/);
  });

  test("never writes over the level's files, nor over an old bake when it fails", async () => {
    const level = file('own/level.obj', `mtllib level.mtl\n${toObj(floor([-2, 2]))}`);
    symlinkSync(level, join(folder, 'own/alias'));
    for (const out of [level, file('own/level.mtl', 'newmtl stone'), join(folder, 'own/alias')]) {
      await expect(run('bake', level, '--out', out)).rejects.toThrow(/would overwrite the level/);
    }
    await expect(run('bake', level)).rejects.toThrow(/--out FILE/);
    await expect(run('bake', level, '--out', folder)).rejects.toThrow(/is a folder/);
    await expect(run('bake', level, '--out', join(folder, 'none/a.bake'))).rejects.toThrow(/no such file or folder/);
    const old = file('own/old.bake', 'old');
    const steep = file('steep.obj', 'v 0 0 0\nv 0 0 9\nv 9 13 0\nf 1 2 3');
    await expect(run('bake', steep, '--out', old)).rejects.toThrow(/no floor/);
    expect(readFileSync(old, 'utf8')).toBe('old');
  });
});

describe('check', () => {
  test('reports the ground, and a seed repeats', async () => {
    const map = join(folder, 'map.svg');
    const { code, text } = await run('check', YARD, '--trips', '20', '--json', '--map', map);
    const report = JSON.parse(text);
    expect(code).toBe(0);
    expect(report).toMatchObject({ trips: 20, arrived: 20, failures: [] });
    expect(report.groundArea).toBeGreaterThan(90);
    expect(report.groundArea).toBeLessThan(110);
    expect(report.links.climb).toBeGreaterThan(0);
    expect(report.islands.map(({ position }) => Math.round(position[0]))).toEqual([21]);
    expect(report.noWayBack.map(({ position }) => Math.round(position[1]))).toEqual([-5]);
    expect(readFileSync(map, 'utf8')).toMatch(/^<svg .*yard &#38; &#60;co&#62;\.obj/s);
    expect((await run('check', YARD, '--trips', '20', '--json')).text).toBe(text);
  });

  test('fails, with the position, when a trip does not arrive', async () => {
    const trips = file('trips.json', '[{"from": [0, 0, 0], "to": [-7, 2, 0]}, {"from": [0, 0, 0], "to": [21, 0, 0]}]');
    const { code, text } = await run('check', YARD, '--trips', trips);
    expect(code).toBe(1);
    expect(text).toMatch(/1 of 2 arrived.*\n {2}unreachable; stopped at \S+: --from 0,0,0 --to 21,0,0\n$/);
  });

  test('takes gates to be open', async () => {
    const gate = { triangles: barrier([0, 0.2], 0, [-3, 3]), extras: { hotfoot: 'gate' } };
    const level = file('gate.glb', await toGlb([{ triangles: floor([-5, 5]) }, gate]));
    expect(JSON.parse((await run('check', level, '--trips', '0', '--json')).text).islands).toEqual([]);
  });

  test('drives over ladders and links, and keeps out of forbidden areas', async () => {
    const level = file(
      'features.glb',
      await toGlb([
        { triangles: [...floor([-6, 4]), ...block([4, 8], [0, 7], [-3, 3]), ...floor([20, 24])] },
        { triangles: block([3.9, 4], [0, 7], [-0.4, 0.4]), extras: { hotfoot: 'ladder' } },
        { translation: [6, 7, 0], extras: { hotfoot: 'link', hotfoot_to: 'Island', hotfoot_two_way: true } },
        { name: 'Island', translation: [22, 0, 0] },
        { triangles: block([-7, -2], [0, 1], [-4, 4]), extras: { hotfoot: 'area', hotfoot_cost: 'forbidden' } },
      ]),
    );
    const report = JSON.parse((await run('check', level, '--trips', '20', '--json')).text);
    expect(report).toMatchObject({ trips: 20, arrived: 20, links: { link: 2 } });
    expect(report.links.ladder).toBeGreaterThan(0);
    expect(report.main.area).toBeGreaterThan(70);
  });

  test('waits for a slow ferry, each way', async () => {
    const extras = { hotfoot: 'platform', hotfoot_to: 'Dock', hotfoot_seconds: 6, hotfoot_wait: 15 };
    const level = file(
      'ferry.glb',
      await toGlb([
        { triangles: [...floor([-12, -6]), ...floor([6, 12])] },
        { translation: [-4.5, 0, 0], triangles: floor([-1.5, 1.5], 0, [-1.5, 1.5]), extras },
        { name: 'Dock', translation: [4.5, 0, 0] },
      ]),
    );
    const report = JSON.parse((await run('check', level, '--trips', '3', '--json')).text);
    expect(report).toMatchObject({ trips: 3, arrived: 3, islands: [], noWayBack: [] });
    expect(report.links.ride).toBeGreaterThan(0);
  });

  test('refuses a level whose only floor is too steep to stand on', async () => {
    await expect(run('check', file('steep.obj', 'v 0 0 0\nv 0 0 9\nv 9 13 0\nf 1 2 3'))).rejects.toThrow(/no floor/);
  });

  test('never writes its map over a level', async () => {
    await expect(run('check', YARD, '--map', YARD)).rejects.toThrow(/ends in .svg/);
  });
});

test('path plans on a level, with negative coordinates and a scale', async () => {
  const { text } = await run('path', YARD, '--from', '-2,0,0', '--to', '[-6, 2, 0]', '--json');
  const { status, length, steps } = JSON.parse(text);
  expect(status).toBe('found');
  expect(length).toBeGreaterThan(4.4);
  expect(steps.map(({ move }) => move)).toContain('climb');
  expect((await run('path', YARD, '--scale', '2', '--from', '-8,0,0', '--to', '6,0,0')).text).toMatch(/found, 14.0 m/);
});

test.each([
  [['--from', '1,2', '--to', '1,2,3'], /--from must be three numbers/],
  [['--from', '1,,2', '--to', '1,2,3'], /--from must be three numbers/],
  [['--from', '1,2,3'], /Give either --from/],
  [['--form', '1,2,3'], /no option --form. Did you mean --from\?/],
  [['--from', '--json'], /--from needs a value/],
  [['--trips', 'absent.json'], /absent.json: no such file/],
  [['--trips', file('bad.json', '[{"from": [0, 0, 0], "to": [0, "1", 0]}]')], /in trip 1, "to" must be three numbers/],
  [['--moves', 'vault,fly'], /--moves takes vault and wall-run, with commas between, not "fly"/],
  [['--agent', 'toString'], /--agent must be runner or sand-creature/],
  [['--from', '0,0,0', '--to', '1,0,0', '--scale', '0'], /--scale must be a number above 0/],
  [['--from', '0,0,0', '--to', '1,0,0', '--up', 'x'], /--up must be y or z/],
  [['second.obj'], /Put a path with spaces in quotes/],
])('run %j says what is wrong', async (words, message) => {
  await expect(run('run', YARD, ...words)).rejects.toThrow(message);
});

test('side files are found in any case, and outside the folder only if they are assets', async () => {
  file('art/Mur Doré.PNG'.normalize('NFD'), 'image');
  file('diary.txt', 'private');
  file('levels/Walls.MTL', 'newmtl a\nmap_Kd ..\\art\\mur doré.png\nnewmtl b\nmap_Kd ../diary.txt');
  const path = file('levels/a.obj', `mtllib walls.mtl\nusemtl a\n${toObj(floor([0, 3]))}usemtl b\nf 1 2 3`);
  const complaint = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const { parts } = await openLevel(path, {}).finally(() => complaint.mockRestore());
  expect(parts.map(({ paint }) => paint.image?.toString())).toEqual(['image', undefined]);
});

describe('as a process', () => {
  test('it prints its version and its help', () => {
    expect(spawn('--version').stdout.trim()).toBe(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
    expect(spawn('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('hotfoot check LEVEL') });
  });

  test('a fault is one line with no stack trace', () => {
    const empty = file('empty.glb', '');
    expect(spawn(empty)).toMatchObject({ status: 1, stdout: '', stderr: 'hotfoot: empty.glb: the file is empty.\n' });
    expect(spawn('chekc')).toMatchObject({ status: 2, stderr: expect.stringMatching(/^.*Did you mean "check".*\n$/) });
  });

  test('a pipe gets all of a long output', () => {
    const trips = file('many.json', JSON.stringify(Array(150).fill({ from: [3, 0, 0], to: [-7, 2, 0] })));
    const { stdout } = spawn('run', YARD, '--trips', trips, '--trace', '--json');
    expect(stdout.length).toBeGreaterThan(2 ** 18);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).status),
    ).toEqual(Array(150).fill('found'));
  });
});
