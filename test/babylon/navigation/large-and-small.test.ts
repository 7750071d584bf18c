import { distanceAcross } from 'hotfoot/math';
import { at } from './support.ts';
import { yard } from './yard.ts';

const OGRE = { radius: 1, height: 3, runSpeed: 5, jumpHeight: 0, reach: 0 };
const TOUCHING = 1.3;
const EAST = at(9, 0, 0);

/** Walls along the yard at these distances from its middle line, up to a cross wall with a doorway for the small. */
const settingOf =
  (sides) =>
  ({ box }) => {
    for (const z of sides) box([11, 6, 5 - Math.abs(z)], at(-0.5, 3, (z + 5 * Math.sign(z)) / 2));
    for (const z of [-2.8, 2.8]) box([0.4, 6, 4.4], at(5, 3, z));
  };

const SETTINGS = {
  'in the open': [],
  'by a wall': [1.15],
  'in a corridor': [-1.45, 1.45],
  'in a tight one': [-1.15, 1.15],
};

/** Each gives the large one's status, and leaves it standing on the small one's way. */
const STANDSTILLS = {
  idle: ({ send }) => send(at(0, 0, 0), null, { type: 'ogre' }),
  arrived: ({ send }) => send(at(-1, 0, 0), at(1, 0, 0), { type: 'ogre' }),
  unreachable: ({ send }) => send(at(2, 0, 0), EAST, { type: 'ogre' }),
  waiting({ send }) {
    send(at(1, 0, 0), at(1, 0, 0), { type: 'ogre' });
    return send(at(-2.5, 0, 0), at(1, 0, 0), { type: 'ogre' });
  },
};

describe.each(Object.entries(SETTINGS))('%s', (_, sides) => {
  test('a small agent gets past a large one that does not move on', async () => {
    const course = await yard(settingOf(sides), { agentTypes: { ogre: OGRE }, worker: false });
    const { navigation, node, play, send } = course;
    const runners = {
      alone: (z) => send(at(-8, 0, z), EAST),
      inCrowd: (z) => navigation.addCrowd(EAST).addAgent(node(at(-8, 0, z))),
    };
    for (const [status, setUp] of Object.entries(STANDSTILLS)) {
      for (const [kind, start] of Object.entries(runners)) {
        for (const z of [-0.4, 0, 0.4]) {
          const large = setUp(course);
          play(2);
          const before = large.status;
          const small = start(z);
          play(6, () => small.status === 'arrived');
          expect({ kind, z, before, after: small.status }).toEqual({ kind, z, before: status, after: 'arrived' });
          for (const agent of [...navigation.agents]) agent.dispose();
        }
      }
    }
  });
});

test('where there is room it goes round, and the large one stays where it is', async () => {
  const { play, send } = await yard(undefined, { agentTypes: { ogre: OGRE }, worker: false });
  const large = send(at(0, 0, 0), null, { type: 'ogre' });
  const small = send(at(-8, 0, 0), EAST);
  let least = Infinity;
  play(4, () => {
    least = Math.min(least, distanceAcross(small.position, large.position));
  });
  expect(small.status).toBe('arrived');
  expect(least).toBeGreaterThan(TOUCHING - 0.1);
  expect(large.position.length()).toBeLessThan(0.1);
});

test('it waits beside a large one that has got to the same target first, and both come to rest', async () => {
  const { play, send } = await yard(undefined, { agentTypes: { ogre: OGRE }, worker: false });
  const large = send(at(0, 0, 0), at(0, 0, 0), { type: 'ogre' });
  const small = send(at(-8, 0, 0), at(0, 0, 0));
  play(4);
  expect(play(2, () => small.state !== 'idle' || large.state !== 'idle')).toBe(false);
  expect(distanceAcross(small.position, large.position)).toBeGreaterThan(TOUCHING - 0.1);
});

test('it does not queue behind one of its own size that is cut off', async () => {
  const ledge = ({ box }) => {
    box([5, 2, 10], at(7.5, 1, 0));
    for (const z of [-2.75, 2.75]) box([6, 8, 4.5], at(2, 4, z));
  };
  const { play, send } = await yard(ledge, { agentTypes: { walker: { jumpHeight: 0, reach: 0 } }, worker: false });
  const walker = send(at(0, 0, 0), at(9, 2, 0), { type: 'walker' });
  expect(play(3, () => walker.status === 'unreachable')).toBe(true);
  const climber = send(at(0, 0, 0), at(9, 2, 0));
  expect(play(4, () => climber.status === 'arrived')).toBe(true);
});
