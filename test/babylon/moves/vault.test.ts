import { vault } from 'hotfoot/moves';
import { playground } from '../../support/playground.ts';
import { block, floor } from '../../support/shapes.ts';

const ground = floor([-7, 8]);
const wall = (height, thickness, bottom = 0) => block([0, thickness], [bottom, height], [-4, 4]);
const [START, END] = [
  [-5, 0, 0],
  [6, 0, 0],
];
const holdJump = ({ x }) => ({ jump: x > -1.5 });
const slowestNearWall = ({ ticks }) => Math.min(...ticks.filter(({ x }) => x > -3 && x < 4).map(({ speed }) => speed));

describe.each([0, 1, 2])('placed by seed %i', (seed) => {
  test.each([
    ['a waist-high wall', wall(1, 0.3)],
    ['a low wall', wall(0.6, 0.2)],
    ['a high, thick wall', wall(1.3, 1.1)],
    ['a thin rail', wall(0.75, 0.04, 0.7)],
  ])('agents and the player vault %s without losing speed', async (_, obstacle) => {
    const level = await playground([ground, obstacle], { seed, moves: [vault] });
    const trip = level.trip(START, END);
    const play = level.play(START, 2, holdJump);
    expect(trip).toMatchObject({ arrived: true, states: ['run', 'vault', 'run'] });
    expect(play.states).toEqual(['run', 'vault', 'run']);
    expect(slowestNearWall(trip)).toBeGreaterThan(5.2);
    expect(slowestNearWall(play)).toBeGreaterThan(5.7);
  });
});

test('it is off by default, and quicker than the way without it', async () => {
  const without = (await playground([ground, wall(1.2, 0.4)])).trip(START, END);
  const withVault = (await playground([ground, wall(1.2, 0.4)], { moves: [vault] })).trip(START, END);
  expect(without.arrived).toBe(true);
  expect(without.states).not.toContain('vault');
  expect(withVault.seconds).toBeLessThan(without.seconds - 0.2);
});

test.each([
  ['a high wall', [ground, wall(1.6, 0.3)]],
  ['a deep block', [ground, wall(1, 2)]],
  ['a wall under a lintel', [ground, wall(1, 0.3), wall(6, 0.3, 2.2)]],
  ['a rail before a pit', [floor([-7, 0.3]), wall(1, 0.3), floor([3, 8])]],
])('nobody vaults %s', async (_, solids) => {
  const level = await playground(solids, { moves: [vault] });
  expect(level.trip(START, END).states).not.toContain('vault');
  expect(level.play(START, 2, holdJump).states).not.toContain('vault');
});

test('the hand takes the top, and progress runs from 0 to 1', async () => {
  const level = await playground([ground, wall(1, 0.4)], { moves: [vault] });
  const seen = [];
  level.play(START, 2, (feet, _, { body }) => {
    if (body.state === 'vault') seen.push({ progress: body.progress, grip: level.local(body.grip) });
    return holdJump(feet);
  });
  expect(seen[0].progress).toBeLessThan(0.1);
  expect(seen.at(-1).progress).toBe(1);
  expect(seen[5].grip).toEqual({ x: expect.closeTo(0.2, 1), y: expect.closeTo(1, 1), z: expect.closeTo(0, 1) });
});
