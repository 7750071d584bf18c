import fc from 'fast-check';
import { Navigation } from 'hotfoot';
import { TICK } from 'hotfoot/math';
import { openWorld } from '../../../docs/examples/large-worlds.ts';
import { describeGraph } from '../../support/describe-bake.ts';
import { useLateJobs } from '../../support/late-jobs.ts';
import { at, userScene } from './support.ts';
import { record, yard } from './yard.ts';

const BY_HAND = { autoUpdate: false, streaming: { around: [] } };
const span = (startX, endX, halfWidth = 8) => ({ min: at(startX, 0, -halfWidth), max: at(endX, 0, halfWidth) });
const isGround = (navigation, x, y = 0) => navigation.getClosestPoint(at(x, y, 0), 0.5) !== null;
const placesOf = (navigation) => navigation.navigatorOf().graph.placeTable.rowsInUse;

/** Beyond the yard's floor: a gap across the edge of a tile at x = 16, and a wall to climb on that at x = 24. */
function street({ box }) {
  box([5, 1, 4], at(12.5, -0.5, 0));
  box([23, 1, 4], at(28.5, -0.5, 0));
  box([16, 2, 4], at(32, 1, 0));
}

test('the program in the docs keeps a far camp loaded beside the ground round the player', async () => {
  const { scene, box, node } = await userScene();
  for (const x of [300, 3000]) box([10, 1, 4], at(x, -0.5, 0));
  const player = node(at(0, 0, 0));
  const navigation = await openWorld(scene, player, at(3000, 0, 0));
  const grounds = () => [0, 300, 3000].map((x) => isGround(navigation, x));
  expect(grounds()).toEqual([true, false, true]);
  player.position.x = 290;
  await navigation.whenSettled();
  expect(grounds()).toEqual([false, true, true]);
  player.dispose();
  await navigation.whenSettled();
  expect(grounds()).toEqual([false, false, false]);
});

test('ground is there from loadRegion until unloadRegion, to the cell', async () => {
  const { navigation } = await yard(street, BY_HAND);
  expect((await navigation.findPath(at(-5, 0, 0), at(5, 0, 0))).status).toBe('off-grid');
  await navigation.loadRegion(span(-6, 6));
  expect([-7.5, -5.5, 0, 5.5, 7.5].map((x) => isGround(navigation, x))).toEqual([false, true, true, true, false]);
  navigation.unloadRegion(span(-4.5, 4.5));
  expect((await navigation.findPath(at(-5, 0, 0), at(5, 0, 0))).status).toBe('unreachable');
  navigation.unloadRegion(span(-1e9, 1e9, 1e9));
  expect(placesOf(navigation)).toBe(0);
  await navigation.loadRegion(span(-1e9, 1e9, 1e9));
  expect(navigation.canReach(at(-9, 0, 0), at(39, 2, 0))).toBe(true);
});

test('an agent jumps and climbs over the edges of regions that were loaded apart', async () => {
  const { navigation, play, send } = await yard(street, BY_HAND);
  for (const region of [span(24, 40), span(0, 16), span(16, 24)]) await navigation.loadRegion(region);
  const agent = send(at(2, 0, 0), at(30, 2, 0));
  const moves = record(agent.onMoveStartedObservable);
  expect(play(15, () => agent.status === 'arrived')).toBe(true);
  expect(moves.map(({ move }) => move)).toEqual(['jump', 'climb']);
});

test.each(['alone', 'in a crowd'])(
  'an agent %s waits while its ground and floor are gone, then goes on',
  async (kind) => {
    const { navigation, floor, box, node, play, send } = await yard(() => {}, BY_HAND);
    await navigation.loadRegion(span(-10, 10));
    const [start, target] = [at(-8, 0, 0), at(8, 0, 0)];
    const agent = kind === 'alone' ? send(start, target) : navigation.addCrowd(target).addAgent(node(start));
    const lost = record(agent.onLostObservable);
    play(1);
    const { position } = agent;
    navigation.unloadRegion(span(-10, 10));
    floor.dispose();
    play(5);
    expect([agent.status, agent.state, agent.position, lost]).toEqual(['waiting', 'idle', position, []]);
    box([20, 1, 10], at(0, -0.5, 0));
    await navigation.loadRegion(span(-10, 10));
    expect(play(5, () => agent.status === 'arrived')).toBe(true);
  },
);

test('an agent that is over a gap when its ground is unloaded lands, and waits there', async () => {
  const { navigation, play, send } = await yard(street, BY_HAND);
  await navigation.loadRegion(span(0, 40));
  const agent = send(at(10, 0, 0), at(22, 0, 0));
  expect(play(5, () => agent.position.x > 15.5)).toBe(true);
  navigation.unloadRegion(span(0, 40));
  play(2);
  expect([agent.status, agent.state]).toEqual(['waiting', 'idle']);
  expect(agent.position.x).toBeGreaterThan(17);
  await navigation.loadRegion(span(0, 40));
  expect(play(5, () => agent.status === 'arrived')).toBe(true);
});

test('a link can be added before its ground, and carries an agent over what is not loaded', async () => {
  const { navigation, play, send } = await yard(({ box }) => box([10, 1, 4], at(500, -0.5, 0)), BY_HAND);
  navigation.addLink({ from: at(0, 0, 0), to: at(500, 0, 0), seconds: 1 });
  for (const region of [span(-10, 10), span(490, 510)]) await navigation.loadRegion(region);
  const agent = send(at(-5, 0, 0), at(503, 0, 0));
  expect(play(5, () => agent.status === 'arrived')).toBe(true);
});

test('a platform and a jump pad that were added before their ground work when it comes', async () => {
  const islands = ({ box }) => [35, 60].map((x) => box([10, 1, 4], at(x, -0.5, 0)));
  const { navigation, box } = await yard(islands, BY_HAND);
  const stops = [at(12.1, -0.25, 0), at(27.9, -0.25, 0)];
  navigation.addPlatform(box([4, 0.5, 4], stops[0]), { stops });
  navigation.addJumpPad({ min: at(35, -0.1, -1), max: at(37, 0.5, 1) }, { velocity: at(20, 12, 0) });
  for (const region of [span(50, 70), span(20, 50), span(-10, 20)]) await navigation.loadRegion(region);
  const { steps } = await navigation.findPath(at(0, 0, 0), at(62, 0, 0));
  expect(steps.map(({ move }) => move).filter((move) => move !== 'run')).toEqual(['ride', 'jump-pad']);
});

test('an agent that is added before its ground waits where it was put', async () => {
  const { navigation, play, send } = await yard(() => {}, BY_HAND);
  const agent = send(at(-8, 0, 1), at(8, 0, 0));
  play(1);
  expect([agent.status, agent.position]).toEqual(['waiting', at(-8, 0, 1)]);
  void navigation.loadRegion(span(-10, 10));
  expect(play(8, () => agent.status === 'arrived')).toBe(true);
});

test('the ground follows a centre, over bodies that come and go, and takes no more room for it', async () => {
  const { scene, floor, box, node } = await userScene();
  floor.dispose();
  const centre = node(at(0, 0, 0));
  const navigation = await Navigation.bake(scene, { autoUpdate: false, streaming: { around: [centre], radius: 20 } });
  const slabs = [];
  const layAhead = () => {
    while (16 * slabs.length < centre.position.x + 50) slabs.push(box([14, 1, 3], at(16 * slabs.length, -0.5, 0)));
    for (const slab of slabs) if (slab.position.x < centre.position.x - 60) slab.dispose();
  };
  layAhead();
  await navigation.whenSettled();
  const agent = navigation.addAgent(node(at(-3, 0, 0)));
  agent.setTarget(centre);
  const rows = [];
  for (; centre.position.x < 224; centre.position.x += 4 * TICK) {
    layAhead();
    navigation.update(TICK);
    rows.push(navigation.navigatorOf().graph.placeCount);
  }
  expect(agent.position.x).toBeGreaterThan(216);
  expect([isGround(navigation, 176), isGround(navigation, 240)]).toEqual([false, true]);
  expect(rows.at(-1)).toBeLessThan(1.3 * rows[rows.length >> 1]);
});

test('a saved bake loads a part at a time, and only what has changed since is baked', async () => {
  const { scene, box, navigation: whole } = await yard(street);
  const navigation = await Navigation.load(scene, await whole.save(), BY_HAND);
  expect(placesOf(navigation)).toBe(0);
  await navigation.loadRegion(span(-12, 16));
  expect([isGround(navigation, 0), isGround(navigation, 30, 2)]).toEqual([true, false]);
  await navigation.loadRegion(span(16, 42));
  await navigation.whenSettled();
  expect(describeGraph(navigation.navigatorOf().graph)).toEqual(describeGraph(whole.navigatorOf().graph));
  expect(navigation.statistics.jobsHere).toBe(0);
  navigation.unloadRegion(span(16, 48));
  box([2, 1, 2], at(36, 2.5, 0));
  await navigation.loadRegion(span(16, 48));
  expect(isGround(navigation, 36, 3)).toBe(true);
});

test('a bake that was saved while streaming needs streaming to load, and bakes what it lacks', async () => {
  const { scene, navigation: first } = await yard(street, BY_HAND);
  await first.loadRegion(span(-16, 16));
  const saved = await first.save();
  await expect(Navigation.load(scene, saved)).rejects.toThrow(/only part of a streamed world/);
  const navigation = await Navigation.load(scene, saved, { streaming: { around: [at(15, 0, 0)], radius: 30 } });
  expect(navigation.canReach(at(-9, 0, 0), at(39, 2, 0))).toBe(true);
});

test('a door and a link that were added before their ground was unloaded work when it is back', async () => {
  const { navigation, box } = await yard(street, BY_HAND);
  await navigation.loadRegion(span(-10, 40));
  navigation.addDoor(box([0.3, 8, 12], at(0, 4, 0), { shape: null }));
  const link = navigation.addLink({ from: at(-8, 0, 0), to: at(38, 2, 0), seconds: 1 });
  navigation.unloadRegion(span(-10, 40));
  await navigation.whenSettled();
  for (const region of [span(20, 40), span(-10, 20)]) await navigation.loadRegion(region);
  expect(navigation.canReach(at(-5, 0, 0), at(5, 0, 0))).toBe(true);
  link.isEnabled = false;
  expect(navigation.canReach(at(-5, 0, 0), at(5, 0, 0))).toBe(false);
});

test.each([
  [{ streaming: true }, /streaming must be an object/],
  [{ streaming: { around: at(0, 0, 0) } }, /streaming.around must be an array/],
  [{ streaming: { around: [null] } }, /streaming.around must hold only/],
  [{ streaming: { radius: 0 } }, /streaming.radius must be a number above 0/],
  [{ streaming: { radius: 1e6 } }, /streaming.radius must be a number from 0 to/],
])('%j is refused', async (options, message) => {
  await expect(yard(() => {}, options)).rejects.toThrow(message);
});

test('regions must be bounds, in a streamed world', async () => {
  const [{ navigation: fixed }, { navigation, box }] = [await yard(), await yard(() => {}, BY_HAND)];
  expect(() => fixed.loadRegion(span(0, 1))).toThrow(/loadRegion needs a streamed world/);
  expect(() => fixed.unloadRegion(span(0, 1))).toThrow(/unloadRegion needs a streamed world/);
  expect(() => navigation.loadRegion(span(1, 0))).toThrow(/bounds.min must not be above/);
  box([9000, 1, 9000], at(0, -9, 0));
  expect(() => navigation.loadRegion(span(-4000, 4000, 4000))).toThrow(/Load it a part at a time/);
});

describe.each(['in this thread', 'with replies that are late, out of order or failures'])('%s', (where) => {
  test('any order of loading, unloading and editing gives the graph of a fresh bake', async () => {
    const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((value) => value / 10);
    const change = fc.record({
      kind: fc.constantFrom('load', 'load', 'unload', 'add', 'add', 'dispose'),
      x: tenths(-10, 36),
      z: tenths(-4, 4),
      size: tenths(1, 20),
      replies: fc.array(fc.nat(7), { maxLength: 3 }),
    });
    const property = fc.asyncProperty(fc.array(change, { minLength: 9, maxLength: 14 }), async (changes) => {
      const { scene, box, navigation } = await yard(street, BY_HAND);
      const jobs = where === 'in this thread' ? undefined : useLateJobs(navigation);
      const settle = () => (jobs ? jobs.during(navigation.whenSettled()) : navigation.whenSettled());
      const [crates, regions] = [[], []];
      const apply = (to, { kind, x, z, size }) => {
        const region = { min: at(x - size, 0, z - size / 2), max: at(x + size, 0, z + size / 2) };
        return kind === 'load' ? to.loadRegion(region) : to.unloadRegion(region);
      };
      for (const each of changes) {
        const { kind, x, z, size, replies } = each;
        if (kind === 'add') crates.push(box([size / 5, size / 8, 2], at(x, 0.7, z)));
        else if (kind === 'dispose') crates.shift()?.dispose();
        else void apply(navigation, regions[regions.push(each) - 1]);
        navigation.update(TICK);
        for (const number of replies) await jobs?.reply(number, number === 7);
      }
      const expectGraphOf = (fresh) => {
        const [actual, expected] = [navigation, fresh].map((each) => describeGraph(each.navigatorOf().graph));
        const firstDifference = actual.findIndex((line, index) => line !== expected[index]);
        expect(actual[firstDifference]).toBe(expected[firstDifference]);
        expect(actual).toHaveLength(expected.length);
      };
      const part = await Navigation.bake(scene, BY_HAND);
      for (const each of regions) void apply(part, each);
      await Promise.all([settle(), part.whenSettled()]);
      expectGraphOf(part);
      void navigation.loadRegion(span(-16, 48));
      await settle();
      expectGraphOf(await Navigation.bake(scene));
    });
    await fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true });
  });
});
