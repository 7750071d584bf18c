import { at } from './support.ts';
import { isResting, record, thirtyStarts, yard } from './yard.ts';

/** Across the yard at x = 0, but for 2 m at its far side. */
const STRIP = { min: at(-1.5, 0, -5), max: at(1.5, 1, 3) };
const ACROSS = { min: at(-1.5, 0, -5), max: at(1.5, 1, 5) };
const ends = () => [at(-7, 0, -3), at(7, 0, -3)];
const goesRound = ({ points }) => points.some(({ z }) => z > 3);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test('its cost can change at any time, and an agent can have its own', async () => {
  const { navigation } = await yard();
  const mud = navigation.addArea('mud', STRIP, { cost: 1.5 });
  expect(goesRound(await navigation.findPath(...ends()))).toBe(false);
  mud.cost = 10;
  expect(goesRound(await navigation.findPath(...ends()))).toBe(true);
  expect(goesRound(await navigation.findPath(...ends(), { areaCosts: { mud: 1 } }))).toBe(false);
  mud.dispose();
  expect((await navigation.findPath(...ends())).length).toBeCloseTo(14, 1);
});

test('a cheap road draws routes to it', async () => {
  const { navigation } = await yard();
  navigation.addArea('road', { min: at(-8, 0, 0), max: at(8, 0, 2) }, { cost: 0.1 });
  expect(Math.max(...(await navigation.findPath(...ends())).points.map(({ z }) => z))).toBeGreaterThan(-0.5);
});

test('one that is forbidden cuts a way off, and whoever is in it leaves by the nearest side', async () => {
  const { navigation, send, play } = await yard();
  const area = navigation.addArea('lava', ACROSS, { cost: Infinity });
  expect([navigation.canReach(...ends()), navigation.canReach(...ends(), { areaCosts: { lava: 1 } })]).toEqual([
    false,
    true,
  ]);
  const agent = send(at(-0.8, 0, 0), at(7, 0, 0));
  expect(play(3, () => agent.status === 'unreachable')).toBe(true);
  expect(agent.position.x).toBeLessThan(-1.5);
  area.cost = 1;
  expect(play(3, () => isResting(agent))).toBe(true);
});

test('it slows and hurts agents and players by the time that they spend in it', async () => {
  const { navigation, node, send, play } = await yard();
  navigation.addArea('fire', ACROSS, { speed: 0.5, damagePerSecond: 20 });
  const player = navigation.addPlayer(node(at(-7, 0, 3)));
  const damages = [send(...ends()), player].map((body) => record(body.onDamagedObservable));
  player.input.move.set(1, 0, 0);
  expect(play(4, () => player.position.x > 5)).toBe(true);
  for (const damage of damages) expect(Math.abs(sum(damage) - 20)).toBeLessThan(1.5);
});

test.each([
  [12, true],
  [8, false],
  [0, false],
])('with a budget of %d, running straight through 10 points of fire is %s', async (damageBudget, isStraight) => {
  const { navigation, send, play } = await yard();
  navigation.addArea('fire', STRIP, { damagePerSecond: 20 });
  const agent = send(...ends(), { damageBudget });
  const damage = record(agent.onDamagedObservable);
  expect(play(2, () => agent.position.x > 0)).toBe(true);
  expect(agent.position.z < -2.5).toBe(isStraight);
  expect(play(4, () => isResting(agent))).toBe(true);
  expect(sum(damage)).toBeLessThanOrEqual(damageBudget);
});

test('a target beyond more fire than the budget is out of reach', async () => {
  const { navigation } = await yard();
  navigation.addArea('fire', ACROSS, { damagePerSecond: 20 });
  for (const [damageBudget, status] of [
    [8, 'unreachable'],
    [12, 'found'],
  ]) {
    expect((await navigation.findPath(...ends(), { damageBudget })).status).toBe(status);
    expect(navigation.canReach(...ends(), { damageBudget })).toBe(status === 'found');
  }
});

test('a jump over it costs nothing of it', async () => {
  const { navigation, send, play } = await yard(({ box }) => box([6, 1, 10], at(16, -0.5, 0)));
  navigation.addArea('fire', { min: at(10.8, -2, -5), max: at(12.2, 3, 5) }, { cost: Infinity, damagePerSecond: 99 });
  const agent = send(at(5, 0, 0), at(16, 0, 0), { damageBudget: 0 });
  const damage = record(agent.onDamagedObservable);
  expect(play(4, () => isResting(agent))).toBe(true);
  expect(damage).toEqual([]);
});

test('it follows its node, turned as that is, and goes with it', async () => {
  const { navigation, box } = await yard();
  const patch = box([14, 0.01, 2], at(0, 0, 0), { shape: null });
  const area = navigation.addArea('lava', patch, { cost: Infinity });
  expect(navigation.canReach(...ends())).toBe(true);
  patch.rotation.y = 1.3;
  expect(navigation.canReach(...ends())).toBe(false);
  patch.dispose();
  expect([navigation.canReach(...ends()), area.isDisposed]).toEqual([true, true]);
});

test.each(['alone', 'in a crowd'])('thirty agents %s go round a fire, and nobody is jostled into it', async (kind) => {
  const { navigation, node, send, play } = await yard();
  const [target, areaCosts] = [at(8, 0, -3), { fire: Infinity }];
  navigation.addArea('fire', STRIP, { damagePerSecond: 20 });
  const crowd = navigation.addCrowd(target, { areaCosts });
  const add = (start) => (kind === 'alone' ? send(start, target, { areaCosts }) : crowd.addAgent(node(start)));
  const agents = thirtyStarts().map(add);
  const damages = agents.map((agent) => record(agent.onDamagedObservable));
  expect(play(20, () => agents.every(({ position }) => position.x > 2))).toBe(true);
  expect(damages.flat()).toEqual([]);
});

test('wrong arguments are named, and change nothing', async () => {
  const { navigation, node } = await yard();
  expect(() => navigation.addArea('', ACROSS)).toThrow(/name/);
  expect(() => navigation.addArea('lava', ACROSS, { cost: Infinity, speed: 0 })).toThrow(/speed/);
  expect(() => navigation.addArea('lava', { min: ACROSS.max, max: ACROSS.min })).toThrow(/min/);
  expect(() => navigation.addArea('lava', node(at(0, 0, 0)))).toThrow(/no mesh/);
  expect(() => navigation.addAgent(node(at(0, 0, 0)), { areaCosts: { lava: -1 } })).toThrow(/areaCosts.lava/);
  expect([navigation.canReach(...ends()), navigation.agents]).toEqual([true, []]);
});
