import { spawnSync } from 'node:child_process';
import { vec3 } from 'hotfoot/math';
import { addBox } from '../../../src/babylon/physics/colliders.ts';
import { masonry } from '../../../src/game/layout/pieces.ts';
import { readArguments } from '../../../tools/soak/arguments.ts';
import { playRounds, runSoak } from '../../../tools/soak/run-soak.ts';
import { createContext, startGame, yard } from '../../support/game.ts';

function soak(game, seconds) {
  const faults = [];
  return { faults, ...playRounds(game, seconds / 60, (fault) => faults.push(fault)) };
}

test('a chaser pinned by walls that the bake does not know of is stuck, and the report says where', async () => {
  const context = await createContext();
  const game = await yard()(context);
  for (const side of [-0.45, 0.45]) {
    addBox(context.scene, { centre: vec3(-25 + side, 2, 0), size: vec3(0.2, 4, 1) });
    addBox(context.scene, { centre: vec3(-25, 2, side), size: vec3(1, 4, 0.2) });
  }
  const { totals, faults } = soak(game, 7);
  expect(totals.stuck).toBe(2);
  expect(faults[0]).toMatch(/^round 1, 3\.0 s, stuck: chaser 0 at \(-2[45]\.\d\d, 0\.00, -?0\.\d\d\), state idle/);
});

test('chasers that gather under a player whom they cannot reach are not stuck', async () => {
  const level = yard({ pieces: [masonry([-2, 2], [-2, 2], 6)], playerSpawn: vec3(0, 6, 0), chasers: 6 });
  const game = await startGame(level);
  expect(soak(game, 30).faults).toEqual([]);
  expect(game.enemies.map(({ pursuit }) => pursuit)).toContain('unreachable');
});

test('a body that leaves the level is lost, once', async () => {
  const game = await startGame(yard({ chaserSpawns: [vec3(-40, 0, 0)] }));
  expect(soak(game, 2).totals.lost).toBe(1);
});

test('each move counts once, even when the same one follows at once', async () => {
  const pieces = [masonry([-4, 4], [-4, 4], 2.2), masonry([-3.3, 3.3], [-3.3, 3.3], [2.2, 4.4])];
  const game = await startGame(yard({ pieces, playerSpawn: vec3(0, 4.4, 0) }));
  expect(soak(game, 10).totals.moves).toEqual({ jump: 0, climb: 2, fall: 0, slide: 0 });
});

test('standing still loses round after round', async () => {
  const { totals, rounds } = await runSoak(yard(), { minutes: 1, seed: 1, difficulty: 'hard', still: true }, () => {});
  expect(rounds.won).toBe(0);
  expect(rounds.lost).toBeGreaterThan(1);
  expect(Math.floor(totals.catches / 3)).toBe(rounds.lost);
});

test.each([
  ['', /Name one level: .*rooftops/],
  ['rooftops horde', /Name one level/],
  ['attic', /no level "attic"/],
  ['rooftops --minutes ten', /--minutes must be a number above 0, not "ten"/],
  ['rooftops --minutes 0', /--minutes/],
  ['rooftops --minutes Infinity', /--minutes/],
  ['rooftops --seed 1.5', /--seed must be a whole number/],
  ['rooftops --seed 4294967296', /--seed/],
  ['rooftops --difficulty brutal', /easy, normal, hard/],
  ['rooftops --fast', /--fast/],
])('the arguments "%s" are refused', (line, message) => {
  expect(() => readArguments(line.split(' ').filter(Boolean))).toThrow(message);
});

describe('the command', () => {
  const run = (line) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'tools/soak.ts', ...line.split(' ')], { encoding: 'utf8' });

  test('ends with one JSON line, which depends on the seed alone', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => run(`rooftops --minutes 0.5 --seed ${seed}`).stdout);
    const [rounds, json] = first.trim().split('\n');
    expect(rounds).toMatch(/\d+ rounds won, \d+ lost/);
    expect(Object.keys(JSON.parse(json))).toEqual(['catches', 'stuck', 'lost', 'moves']);
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test('explains a bad argument, with no stack trace', () => {
    const { status, stdout, stderr } = run('attic');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^There is no level "attic".*\nUsage: .*\n$/);
  });
});
