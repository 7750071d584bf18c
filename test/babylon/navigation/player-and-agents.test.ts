import { distanceAcross, seededRandom } from 'hotfoot/math';
import { playground } from '../../support/playground.ts';
import { barrier, block, clutter, door, floor, slope, steps } from '../../support/shapes.ts';

const START = [-4, 0, 0];
const ground = floor([-6, 14]);
const gap = (width, rise) => [floor([-6, 0]), block([width, width + 4], [rise - 4, rise], [-3, 3])];

/** Runs east, and holds a key from each of many points in turn. Says whether any of the runs passed the goal. */
function canPlay(level, [goalX, goalY], key = 'jump') {
  const isThere = ({ x, y }, { body }) => x > goalX && body.grounded && Math.abs(y - goalY) < 0.1;
  return Array.from({ length: 18 }, (_, index) => 1 - 0.17 * index).some((pressX) => {
    const end = level.play(START, 5, ({ x }) => ({ [key]: x > pressX }), isThere);
    return end.x > goalX && Math.abs(end.y - goalY) < 0.1;
  });
}

function expectBoth(level, goal, isPossible, key) {
  const outcomes = { agent: level.trip(START, goal).arrived, player: canPlay(level, goal, key) };
  expect(outcomes).toEqual({ agent: isPossible, player: isPossible });
}

test.each([
  ['stairs', [ground, steps({ count: 24, rise: 0.2, tread: 0.25 }), floor([6, 12], 4.8)], [9, 4.8, 0], true],
  ['a steep slope', [ground, slope([0, 6], 5.5), floor([6, 12], 5.5)], [9, 5.5, 0], true],
  ['a 0.8 m door', [ground, door([0, 0.3], [-0.4, 0.4])], [5, 0, 0], true],
  ['a thin fence', [ground, block([0, 0.1], [0, 2], [-9, 9])], [5, 0, 0], true],
  ['a 3.65 m wall', gap(0, 3.65), [2, 3.65, 0], true],
  ['a 3.8 m wall', gap(0, 3.8), [2, 3.8, 0], false],
  ['6 m of cover', [ground, barrier([0, 6], 1)], [9, 0, 0], true, 'slide'],
  ['6.3 m of cover', [ground, barrier([0, 6.3], 1)], [9, 0, 0], false, 'slide'],
  ['a slot that is too low', [ground, barrier([0, 0.4], 0.7)], [5, 0, 0], false, 'slide'],
])('agents and the player fare alike at %s', async (_, solids, goal, isPossible, key = 'jump') => {
  expectBoth(await playground(solids, { seed: 1 }), goal, isPossible, key);
});

test.each([
  [-4, 7],
  [-1, 5.5],
  [0, 4.7],
  [2, 4.7],
  [3.5, 3],
])('both gain a ledge %d m up over a gap of %d m, and neither over one that is 0.35 m wider', async (rise, width) => {
  expectBoth(await playground(gap(width, rise), { seed: 2 }), [width + 2, rise, 0], true);
  expectBoth(await playground(gap(width + 0.35, rise), { seed: 2 }), [width + 2, rise, 0], false);
});

test.each([1, 2, 3])('in clutter %i, agents can get to wherever a random player stands', async (seed) => {
  const level = await playground(clutter(seed), { seed });
  const { navigation } = level;
  const random = seededRandom(seed);
  const corner = [-7.5, 0, -7.5];
  const spots = [];
  for (let attempt = 0; attempt < 12; attempt++) {
    const start = level.local(navigation.getRandomReachablePoint(level.at(corner), random));
    let aim;
    level.play([start.x, start.y, start.z], 8, (feet, tick, player) => {
      if (tick % 80 === 0) aim = { x: random() * 12 - 6, z: random() * 12 - 6 };
      if (tick % 5 === 0 && player.body.grounded && player.state !== 'slide') spots.push(player.position);
      return { move: [aim.x - feet.x, 0, aim.z - feet.z], jump: random() < 0.95, slide: random() < 0.01 };
    });
  }
  const hideouts = spots.filter((spot) => {
    const nearest = navigation.getClosestPoint(spot);
    const isByGround = distanceAcross(nearest, spot) < 1 && Math.abs(nearest.y - spot.y) < 1;
    return ![spot, ...(isByGround ? [nearest] : [])].some((point) => navigation.canReach(level.at(corner), point));
  });
  expect(spots.filter((spot) => level.local(spot).y > 1).length).toBeGreaterThan(10);
  expect(hideouts.map(level.local)).toEqual([]);
});

describe.each([0, 1, 2, 3])('placed by seed %i', (seed) => {
  test.each([0.9, 1.4])('both slide through a tunnel %d m wide with two bends', async (width) => {
    const walls = [
      barrier([0, 1.2], 0, [width / 2, 9]),
      barrier([0, 1.2 + width], 0, [-9, -width / 2]),
      barrier([1.2 + width, 3.5], 0, [-9, 2 - width / 2]),
      barrier([1.2, 3.5], 0, [2 + width / 2, 9]),
    ];
    const level = await playground([ground, barrier([0, 3.5], 1), ...walls], { seed });
    expect(level.trip(START, [7, 0, 2])).toMatchObject({ arrived: true, states: ['run', 'slide', 'run'] });
    expect(level.trip([7, 0, 2], START).arrived).toBe(true);
    const steer = ({ x, z }) => ({ slide: x > -1, move: x > 1 && z < 1.6 ? [0, 0, 1] : [1, 0, 0] });
    expect(level.play(START, 2.5, steer).x).toBeGreaterThan(5);
  });
});

test.each([
  ['hangs 1.8 m above the floor', 0, 1.8, true],
  ['hangs 2.6 m above the floor', 0, 2.6, false],
  ['is across a gap of 4.5 m', 4.5, -3, true],
  ['is across a gap of 5.3 m', 5.3, -3, false],
])('agents and the player fare alike at a ladder that %s', async (_, width, bottom, isPossible) => {
  const tower = block([width + 0.1, width + 4], [-4, 5], [-3, 3]);
  const ladders = [block([width, width + 0.1], [bottom, 5], [-0.4, 0.4])];
  expectBoth(await playground([floor([-6, 0]), tower], { seed: 1, ladders }), [width + 2, 5, 0], isPossible);
});
