import { wallRun } from 'hotfoot/moves';
import { playground } from '../../support/playground.ts';
import { block, floor } from '../../support/shapes.ts';

const gap = (width, rise = 0) => [floor([-6, 0]), floor([width, width + 6], rise)];
const wall = (xs, z = 3) => block(xs, [-2, 6], [z, z + 0.4]);
const START = [-4, 0, 2.4];
const jumpAtEdge = ({ x }) => ({ jump: x > -0.5 });
const isAcross =
  (width) =>
  ({ x }, { body }) =>
    x > width + 1 && body.grounded;

describe.each([0, 1, 2])('placed by seed %i', (seed) => {
  test.each([
    ['a 6 m gap', 6, 0, wall([-6, 12])],
    ['an 8 m gap', 8, 0, wall([-6, 14])],
    ['a gap whose wall is no longer than it', 7, 0, wall([0, 7])],
    ['a gap whose wall stands off the floors', 7, 0, wall([0, 7], 3.6)],
    ['a gap upwards', 7, 0.8, wall([-1, 8])],
    ['a gap downwards', 7, -1.5, wall([-1, 8])],
  ])('agents and the player cross %s', async (_, width, rise, beside) => {
    const level = await playground([...gap(width, rise), beside], { seed, moves: [wallRun] });
    expect(level.trip([-4, 0, 0], [width + 4, rise, 0])).toMatchObject({
      arrived: true,
      states: ['run', 'wall-run', 'run'],
    });
    const play = level.play(START, 4, jumpAtEdge, isAcross(width));
    expect(play.states).toContain('wall-run');
    expect(play.y).toBeCloseTo(rise, 1);
  });
});

test('it works in both directions, and for a player who runs off the edge without a jump', async () => {
  const level = await playground([...gap(7), wall([0, 7])], { moves: [wallRun] });
  expect(level.trip([11, 0, 0], START).arrived).toBe(true);
  expect(level.play(START, 4, undefined, isAcross(7)).y).toBeCloseTo(0, 1);
});

test.each([
  ['by default', [...gap(7), wall([0, 7])], []],
  ['over 8 m', [...gap(8.3), wall([-6, 14])], [wallRun]],
  ['without a wall', gap(7), [wallRun]],
  ['where the wall has a hole', [...gap(7), wall([0, 2.5]), wall([4.5, 7])], [wallRun]],
  ['past a post in the way', [...gap(7), wall([0, 7]), block([3, 3.3], [-2, 6], [2.5, 3])], [wallRun]],
])('nobody gets across %s', async (_, solids, moves) => {
  const level = await playground(solids, { moves });
  expect(level.trip(START, [12, 0, 0]).status).toBe('unreachable');
  expect(level.play(START, 3, jumpAtEdge).y).toBeLessThan(-3);
});

test('the hand is on the wall, and steering away lets go', async () => {
  const level = await playground([...gap(7), wall([0, 7])], { moves: [wallRun] });
  const grips = [];
  const play = level.play(START, 3, ({ x }, _, { body }) => {
    if (body.state === 'wall-run') grips.push(level.local(body.grip).z);
    return { move: x > 3 ? [0, 0, -1] : [1, 0, 0] };
  });
  expect(grips).toEqual(grips.map(() => expect.closeTo(3, 1)));
  expect(play.states.slice(-2)).toEqual(['wall-run', 'fall']);
});
