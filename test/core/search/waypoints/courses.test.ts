import { Navigation } from 'hotfoot';
import { driveTripByWaypoints } from '../../../../src/cli/drive.ts';
import { SAND_CREATURE } from '../../../../src/core/motor/profile.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { distance } from '../../../../src/core/vec3.ts';
import { barrier, block, door, floor, slope, steps } from '../../../support/shapes.ts';
import { world } from './support.ts';

const PLACEMENTS = Number(process.env.PLACEMENTS ?? 3);
const hall = floor([-10, 16], 0, [-8, 8]);
const banks = [floor([-10, 0], 0, [-8, 8]), floor([8, 16], 0, [-8, 8])];
const start = [-6, 0, -4];
const across = [13, 0, -4];
const upstairs = (x, y) => floor([x, 16], y, [-8, 8]);
const stairs = (count, rise, tread, zs = [1, 5]) => ({
  solids: [hall, steps({ count, rise, tread }, zs), upstairs(count * tread, count * rise)],
  to: [13, count * rise, -4],
});

const POSSIBLE = {
  'a thin door 2.1 m wide': { solids: [hall, door([0, 0.1], [2, 4.1])] },
  'a corridor 2.15 m wide': { solids: [hall, door([0, 7], [2, 4.15])] },
  'a low door': { solids: [hall, door([0, 1], [2, 4.3]), barrier([0, 1], 3.05)] },
  'a narrow corridor with two bends': {
    solids: [
      hall,
      barrier([0, 3], 0, [-9, 3]),
      barrier([0, 5.2], 0, [5.2, 9]),
      barrier([5.2, 8], 0, [-1, 9]),
      barrier([3, 8], 0, [-9, -3.2]),
    ],
  },
  'a fence with one gap': {
    solids: [hall, ...[-8, -6.2, -4.4, -2.6, -0.8, 1, 3.3, 5.1, 6.9].map((z) => barrier([0, 0.1], 0, [z, z + 0.1]))],
  },
  'a knee-high wall with one gap': {
    solids: [hall, block([0, 1], [0, 0.7], [-9, 2]), block([0, 1], [0, 0.7], [4.2, 9])],
  },
  'a bridge 2 m wide': { solids: [...banks, floor([0, 8], 0, [3, 5])] },
  'a bridge with a bend': {
    solids: [...banks, floor([0, 5], 0, [3, 5]), floor([3, 5], 0, [-3, 3]), floor([5, 8], 0, [-3, -1])],
  },
  'a ramp of 40°': { solids: [hall, slope([0, 6], 5, [2, 4.5]), upstairs(6, 5)], to: [13, 5, -4] },
  'house stairs': stairs(24, 0.18, 0.28),
  'tall stairs': stairs(13, 0.35, 0.5),
  'stairs between walls': { ...stairs(20, 0.2, 0.35, [1, 3.3]), walls: door([0, 7], [1, 3.3]) },
  'a terrace one step high': { solids: [hall, block([0, 16], [0, 0.38], [-8, 8])], to: [13, 0.38, -4] },
  'the storey above': {
    solids: [hall, slope([0, 9], 4, [5, 8]), upstairs(9, 4), floor([-10, 9], 4, [-8, 0])],
    to: [-6, 4, -4],
  },
};

const IMPOSSIBLE = {
  'a door 1.9 m wide': { solids: [hall, door([0, 1], [2, 3.9])] },
  'a low lintel': { solids: [hall, barrier([0, 1], 2.8)] },
  'a pit': { solids: banks },
  'a ledge': { solids: [hall, block([0, 16], [0, 0.6], [-8, 8])], to: [13, 0.6, -4] },
  'a ramp of 55°': { solids: [hall, slope([0, 3.5], 5, [2, 6]), upstairs(3.5, 5)], to: [13, 5, -4] },
};

/** The trip there and back, with the course at several angles and offsets. */
async function tripsOver({ solids, walls = [], to = across }) {
  const random = seededRandom(7);
  const trips = [];
  for (let placement = 0; placement < PLACEMENTS; placement++) {
    const shift = [400, 40, 400].map((span) => (random() - 0.5) * span);
    const { scene, at } = await world([...solids, walls], { yaw: placement && random() * 7, shift });
    const navigation = await Navigation.bake(scene, {
      profile: SAND_CREATURE,
      planner: 'waypoints',
      autoUpdate: false,
    });
    const [here, there] = [at(...start), at(...to)];
    trips.push(await driveTripByWaypoints(navigation, { from: here, to: there }));
    trips.push(await driveTripByWaypoints(navigation, { from: there, to: here }));
  }
  return trips;
}

test.each(Object.entries(POSSIBLE))('a creature gets past %s', async (_, course) => {
  const trips = await tripsOver(course);
  expect(trips.map(({ status, arrived }) => arrived || status).join()).toBe(trips.map(() => true).join());
  for (const { waypoints, seconds, trace } of trips) {
    const points = waypoints.map(([x, y, z]) => ({ x, y, z }));
    const metres = points.slice(1).reduce((total, point, i) => total + distance(points[i], point), 0);
    expect(seconds).toBeLessThan((1.15 * metres) / 5 + 0.5);
    expect(trace.filter(([, , , state]) => state === 'fall')).toEqual([]);
  }
});

test.each(Object.entries(IMPOSSIBLE))('a creature knows that it cannot pass %s', async (_, course) => {
  for (const { status, arrived, trace } of await tripsOver(course)) {
    expect([status, arrived, trace.at(-1)[3]]).toEqual(['unreachable', false, 'idle']);
  }
});
