import { Animation } from '@babylonjs/core/Animations/animation.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { seededRandom, TICK } from 'hotfoot/math';
import { expectArrival, ferryYard, liftYard, shuttle, where } from './shuttle.ts';
import { at } from './support.ts';
import { isResting, thirtyStarts, yard } from './yard.ts';

const ISLAND = at(28, 0, 0);
const WEST = at(-6, 0, 0);
const BRUTE = { radius: 1, height: 3, jumpHeight: 0, reach: 0, slideLength: 0, maxDrop: 0.4 };

test('a ferry that an Animation moves takes an agent across', async () => {
  const { navigation, scene, deck, send, renderUntil } = await ferryYard({ body: { shape: PhysicsShapeType.MESH } });
  navigation.autoUpdate = true;
  const animation = new Animation('sail', 'position.x', 1, Animation.ANIMATIONTYPE_FLOAT);
  animation.setKeys([11.5, 11.5, 20.5, 20.5, 11.5].map((value, index) => ({ frame: index * 1.5, value })));
  scene.beginDirectAnimation(deck, [animation], 0, 6, true);
  const agent = send(WEST, ISLAND);
  renderUntil(() => isResting(agent));
  expect(agent.position.x).toBeGreaterThan(27);
});

test('a ferry that swings to and fro without a rest can be used', async () => {
  const setting = await ferryYard();
  setting.driver.isRunning = false;
  let seconds = 0;
  const agents = [setting.send(WEST, ISLAND), setting.send(ISLAND, WEST)];
  expectArrival(setting, agents, 30, () => {
    seconds += TICK;
    setting.deck.position.x = 16 - 4.5 * Math.cos(seconds * 0.7);
  });
});

test.each([
  ['an abrupt', (seconds) => seconds * 3],
  ['a slow, eased', (seconds) => 4.5 - 4.5 * Math.cos((Math.min(seconds, 20) * Math.PI) / 20)],
])('%s start after a long rest is no stall', async (_, metresAfter) => {
  const setting = await ferryYard({ patienceSeconds: Infinity });
  const { deck, platform } = setting;
  setting.driver.isRunning = false;
  let seconds = -12;
  expectArrival(setting, [setting.send(WEST, ISLAND)], 36, () => {
    seconds += TICK;
    deck.position.x = 11.5 + Math.min(9, metresAfter(Math.max(0, seconds)));
    expect(platform.isStalled).toBe(false);
  });
});

test('agents learn to wait for a ferry that rests longer than their patience', async () => {
  const setting = await ferryYard({ patienceSeconds: 2, timetable: { restSeconds: 5 } });
  expectArrival(setting, [setting.send(at(8, 0, 0), ISLAND)], 30);
});

test.each([
  [0.5, true],
  [20, false],
])('a ride of %d s is weighed against a bridge', async (seconds, isTaken) => {
  const { navigation } = await ferryYard({ seconds, build: ({ box }) => box([12, 1, 1.5], at(16, -0.5, 4.25)) });
  const { status, steps } = await navigation.findPath(WEST, ISLAND);
  expect([status, steps.some(({ move }) => move === 'ride')]).toEqual(['found', isTaken]);
});

test('a ferry that turns round on its way turns its riders with it', async () => {
  const setting = await ferryYard();
  const { deck, send } = setting;
  const agents = [-1, 0, 1].map((z) => send(at(8, 0, z), at(28, 0, z)));
  expectArrival(setting, agents, 10, () => {
    deck.rotation.y = (Math.PI * (deck.position.x - 11.5)) / 9;
    for (const { position } of agents) expect(position.y).toBeCloseTo(0, 1);
  });
});

test('agents on waypoints take a ferry, and those who walk have time to board', async () => {
  const setting = await ferryYard({ gap: 0.15, agentTypes: { brute: { ...BRUTE, planner: 'waypoints' } } });
  await setting.navigation.whenSettled();
  const agents = [
    setting.send(at(0, 0, 0), ISLAND, { type: 'brute' }),
    setting.send(at(0, 0, 3), at(28, 0, 3), { type: 'brute' }),
    setting.send(at(25, 0, -3), at(5, 0, -3), { pace: 0.25 }),
  ];
  expectArrival(setting, agents, 40);
});

test('one that cannot jump gets back over the gap from a ferry that never leaves', async () => {
  const { send, play, driver } = await ferryYard({ gap: 0.3, agentTypes: { brute: BRUTE } });
  driver.isRunning = false;
  const agent = send(at(5, 0, 0), ISLAND, { type: 'brute' });
  expect(play(5, () => agent.state === 'ride')).toBe(true);
  play(20, () => agent.status === 'unreachable');
  expect([agent.status, agent.position.x < 10]).toEqual(['unreachable', true]);
});

test('nobody stands under a lift that has stalled', async () => {
  const { send, play, driver, platform } = await liftYard();
  play(9, () => platform.stop === 1);
  driver.isRunning = false;
  const agent = send(WEST, at(2.5, 8, 0));
  const isUnder = ({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) < 1.4;
  play(16, () => isUnder(agent.position));
  expect(where(agent)).toMatch(/unreachable/);
});

test('thirty agents share a cabin with one door, in a walled shaft', async () => {
  let driver;
  const build = ({ box, node }) => {
    box([8.9, 0.4, 10], at(5.55, 7.8, 0));
    for (const z of [-3.1, 3.1]) box([0.2, 12, 5], at(1.2, 6, z * (3.2 / 3.1)));
    const cabin = node(at(0, 0, 0));
    const part = (size, position) => box(size, position, { shape: null, prepare: (mesh) => mesh.setParent(cabin) });
    for (const y of [-0.1, 2.5]) part([2, 0.2, 2], at(0, y, 0));
    for (const z of [-0.95, 0.95]) part([2, 2.4, 0.1], at(0, 1.2, z));
    part([0.1, 2.4, 2], at(-0.95, 1.2, 0));
    return cabin;
  };
  const setting = await yard(build, { onTick: () => driver.advance(TICK) });
  const stops = [at(0, 0, 0), at(0, 8, 0)];
  driver = shuttle(setting.built, stops, { speed: 6 });
  setting.navigation.addPlatform(setting.built, { stops });
  const agents = thirtyStarts().map(({ x, z }, index) => {
    const ends = [at(x + 14, 0, z), at(x + 14, 8, z)];
    return setting.send(ends[index % 2], ends[1 - (index % 2)]);
  });
  expectArrival(setting, agents, 70, () => {
    const isInShaft = ({ x, y }) => x < 0.9 && Math.abs(y - setting.built.position.y) > 0.5;
    expect(agents.filter(({ position }) => isInShaft(position)).map(where)).toEqual([]);
  });
});

test('a lift and a ferry make one route, which a navigation can be disposed in the middle of', async () => {
  const { navigation, box, send, play } = await liftYard({ build: ({ box }) => box([6, 1, 6], at(25, 7.5, 0)) });
  const stops = [at(11.5, 7.85, 0), at(20.5, 7.85, 0)];
  const ferry = box([3, 0.3, 3], stops[0].clone(), { shape: null });
  const driver = shuttle(ferry, stops);
  navigation.onTickObservable.add(() => driver.advance(TICK));
  const platform = navigation.addPlatform(ferry, { stops });
  const agent = send(WEST, at(25, 8, 0));
  expect(play(30, () => isResting(agent))).toBe(true);
  agent.setTarget(WEST);
  expect(play(15, () => agent.state === 'ride')).toBe(true);
  navigation.dispose();
  expect(platform.isDisposed).toBe(true);
});

test('an agent crosses the deck of a lift that fills its corridor', async () => {
  const walls = ({ box }) => [-3.25, 3.25].map((z) => box([3, 6, 3.5], at(0, 3, z)));
  const setting = await liftYard({ build: walls });
  const agent = setting.send(WEST, at(6, 0, 0));
  expectArrival(setting, [agent], 15, () => expect(agent.position.y).toBeLessThan(1));
});

test('an agent that is thrown on to a passing ferry goes on', async () => {
  const setting = await ferryYard();
  const agent = setting.send(at(9, 0, 0), at(9, 0, 0));
  setting.play(5, () => setting.deck.position.x > 12);
  agent.push(at(6, 8, 0));
  agent.setTarget(ISLAND);
  expectArrival(setting, [agent], 8);
});

test.each([4, 9, 10])('agents who change their minds all arrive, however brief the rests: seed %d', async (seed) => {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const frame = pick([1 / 90, 1 / 30, 1 / 7]);
  const isLift = seed % 2 === 0;
  const options = {
    timetable: { speed: pick([4, 8]), restSeconds: 0.5 },
    agentTypes: { brute: { ...BRUTE, radius: 0.7 } },
  };
  const { navigation, driver, send } = await (isLift
    ? liftYard({ top: pick([0, 0.3]), ...options })
    : ferryYard({ gap: pick([0, 0.5]), ...options }));
  const sides = isLift ? [at(-8, 0, -3), at(5, 8, -3)] : [at(1, 0, -3), at(26, 0, -3)];
  const homeOf = (index, side) => sides[side % 2].add(at((index % 3) * 1.8, 0, Math.floor(index / 3) * 2));
  const agents = Array.from({ length: 12 }, (_, index) =>
    send(homeOf(index, index), homeOf(index, index + 1), {
      type: index % 5 ? 'default' : 'brute',
      pace: pick([1, 1, 0.4]),
    }),
  );
  let deepestOverlap = 0;
  for (let time = 0; time < 100 && (time < 10 || !agents.every(isResting)); time += frame) {
    driver.advance(frame);
    navigation.update(frame);
    const index = Math.floor(random() * agents.length);
    if (time < 10 && random() < frame) agents[index].setTarget(homeOf(index, pick([0, 1])));
    const riders = agents.filter(({ state }) => state === 'ride');
    const overlapOf = (a, b) =>
      a === b ? 0 : a.profile.radius + b.profile.radius - a.position.subtract(b.position).length();
    deepestOverlap = Math.max(deepestOverlap, ...riders.flatMap((a) => riders.map((b) => overlapOf(a, b))));
  }
  expect(agents.filter((agent) => !isResting(agent)).map(where)).toEqual([]);
  expect(deepestOverlap).toBeLessThan(0.15);
});

test('a rider whose lift is disposed with its node falls, and goes on', async () => {
  const setting = await liftYard({ body: {} });
  const agent = setting.send(at(7, 8, 0), WEST);
  setting.play(15, () => agent.state === 'ride' && agent.position.y < 4);
  setting.deck.dispose();
  expectArrival(setting, [agent], 5);
  expect([setting.navigation.canReach(WEST, at(7, 8, 0)), setting.errors]).toEqual([false, []]);
});
