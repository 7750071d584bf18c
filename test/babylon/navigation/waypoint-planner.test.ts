import fc from 'fast-check';
import { Navigation, WaypointTable } from 'hotfoot';
import { NavigationView } from 'hotfoot/debug';
import { sendGolem } from '../../../docs/examples/waypoints.ts';
import { useSlowWorkers } from '../../support/worker.ts';
import { at, userScene } from './support.ts';
import { isResting, record, thirtyStarts, wallWithDoorways, yard } from './yard.ts';

const WALKER = { radius: 0.5, height: 2, jumpHeight: 0, reach: 0, slideLength: 0, planner: 'waypoints' };
/** A route turns only at waypoints, which stand wider of a corner than the grid's cells. */
const MOST_DETOUR = 1.25;
const type = 'walker';
const [WEST, EAST] = [at(-6, 0, -3), at(6, 0, -3)];
const NEAR_DOORWAY = { min: at(-1, 0, -3.8), max: at(1, 1, -2.2) };
const twoDoorways = (setting) => wallWithDoorways(setting, -3, 3);
const passesFarDoorway = ({ points }) => points.some(({ z }) => z > 2);

async function walkersYard(build = twoDoorways, { walker, ...options } = {}) {
  const setting = await yard(build, { agentTypes: { walker: { ...WALKER, ...walker } }, ...options });
  const { navigation } = setting;
  /** The path, which has to come from the waypoints: the grid would have asked the worker. */
  async function lookUp(from, to, wishes) {
    await navigation.whenSettled();
    const { searches } = navigation.statistics;
    const path = await navigation.findPath(from, to, { type, ...wishes });
    if (path.status === 'found') expect(navigation.statistics.searches).toBe(searches);
    return path;
  }
  const doorAt = (z) => navigation.addDoor(setting.box([0.2, 3, 1.6], at(0, 1.5, z)), { isOpen: true });
  return { ...setting, lookUp, doorAt };
}

test("the manual's golem goes round a wall", async () => {
  const { scene, box, node, renderUntil } = await userScene();
  box([0.4, 6, 7], at(0, 3, -1.5));
  const golem = await sendGolem(scene, node(WEST.clone()), node(EAST.clone()));
  renderUntil(() => golem.status === 'arrived');
  expect(golem.position.x).toBeGreaterThan(4.5);
});

test('thirty agents, and a crowd, arrive round a wall', async () => {
  const { navigation, node, send, play } = await walkersYard((setting) => setting.box([0.4, 6, 3], at(0, 3, 0)), {
    walker: { radius: 0.3 },
  });
  const agents = thirtyStarts().map((start) => send(start, at(-start.x, 0, start.z), { type }));
  expect(play(30, () => agents.every(({ position }) => position.x > 3))).toBe(true);
  for (const agent of agents) agent.dispose();
  const member = navigation.addCrowd(at(6, 0, 0), { type }).addAgent(node(at(-6, 0, 0)));
  expect(play(6, () => isResting(member))).toBe(true);
});

test('a door counts at once, before and after the tables are filled again', async () => {
  const { navigation, lookUp, doorAt, send, play } = await walkersYard();
  const [near, far] = [doorAt(-3), doorAt(3)];
  expect((await lookUp(WEST, EAST)).length).toBeCloseTo(12);
  near.isOpen = false;
  const early = await navigation.findPath(WEST, EAST, { type });
  expect(passesFarDoorway(early)).toBe(true);
  expect((await lookUp(WEST, EAST)).length).toBeCloseTo(early.length);
  far.isOpen = false;
  expect([navigation.canReach(WEST, EAST, { type }), (await lookUp(WEST, EAST)).status]).toEqual([
    false,
    'unreachable',
  ]);
  const agent = send(WEST.clone(), EAST, { type });
  expect(play(4, () => agent.status === 'unreachable')).toBe(true);
  far.opensOnRequest = true;
  far.onRequestedObservable.add(() => {
    far.isOpen = true;
  });
  expect(play(8, () => isResting(agent))).toBe(true);
});

test("an area's cost, speed and damage count, as do an agent's own cost and budget", async () => {
  const { navigation, lookUp, send, play } = await walkersYard();
  const area = navigation.addArea('fire', NEAR_DOORWAY, { damagePerSecond: 30 });
  const goesRound = async (wishes) => passesFarDoorway(await lookUp(WEST, EAST, wishes));
  expect([await goesRound(), await goesRound({ damageBudget: 12 })]).toEqual([false, false]);
  expect([await goesRound({ damageBudget: 8 }), await goesRound({ areaCosts: { fire: 9 } })]).toEqual([true, true]);
  area.speed = 0.1;
  expect(await goesRound()).toBe(true);
  area.speed = 1;
  area.cost = Infinity;
  expect([await goesRound(), await goesRound({ areaCosts: { fire: 1 } })]).toEqual([true, false]);
  const agent = send(WEST.clone(), EAST, { type });
  const wounds = record(agent.onDamagedObservable);
  expect([play(8, () => isResting(agent)), wounds]).toEqual([true, []]);
});

test('a link that is faster than running is taken, while it is enabled', async () => {
  const { navigation, lookUp, send, play } = await walkersYard();
  const link = navigation.addLink({ from: at(-7, 0, -3), to: at(7, 0, -3), seconds: 0.1 });
  expect((await lookUp(WEST, EAST)).seconds).toBeLessThan(0.7);
  const agent = send(WEST.clone(), EAST, { type });
  expect(play(1.5, () => isResting(agent))).toBe(true);
  link.isEnabled = false;
  expect((await lookUp(WEST, EAST)).seconds).toBeCloseTo(2);
});

test('after an edit the grid serves until the waypoints have caught up, and new ground gets waypoints', async () => {
  const { navigation, lookUp, box, send, play } = await walkersYard();
  const agent = send(WEST.clone(), EAST, { type });
  play(0.2);
  const plug = box([1, 3, 1.6], at(0, 1.5, -3));
  expect(play(8, () => isResting(agent))).toBe(true);
  expect(passesFarDoorway(await lookUp(WEST, EAST))).toBe(true);
  plug.dispose();
  expect((await lookUp(WEST, EAST)).length).toBeCloseTo(12);
  box([3, 1, 20], at(8.5, -0.5, 15));
  box([12, 1, 3], at(1, -0.5, 23.5));
  expect(navigation.canReach(WEST, at(-4, 0, 23.5), { type })).toBe(true);
  expect((await lookUp(WEST, at(-4, 0, 23.5))).status).toBe('found');
});

test('a way that needs a jump is left to the grid', async () => {
  const { navigation, send, play } = await walkersYard(({ box }) => box([6, 1, 10], at(15, -0.5, 0)), {
    walker: { jumpHeight: 1.2 },
  });
  const agent = send(WEST.clone(), at(15, 0, 0), { type });
  expect(navigation.canReach(WEST, at(15, 0, 0), { type })).toBe(true);
  expect(play(8, () => isResting(agent))).toBe(true);
});

test('after any changes, it reaches what the grid does, by a way about as short', async () => {
  const agentTypes = { walker: WALKER, twin: { ...WALKER, planner: 'grid' } };
  const { navigation, doorAt, box } = await walkersYard(twoDoorways, { agentTypes });
  const sources = [];
  const doors = [doorAt(-3), doorAt(3)];
  const area = navigation.addArea('mud', { min: at(2, 0, -5), max: at(4, 1, 1) });
  const crate = box([1.5, 3, 3], at(-3, 1.5, 0), { shape: null });
  const change = fc.tuple(fc.boolean(), fc.boolean(), fc.constantFrom(1, Infinity), fc.integer({ min: -3, max: 3 }));
  await fc.assert(
    fc.asyncProperty(change, async ([isNearOpen, isFarOpen, cost, z]) => {
      [doors[0].isOpen, doors[1].isOpen, area.cost, crate.position.z] = [isNearOpen, isFarOpen, cost, z];
      navigation.addObstacle(crate);
      await navigation.whenSettled();
      const { searches } = navigation.statistics;
      const ours = await navigation.findPath(WEST, EAST, { type });
      // A forbidden area may cut the only waypoint off a doorway. The grid then has to find the way.
      if (ours.status === 'found' && cost === 1)
        sources.push(navigation.statistics.searches > searches ? 'grid' : 'table');
      const grids = await navigation.findPath(WEST, EAST, { type: 'twin' });
      expect([ours.status, navigation.canReach(WEST, EAST, { type })]).toEqual([
        grids.status,
        grids.status === 'found',
      ]);
      if (ours.status === 'found') expect(ours.length).toBeLessThan(MOST_DETOUR * grids.length);
    }),
    { seed: 1, numRuns: 8 },
  );
  expect(new Set(sources)).toEqual(new Set(['table']));
});

test('a saved type keeps its planner and its own waypoints, and the debug view draws them', async () => {
  const { navigation, scene } = await walkersYard(twoDoorways, { walker: { waypoints: [at(0, 0, 3.1)] } });
  const loaded = await Navigation.load(scene, await navigation.save());
  const { status } = await loaded.findPath(at(-1, 0, 3.1), at(1, 0, 3.1), { type });
  expect([status, loaded.statistics.searches]).toEqual(['found', 0]);
  const { graph } = loaded.navigatorOf(type).waypoints;
  expect(graph.points[0].z).toBeCloseTo(3.1);
  new NavigationView(loaded, { type, waypoints: true });
  expect(scene.getMeshByName('hotfoot waypoints cubes').isVisible).toBe(true);
});

test('a worker that crashes is given the tables to fill again', async () => {
  const control = useSlowWorkers();
  const { navigation, doorAt, send, play, errors } = await walkersYard(twoDoorways, { onTick: control.tick });
  const door = doorAt(-3);
  play(2);
  control.workers[0].onerror({ message: 'gone', preventDefault() {} });
  door.isOpen = false;
  const agent = send(WEST.clone(), EAST, { type });
  expect(play(8, () => isResting(agent))).toBe(true);
  expect(errors).toHaveLength(1);
  expect(navigation.navigatorOf(type).waypoints.keeper.current).toBeDefined();
});

test.each([
  [{ planner: 'mesh' }, "agentTypes.walker: planner must be 'grid' or 'waypoints'"],
  [{ planner: 'grid', waypoints: [] }, "waypoints need planner: 'waypoints'"],
  [{ waypoints: [at(0, Number.NaN, 0)] }, 'waypoints[0]'],
  [{ waypoints: [at(40, 0, 1)] }, 'waypoint at 40, 0, 1'],
])('%j is refused', async (walker, message) => {
  await expect(walkersYard(twoDoorways, { walker })).rejects.toThrow(message);
});

test('a WaypointTable prices its hazards, in metres and points', async () => {
  const { scene } = await yard(twoDoorways);
  const hazards = [{ bounds: { min: at(-1, -Infinity, -4), max: at(1, Infinity, 0) }, damagePerSecond: 50 }];
  const table = await WaypointTable.build(scene, { profile: { radius: 0.5, height: 2 }, hazards });
  const [bold, wary] = [Infinity, 19].map((damageBudget) => table.findPath(WEST, EAST, { damageBudget }));
  expect(bold.cost).toBeCloseTo(12);
  expect(bold.damage).toBeCloseTo(20);
  expect([wary.damage, passesFarDoorway(wary)]).toEqual([0, true]);
  expect(() => table.findPath(WEST, EAST, { damageBudget: -1 })).toThrow('damageBudget');
});
