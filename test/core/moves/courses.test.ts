import { createProfile } from '../../../src/core/motor/profile.ts';
import { course } from '../../support/course.ts';
import { barrier, block, door, floor, slope, steps } from '../../support/shapes.ts';

const SEEDS = [0, 1, 2];
const START = [-4, 0, 0];
const ground = floor([-6, 14]);
const gap = (width, rise = 0) => [floor([-6, 0]), floor([width, width + 6], rise)];
const ledge = (height) => [floor([-6, 0]), block([0, 6], [-0.3, height], [-3, 3])];
const posts = [1, 2, 3].map((i) => block([2.5 * i - 0.5, 2.5 * i], [-8, 0], [i - 0.25, i + 0.25]));
const treads = Array.from({ length: 12 }, (_, i) =>
  block([0.3 * i, 0.3 * i + 0.26], [0.2 * i + 0.15, 0.2 * i + 0.2], [-1, 1]),
);

describe.each(SEEDS)('placed by seed %i, a runner', (seed) => {
  test.each([
    [
      'stairs',
      [ground, door([0, 6], [-0.5, 0.5]), steps({ count: 24, rise: 0.2, tread: 0.25 }), floor([6, 12], 4.8)],
      [9, 4.8, 0],
    ],
    ['open treads', [ground, door([0, 3.6], [-1, 1]), ...treads, floor([3.6, 9], 2.4)], [7, 2.4, 0]],
    ['a steep slope', [ground, door([0, 6], [-1, 1]), slope([0, 6], 5.5), floor([6, 12], 5.5)], [9, 5.5, 0]],
    ['a full step', ledge(0.4), [4, 0.4, 0]],
    ['a 0.8 m door', [ground, door([0, 0.3], [1.1, 1.9])], [5, 0, -1]],
    ['a 0.8 m passage', [ground, door([0, 5], [1.1, 1.9])], [9, 0, -1]],
    ['a narrow beam', [...gap(10), floor([0, 10], 0, [1, 1.6])], [13, 0, 0]],
  ])('only runs over %s', async (_, solids, to) => {
    const trip = (await course(solids, { seed })).run(START, to);
    expect(trip).toMatchObject({ status: 'found', arrived: true, states: ['run'] });
  });

  test.each([
    ['a level gap', gap(3.6), [7, 0, 0], ['jump', 'fall']],
    ['a gap upwards', gap(2, 1), [6, 1, 0], ['jump', 'fall']],
    ['a gap downwards', gap(5, -4), [9, -4, 0], ['jump', 'fall']],
    ['a gap under a low ceiling', [...gap(2), barrier([-3, 5], 2.45)], [6, 0, 0], ['jump', 'fall']],
    ['a wall', ledge(2.4), [4, 2.4, 0], ['climb']],
    ['a wall that takes a leap', ledge(3.3), [4, 3.3, 0], ['jump', 'climb']],
    ['a gap before a wall', [floor([-6, 0]), block([2, 8], [-4, 2], [-3, 3])], [6, 2, 0], ['jump', 'climb']],
    ['a gap upwards that takes a catch', gap(3.2, 1), [7, 1, 0], ['jump', 'climb']],
    ['a thin fence', [ground, block([0, 0.1], [0, 2], [-9, 9])], [5, 0, 0], ['climb', 'fall']],
    ['a drop', [floor([-6, 0]), floor([0, 8], -5.8)], [6, -5.8, 0], ['fall']],
    ['a thin bar', [ground, barrier([0, 0.05], 0.9)], [5, 0, 0], ['slide']],
    ['a narrow tunnel', [ground, barrier([0, 5], 1), door([0, 5], [0.5, 1.4])], [9, 0, 0], ['slide']],
    ['small posts', [floor([-6, 0]), ...posts, floor([9.5, 15])], [12, 0, 0], ['jump', 'fall']],
  ])('gets past %s', async (_, solids, to, moves) => {
    const trip = (await course(solids, { seed })).run(START, to);
    expect(trip).toMatchObject({ status: 'found', arrived: true });
    expect(trip.states).toEqual(expect.arrayContaining(moves));
  });

  test('climbs out of a pit 1 m wide', async () => {
    const walls = [block([-6, 0], [-3, 0], [-3, 3]), block([1, 2], [-3, 0], [-3, 3])];
    const lining = [block([0, 1], [-3, 0], [-3, -0.5]), block([0, 1], [-3, 0], [0.5, 3])];
    const level = await course([...walls, ...lining, floor([0, 1], -2.2)], { seed });
    expect(level.run([0.5, -2.2, 0], START).arrived).toBe(true);
  });

  test.each([
    ['a wide gap', gap(6), [9, 0, 0]],
    ['a gap with a wall in it', [...gap(2), barrier([0.9, 1.1], -5)], [6, 0, 0]],
    ['a high wall', ledge(4), [4, 4, 0]],
    ['a deep drop', [floor([-6, 0]), floor([0, 8], -6.5)], [6, -6.5, 0]],
    ['a slope that is too steep', [floor([-6, 0]), slope([0, 5], 7, [-3, 3]), floor([5, 10], 7)], [8, 7, 0]],
    ['a long tunnel', [ground, barrier([0, 7], 1)], [11, 0, 0]],
    ['a low slot', [ground, barrier([0, 0.4], 0.7)], [5, 0, 0]],
    ['a narrow door', [ground, door([0, 0.3], [1, 1.55])], [5, 0, 0]],
  ])('stops before %s', async (_, solids, to) => {
    const level = await course(solids, { seed });
    const trip = level.run(START, to);
    expect(trip).toMatchObject({ status: 'unreachable', arrived: false, states: ['run'] });
    expect(trip.position.y).toBeCloseTo(level.at(START).y, 0);
  });
});

describe('planning and performance follow the profile', () => {
  const athlete = createProfile({ jumpHeight: 2.6, slideLength: 9, reach: 0 });
  const elder = createProfile({ jumpHeight: 0.4, slideLength: 2, reach: 1, maxDrop: 2 });

  test.each([
    ['a 5.5 m gap', gap(5.5), [9, 0, 0], [true, false, false]],
    ['a 3.5 m gap', gap(3.5), [7, 0, 0], [true, true, false]],
    ['an 8 m tunnel', [ground, barrier([0, 8], 1)], [12, 0, 0], [true, false, false]],
    ['a 4 m tunnel', [ground, barrier([0, 4], 1)], [8, 0, 0], [true, true, false]],
    ['a 3 m wall', ledge(3), [4, 3, 0], [false, true, false]],
    ['a 3 m drop', [floor([-6, 0]), floor([0, 8], -3)], [6, -3, 0], [true, true, false]],
  ])('at %s', async (_, solids, to, expected) => {
    const outcomes = [];
    for (const profile of [athlete, createProfile(), elder]) {
      const { status, arrived } = (await course(solids, { profile })).run(START, to);
      expect(status).toBe(arrived ? 'found' : 'unreachable');
      outcomes.push(arrived);
    }
    expect(outcomes).toEqual(expected);
  });

  test('a higher jump replaces a climb', async () => {
    const trip = (await course(ledge(2.2), { profile: athlete })).run(START, [4, 2.2, 0]);
    expect(trip).toMatchObject({ arrived: true, states: ['run', 'jump', 'fall', 'run'] });
  });

  test.each([
    [{ radius: -1 }, /radius must be a number above 0/],
    [{ height: 0.9, radius: 0.3, stepHeight: 0.4 }, /height must be at least/],
    [{ jumpHight: 2 }, /no "jumpHight"/],
  ])('%j is refused', (changes, message) => {
    expect(() => createProfile(changes)).toThrow(message);
  });
});
