import { at } from './support.ts';
import { isResting, record, thirtyStarts, yard } from './yard.ts';

/** Ground from x = 25 to 35, which no jump reaches. */
const island = ({ box }) => box([10, 1, 10], at(30, -0.5, 0));
const OVER = { from: at(8, 0, 0), to: at(27, 0, 0), seconds: 1 };
const ends = () => [at(0, 0, 0), at(32, 0, 0)];

test('it carries an agent in its own time and state, one way, for its own types, while it is enabled', async () => {
  const { navigation, send, play } = await yard(island, { agentTypes: { small: { height: 1 } } });
  const link = navigation.addLink({ ...OVER, state: 'zip', types: ['default'] });
  const reaches = [ends(), ends().reverse(), [...ends(), { type: 'small' }]].map((trip) =>
    navigation.canReach(...trip),
  );
  expect(reaches).toEqual([true, false, false]);
  link.isEnabled = false;
  const agent = send(...ends());
  expect(play(3, () => agent.status === 'unreachable')).toBe(true);
  link.isEnabled = true;
  let ticks = 0;
  const isDone = () => {
    ticks += agent.state === 'zip' ? 1 : 0;
    return isResting(agent);
  };
  expect(play(5, isDone)).toBe(true);
  expect(ticks).toBe(60);
});

test('routes go out of their way to links that are faster than running, one after another', async () => {
  const { navigation } = await yard(({ box }) => box([80, 1, 10], at(0, -0.5, 0)));
  navigation.addLink({ from: at(-13, 0, 0), to: at(-35, 0, 0), seconds: 0.1 });
  navigation.addLink({ from: at(-36, 0, 0), to: at(31, 0, 0), seconds: 0.1 });
  const { steps, seconds } = await navigation.findPath(at(-10, 0, 0), at(30, 0, 0));
  expect(steps.filter(({ move }) => move === 'link')).toHaveLength(2);
  expect(seconds).toBeLessThan(1.3);
});

test('it outlasts an edit at its end, and is not saved', async () => {
  const { navigation, box, scene } = await yard(island);
  navigation.addLink(OVER);
  box([1, 1, 1], at(8, 0.5, 2));
  expect((await navigation.findPath(...ends())).status).toBe('found');
  const loaded = await navigation.constructor.load(scene, await navigation.save());
  expect(loaded.canReach(...ends())).toBe(false);
});

test.each([
  ['is disabled', (link) => Object.assign(link, { isEnabled: false })],
  ['is disposed', (link) => link.dispose()],
])('an agent gets across a link that %s under it', async (_, spoil) => {
  const { navigation, send, play } = await yard(island);
  const link = navigation.addLink(OVER);
  const agent = send(...ends());
  expect(play(3, () => agent.position.x > 15)).toBe(true);
  spoil(link);
  expect(play(3, () => isResting(agent))).toBe(true);
});

test('an agent whose target changes sides meanwhile comes back', async () => {
  const { navigation, send, play } = await yard(island);
  navigation.addLink({ ...OVER, twoWay: true });
  const [from, target] = ends();
  const agent = send(from, target);
  expect(play(3, () => agent.position.x > 15)).toBe(true);
  target.x = 3;
  expect(play(5, () => isResting(agent))).toBe(true);
  expect(agent.position.x).toBeCloseTo(3.2, 0);
});

test('traverse has the node until its promise settles', async () => {
  const { navigation, send, play } = await yard(island);
  let finish;
  const traverse = (agent, _from, to) => {
    agent.node.position.copyFrom(to).y += 3;
    return new Promise((resolve) => (finish = resolve));
  };
  navigation.addLink({ ...OVER, traverse });
  const agent = send(...ends());
  play(8);
  expect([agent.state, agent.node.position.asArray()]).toEqual(['link', [27, 3, 0]]);
  await finish();
  await null;
  expect(play(3, () => isResting(agent))).toBe(true);
});

test('a traverse that throws is reported, and the agent tries again; one may teleport it', async () => {
  const { navigation, send, play, errors } = await yard(island);
  const traverse = (agent, _from, to) => {
    if (errors.length < 2) throw new Error('jammed');
    agent.teleport(to);
  };
  navigation.addLink({ ...OVER, traverse });
  const agent = send(...ends());
  const failures = record(agent.onMoveFailedObservable);
  expect(play(8, () => isResting(agent))).toBe(true);
  expect([errors, failures.length]).toEqual([['jammed', 'jammed'], 2]);
});

test('a traverse that never settles lets go once its link is disposed', async () => {
  const { navigation, send, play } = await yard(island);
  const link = navigation.addLink({ ...OVER, traverse: () => new Promise(() => {}) });
  const agent = send(...ends());
  expect(play(3, () => agent.state === 'link')).toBe(true);
  link.dispose();
  expect(play(4, () => agent.status === 'unreachable')).toBe(true);
});

test('a player takes it by jumping at its start', async () => {
  const { navigation, node, play } = await yard(island);
  navigation.addLink(OVER);
  const player = navigation.addPlayer(node(at(7.5, 0, 0)));
  player.input.jump = true;
  play(1.5);
  expect([Math.round(player.position.x), player.state]).toEqual([27, 'idle']);
});

test.each(['alone', 'in a crowd'])('thirty agents %s get across', async (kind) => {
  const { navigation, node, send, play } = await yard(island);
  const target = at(33, 0, 0);
  const crowd = navigation.addCrowd(target);
  navigation.addLink(OVER);
  const agents = thirtyStarts().map((start) => (kind === 'alone' ? send(start, target) : crowd.addAgent(node(start))));
  expect(play(25, () => agents.every(({ position, move }) => position.x > 25 && !move))).toBe(true);
});

test('wrong arguments are named', async () => {
  const { navigation } = await yard(island);
  expect(() => navigation.addLink({ ...OVER, to: at(18, 0, 0) })).toThrow(/^to must be on ground/);
  expect(() => navigation.addLink({ ...OVER, seconds: -1 })).toThrow(/seconds/);
  expect(() => navigation.addLink({ ...OVER, types: ['ogre'] })).toThrow(/ogre/);
  expect(navigation.canReach(...ends())).toBe(false);
});
