import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { at } from './support.ts';
import { isResting, thirtyStarts, wallWithDoorways, yard } from './yard.ts';

const lowWall = ({ box }) => box([2, 2, 10], at(0, 1, 0));
const agentTypes = { brute: { radius: 1, height: 3, jumpHeight: 0, reach: 0, slideLength: 0 } };

test.each(['alone', 'in a crowd'])('the path of an agent %s is what is left of its route', async (kind) => {
  const { navigation, node, send, play } = await yard(lowWall);
  const [from, to] = [at(-8, 0, 0), at(8, 0, 0)];
  const agent = kind === 'alone' ? send(from, to) : navigation.addCrowd(to).addAgent(node(from));
  expect(agent.path).toBe(null);
  play(0.5);
  const { status, steps, points, length } = agent.path;
  expect([status, steps.some(({ move }) => move === 'climb')]).toEqual(['found', true]);
  expect(Vector3.Distance(points[0], agent.position)).toBeLessThan(0.01);
  expect(Vector3.Distance(points.at(-1), to)).toBeLessThan(0.01);
  play(0.5);
  expect(length - agent.path.length).toBeCloseTo(3, 0);
});

test('of several targets it takes the cheapest, not the nearest, and chooses again as they move', async () => {
  const { send, play } = await yard((setting) => wallWithDoorways(setting, 4));
  const [behindWall, inTheOpen, inTheSky] = [at(1, 0, -4), at(-9, 0, -4), at(-2, 30, -4)];
  const agent = send(at(-1, 0, -4), null);
  agent.setTargets([behindWall, inTheSky, inTheOpen]);
  play(0.3);
  expect(agent.target).toBe(inTheOpen);
  inTheOpen.set(9, 0, -4);
  expect(play(6, () => isResting(agent))).toBe(true);
  expect(agent.target).toBe(behindWall);
});

test('a push throws it against a wall and not through, and then it goes on', async () => {
  const { send, play } = await yard(({ box }) => box([0.1, 8, 10], at(-5, 4, 0)));
  const agent = send(at(-2, 0, 0), at(8, 0, 0));
  agent.push(at(-40, 8, 0));
  let [west, highest] = [0, 0];
  const isDone = () => {
    [west, highest] = [Math.min(west, agent.position.x), Math.max(highest, agent.position.y)];
    return isResting(agent);
  };
  expect(play(6, isDone)).toBe(true);
  expect(west).toBeCloseTo(-4.65, 1);
  expect(highest).toBeCloseTo(1.6, 1);
});

test('while it is disabled its node is left alone, and then it goes on from there', async () => {
  const { send, play } = await yard();
  const agent = send(at(-8, 0, 0), at(8, 0, 0));
  play(0.5);
  agent.isEnabled = false;
  agent.node.position.set(2, 4, 3);
  play(0.5);
  expect(agent.node.position.asArray()).toEqual([2, 4, 3]);
  agent.isEnabled = true;
  play(0.1);
  expect([agent.state, agent.position.x]).toEqual(['fall', 2]);
  expect(play(3, () => isResting(agent))).toBe(true);
});

test('followPath runs a given way round, though a straight one is open', async () => {
  const { navigation, send, play } = await yard();
  const legs = [
    await navigation.findPath(at(-8, 0, 0), at(0, 0, 4)),
    await navigation.findPath(at(0, 0, 4), at(8, 0, 0)),
  ];
  const agent = send(at(-8, 0, 0), null);
  agent.followPath({ steps: legs.flatMap(({ steps }) => steps) });
  expect(play(3, () => agent.position.z > 3.5)).toBe(true);
  expect(play(3, () => isResting(agent))).toBe(true);
});

test('each agent type has routes of its own', async () => {
  const { navigation } = await yard((setting) => wallWithDoorways(setting, 0), { agentTypes });
  const ends = [at(-5, 0, 0), at(5, 0, 0)];
  expect([navigation.canReach(...ends), navigation.canReach(...ends, { type: 'brute' })]).toEqual([true, false]);
  expect((await navigation.findPath(...ends, { type: 'brute' })).status).toBe('unreachable');
  expect(() => navigation.canReach(...ends, { type: 'ogre' })).toThrow(/no agent type "ogre".*brute/);
});

test.each([
  ['stand', () => null],
  ['come the other way', (start) => at(-start.x, 0, start.z)],
])('a large agent keeps its line through thirty small ones that %s', async (_, targetFor) => {
  const { send, play } = await yard(undefined, { agentTypes });
  const small = thirtyStarts().map((start) => send(start.clone(), targetFor(start)));
  const brute = send(at(8, 0, 0), at(-8, 0, 0), { type: 'brute', pace: 0.6 });
  let [stray, closest] = [0, Infinity];
  const isDone = () => {
    stray = Math.max(stray, Math.abs(brute.position.z));
    closest = Math.min(closest, ...small.map(({ position }) => Vector3.Distance(position, brute.position)));
    return isResting(brute);
  };
  expect(play(10, isDone)).toBe(true);
  expect(stray).toBeLessThan(0.1);
  expect(closest).toBeGreaterThan(1.1);
});
