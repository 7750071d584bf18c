import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { expectArrival, ferryYard, liftYard, where } from './shuttle.ts';
import { at } from './support.ts';
import { isResting, record, thirtyStarts } from './yard.ts';

const ISLAND = at(28, 0, 0);
const UPSTAIRS = at(7, 8, 0);
const WEST = at(-6, 0, 0);

test.each([0, 0.2, 0.5])('an agent waits for a ferry, rides it and gets off, over gaps of %d m', async (gap) => {
  const setting = await ferryYard({ gap });
  const { navigation, send } = setting;
  expect(navigation.canReach(WEST, ISLAND)).toBe(true);
  expect((await navigation.findPath(WEST, ISLAND)).steps.map(({ move }) => move)).toContain('ride');
  const agent = send(WEST, ISLAND);
  const seen = new Set();
  expectArrival(setting, [agent], 25, () => {
    seen.add(agent.status).add(agent.state);
    expect(agent.position.y).toBeCloseTo(0, 1);
  });
  expect([...seen]).toEqual(expect.arrayContaining(['waiting', 'ride']));
  expect(seen).not.toContain('fall');
});

test.each([0.6, 0.3, 0, -0.1])(
  'a lift whose deck starts %d m above the floor takes an agent up and down',
  async (top) => {
    const setting = await liftYard({ top, body: {} });
    const agent = setting.send(WEST, UPSTAIRS);
    expectArrival(setting, [agent], 25);
    agent.setTarget(WEST);
    expectArrival(setting, [agent], 25, () => expect(agent.position.y).toBeGreaterThan(-0.01));
    expect(agent.position.y).toBeCloseTo(0);
  },
);

test.each([1 / 144, 1 / 20, 1 / 4])('riders stay on the deck with frames of %d s', async (seconds) => {
  const { navigation, send, driver, deck } = await liftYard();
  const agents = [send(WEST, UPSTAIRS), send(UPSTAIRS, WEST)];
  let framesRidden = 0;
  for (let time = 0; time < 30 && !agents.every(isResting); time += seconds) {
    driver.advance(seconds);
    navigation.update(seconds);
    for (const { node } of agents.filter(({ state }) => state === 'ride')) {
      framesRidden++;
      expect(node.position.y).toBeCloseTo(deck.position.y + 0.15, 1);
    }
  }
  expect(agents.map(({ status }) => status)).toEqual(['arrived', 'arrived']);
  expect(framesRidden * seconds).toBeGreaterThan(4);
});

test('a ferry that physics moves carries an agent', async () => {
  const { navigation, send, deck, renderUntil } = await ferryYard({ body: {} });
  navigation.autoUpdate = true;
  deck.physicsBody.setMotionType(PhysicsMotionType.ANIMATED);
  const agent = send(at(7, 0, 0), ISLAND);
  const sail = () =>
    deck.physicsBody.setLinearVelocity(at(agent.state === 'ride' && deck.position.x < 20.45 ? 4 : 0, 0, 0));
  renderUntil(() => isResting(agent), sail);
  expect(agent.position.x).toBeGreaterThan(27);
});

test('agents of two sizes get off at their own floors', async () => {
  const setting = await liftYard({
    floors: [8, 16],
    agentTypes: { brute: { radius: 0.8, height: 3, jumpHeight: 0, reach: 0 } },
  });
  const agents = [
    setting.send(WEST, at(7, 16, 0), { type: 'brute' }),
    setting.send(at(-4, 0, 3), UPSTAIRS),
    setting.send(at(7, 16, 3), at(7, 8, 3)),
  ];
  expectArrival(setting, agents, 60);
  expect(agents.map(({ position }) => Math.round(position.y))).toEqual([16, 8, 8]);
});

test.each([
  ['ferry', ferryYard, (start) => at(start.x + 35, 0, start.z)],
  ['lift', liftYard, (start) => at(start.x + 14, 8, start.z)],
])('thirty agents queue for a %s in both directions, and keep out of its shaft', async (_, build, across) => {
  const setting = await build();
  const { deck, send } = setting;
  const agents = thirtyStarts().map((start, index) =>
    index % 3 ? send(start, across(start)) : send(across(start), start),
  );
  let closest = Infinity;
  const isOnItsWay = ({ status }) => status !== 'arrived';
  setting.play(70, () => {
    const riders = agents.filter(({ state }) => state === 'ride').map(({ position }) => position);
    for (const a of riders) for (const b of riders) if (a !== b) closest = Math.min(closest, a.subtract(b).length());
    const isUnderDeck = ({ x, y, z }) =>
      Math.abs(x - deck.position.x) < 1.5 && Math.abs(z) < 1.5 && y < deck.position.y - 0.5;
    expect(agents.filter(({ position }) => position.y < -0.1 || isUnderDeck(position)).map(where)).toEqual([]);
    return !agents.some(isOnItsWay);
  });
  expect(agents.filter(isOnItsWay).map(where)).toEqual([]);
  expect(closest).toBeGreaterThan(0.45);
});

test('a crowd of thirty takes a ferry', async () => {
  const { navigation, node, play } = await ferryYard();
  const crowd = navigation.addCrowd(ISLAND);
  const agents = thirtyStarts().map((start) => crowd.addAgent(node(start)));
  play(70, () => agents.every(({ position }) => position.x > 22));
  expect(agents.filter(({ position }) => position.x <= 22 || position.y < -0.1).map(where)).toEqual([]);
});

test('the player rides, and comes down on the deck after a jump', async () => {
  const { navigation, node, play, deck } = await ferryYard({ gap: 0.1 });
  const player = navigation.addPlayer(node(at(9, 0, 0)));
  player.input.move.set(1, 0, 0);
  play(1, () => player.position.x > 11);
  player.input.move.set(0, 0, 0);
  play(3, () => deck.position.x > 13);
  const offset = player.position.x - deck.position.x;
  expect(player.state).toBe('ride');
  player.input.jump = true;
  expect(play(1, () => player.position.y > 1)).toBe(true);
  play(1.2);
  expect([player.state, player.position.x - deck.position.x]).toEqual(['ride', expect.closeTo(offset, 1)]);
});

test('a lift comes down on nobody', async () => {
  const { navigation, node, play, platform } = await liftYard();
  play(9, () => platform.stop === 1);
  const bodies = [navigation.addPlayer(node(at(0.2, 0, 0))), navigation.addAgent(node(at(-0.2, 0, 0.5)))];
  play(9, () => platform.stop === 0);
  play(0.5);
  for (const { position } of bodies) expect(navigation.probe.isInsideSolid(position.add(at(0, 0.1, 0)))).toBe(false);
  expect(Math.max(Math.abs(bodies[1].position.x), Math.abs(bodies[1].position.z))).toBeGreaterThan(1.5);
});

test('a target on the deck is followed aboard, and off again', async () => {
  const { navigation, node, play, send, platform } = await ferryYard();
  const player = navigation.addPlayer(node(at(11.5, 0, 0)));
  const agents = [
    send(WEST, player.node),
    send(ISLAND, player.node, { stopDistance: 0.7 }),
    send(at(-9, 0, 4), player.node, { stopDistance: 0.7 }),
  ];
  play(30, () => agents.every(({ status }) => status === 'arrived'));
  expect(agents.filter(({ position }) => position.subtract(player.position).length() > 1).map(where)).toEqual([]);
  play(15, () => platform.stop === 0);
  player.teleport(WEST);
  expect(play(25, () => agents.every(({ position }) => position.x < -4))).toBe(true);
});

test('a rider whose target changes rides back, and one that is put on the deck goes on', async () => {
  const setting = await ferryYard();
  const { send, play, deck } = setting;
  const [rider, other] = [send(at(8, 0, 0), ISLAND), send(WEST, ISLAND)];
  play(9, () => deck.position.x > 15);
  rider.setTarget(WEST);
  other.teleport(at(deck.position.x - 1, 0, 0));
  expectArrival(setting, [rider, other], 14, () => expect(rider.position.x).toBeLessThan(22));
});

describe('a platform that stops for good', () => {
  test('leaves those who wait to say so, and they come back when it moves', async () => {
    const setting = await ferryYard();
    const { navigation, send, play, driver, platform } = setting;
    play(9, () => platform.stop === 1);
    driver.isRunning = false;
    const agent = send(at(5, 0, 0), ISLAND);
    const told = record(agent.onUnreachableObservable);
    play(20, () => told.length > 0);
    expect([agent.status, platform.isStalled, navigation.canReach(WEST, ISLAND)]).toEqual(['unreachable', true, false]);
    driver.isRunning = true;
    expectArrival(setting, [agent], 25);
  });

  test('at the wrong stop lets its riders off, to take the long way', async () => {
    const detour = ({ box }) => [
      box([2, 1, 40], at(9, -0.5, 25)),
      box([2, 1, 40], at(23, -0.5, 25)),
      box([12, 1, 2], at(16, -0.5, 44)),
    ];
    const setting = await ferryYard({ build: detour });
    setting.driver.isRunning = false;
    const agent = setting.send(at(5, 0, 0), ISLAND);
    expect(setting.play(5, () => agent.state === 'ride')).toBe(true);
    expectArrival(setting, [agent], 35);
  });

  test('between stops is left by a drop', async () => {
    const setting = await liftYard();
    const agent = setting.send(UPSTAIRS, WEST);
    setting.play(15, () => agent.state === 'ride' && agent.position.y < 4);
    setting.driver.isRunning = false;
    expectArrival(setting, [agent], 9);
  });

  test('by being disposed stays as the ground that its body is', async () => {
    const setting = await liftYard({ body: {} });
    const [rider, waiter] = [setting.send(UPSTAIRS, WEST), setting.send(at(7, 8, 3), at(7, 8, 3))];
    setting.play(15, () => rider.state === 'ride' && rider.position.y < 1.5);
    waiter.setTarget(WEST);
    setting.play(0.1);
    setting.driver.isRunning = false;
    setting.platform.dispose();
    expectArrival(setting, [rider], 9);
    expect(setting.play(5, () => waiter.status === 'unreachable')).toBe(true);
  });
});

test('wrong stops are refused, and change nothing', async () => {
  const { navigation, box, deck, platform } = await ferryYard();
  const slab = box([2, 2, 2], at(0, 1, 0));
  for (const stops of [undefined, [], [WEST], [WEST, WEST], [WEST, at(Number.NaN, 0, 0)]]) {
    expect(() => navigation.addPlatform(slab, { stops })).toThrow(/stops/);
  }
  expect(() => navigation.addPlatform(slab, { stops: platform.stops, patienceSeconds: 0 })).toThrow(/patienceSeconds/);
  expect(() => navigation.addPlatform(deck, { stops: platform.stops })).toThrow(/already/);
  expect(navigation.probe.isInsideSolid(slab.position)).toBe(true);
});
