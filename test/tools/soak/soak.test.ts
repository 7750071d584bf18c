import { spawnSync } from 'node:child_process';
import { vec3 } from 'hotfoot/math';
import { addLayoutColliders } from '../../../src/game/layout/colliders.ts';
import { masonry } from '../../../src/game/layout/pieces.ts';
import { readArguments } from '../../../tools/soak/arguments.ts';
import { playRounds, runSoak } from '../../../tools/soak/run-soak.ts';
import { startGame, yard } from '../../support/game.ts';

function soak(game, seconds) {
  const faults = [];
  return { faults, ...playRounds(game, seconds / 60, (fault) => faults.push(fault)) };
}

describe('a planted fault is counted', () => {
  const CLEAN = { stuck: 0, lost: 0, insideWalls: 0, failedMoves: 0 };

  test('a chaser that stands is stuck, and the report says where', async () => {
    const game = await startGame(yard());
    game.enemies[0].pace = 0;
    const { totals, faults } = soak(game, 7);
    expect(totals).toMatchObject({ ...CLEAN, stuck: 2 });
    expect(faults[0]).toMatch(/^round 1, 3\.0 s, stuck: chaser 0 at \(-25\.00, -?0\.00, 0\.00\), stands, state idle/);
  });

  test.each(['unreachable', 'arrived', 'waiting'])('a chaser that wrongly says "%s" is stuck', async (status) => {
    const game = await startGame(yard());
    game.enemies[0].pace = 0;
    Object.defineProperty(game.enemies[0].agent, 'status', { value: status });
    expect(soak(game, 11).totals.stuck).toBeGreaterThan(0);
  });

  test('a chaser that runs to and fro is stuck', async () => {
    const game = await startGame(yard());
    const [{ agent }] = game.enemies;
    const target = vec3();
    agent.setTarget(target);
    game.navigation.onTickObservable.add(() => {
      if (agent.position.x > -12) target.x = -29;
      if (agent.position.x < -20) target.x = 0;
    });
    const { totals, faults } = soak(game, 20);
    expect(totals).toMatchObject({ ...CLEAN, stuck: 1 });
    expect(faults[0]).toContain('runs to and fro');
  });

  test('a runner that stands is stuck', async () => {
    const game = await startGame(yard({ chaserSpawns: [] }), { mode: 'watch' });
    game.player.agent.pace = 0;
    const { totals, faults } = soak(game, 4);
    expect(totals).toMatchObject({ ...CLEAN, stuck: 1 });
    expect(faults[0]).toContain('the runner');
  });

  test('a chaser that is thrown off a climb has failed a move', async () => {
    const game = await startGame(yard({ pieces: [masonry([-4, 4], [-4, 4], 2.2)], playerSpawn: vec3(0, 2.2, 0) }));
    const [{ agent }] = game.enemies;
    const observer = agent.onStateChangedObservable.add((state) => {
      if (state !== 'climb') return;
      agent.push(vec3(-5, 0, 0));
      observer.remove(true);
    });
    const { totals, faults } = soak(game, 8);
    expect(totals).toMatchObject({ ...CLEAN, failedMoves: 1 });
    expect(faults[0]).toContain('climb from');
  });

  test('a player around whom a wall is built is inside it, once', async () => {
    const game = await startGame(yard({ chaserSpawns: [] }));
    game.player.controller.isEnabled = false;
    addLayoutColliders(game.navigation.scene, [masonry([-2, 2], [-2, 2], 3)]);
    expect(soak(game, 1).totals).toMatchObject({ ...CLEAN, insideWalls: 1 });
  });

  test('a chaser that is thrown out of the level is lost, once', async () => {
    const game = await startGame(yard());
    game.enemies[0].agent.push(vec3(-20, 5, 0));
    expect(soak(game, 2).totals).toMatchObject({ ...CLEAN, lost: 1 });
  });
});

test('chasers that gather under a player whom they cannot reach are not stuck', async () => {
  const level = yard({ pieces: [masonry([-2, 2], [-2, 2], 6)], playerSpawn: vec3(0, 6, 0), chasers: 6 });
  const game = await startGame(level);
  // Or their stones would end the round.
  game.round.safeSeconds = Number.POSITIVE_INFINITY;
  expect(soak(game, 30).faults).toEqual([]);
  expect(game.enemies.map(({ agent }) => agent.status)).toContain('unreachable');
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
    expect(Object.keys(JSON.parse(json))).toEqual(['catches', 'stuck', 'lost', 'insideWalls', 'failedMoves', 'moves']);
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test('explains a bad argument, with no stack trace', () => {
    const { status, stdout, stderr } = run('attic');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^There is no level "attic".*\nUsage: .*\n$/);
  });
});
