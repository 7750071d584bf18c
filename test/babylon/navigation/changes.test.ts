import fc from 'fast-check';
import { Navigation, VoxelMap } from 'hotfoot';
import { at, userScene } from './support.ts';
import { wallWithDoorways } from './yard.ts';

const TRIPS = [
  [at(-7, 0, -3), at(7, 0, 3)],
  [at(7, 0, -3), at(-7, 0, 3)],
  [at(-2, 0, 0), at(1.2, 0, -3)],
  [at(-7, 0, 0), at(30, 0, 0)],
  [at(30, 0, 0), at(4, 0, 0)],
];
const WISHES = [{}, { type: 'walker' }, { areaCosts: { fire: Infinity } }, { damageBudget: 6 }];
const OPTIONS = { autoUpdate: false, agentTypes: { walker: { radius: 0.5, jumpHeight: 0, reach: 0, slideLength: 0 } } };

const slot = fc.nat(1);
const x = fc.integer({ min: -4, max: 4 });
const z = fc.integer({ min: -3, max: 3 });
const state = (spec) => fc.option(fc.record(spec), { nil: undefined });
const change = fc.oneof(
  fc.record({ kind: fc.constant('door'), slot, state: state({ isOpen: fc.boolean(), opensOnRequest: fc.boolean() }) }),
  fc.record({
    kind: fc.constant('area'),
    slot,
    state: state({ x, cost: fc.constantFrom(0.5, 3, Infinity), damagePerSecond: fc.constantFrom(0, 30) }),
  }),
  fc.record({ kind: fc.constant('link'), slot, state: state({ isEnabled: fc.boolean() }) }),
  fc.record({ kind: fc.constant('obstacle'), slot, state: state({ x, z }) }),
  fc.record({ kind: fc.constant('block'), slot: fc.nat(5), state: state({}) }),
);

/** Brings one thing of a navigation to a state, by changing it if it is there already. */
function changer(navigation, { box }, nodes) {
  const things = new Map();
  const map = new VoxelMap(at(1, 2, 3), { stone: { durability: 5 } });
  navigation.addBlocks(map, { origin: at(1, 0, -4.5) });
  const nodeFor = (key, size) => {
    if (!nodes.has(key)) nodes.set(key, box(size, at(0, 0, 0), { shape: null }));
    return nodes.get(key);
  };
  const adders = {
    door: (slot, key) =>
      navigation.addDoor(Object.assign(nodeFor(key, [0.2, 6, 1.6]), { position: at(0, 3, slot ? 3 : -3) })),
    area: (_slot, key) => navigation.addArea('fire', nodeFor(key, [2, 1, 10])),
    link: (slot) =>
      navigation.addLink({ from: at(slot ? 9 : -9, 0, 4.3), to: at(28, 0, 0), seconds: 0.5, twoWay: slot === 1 }),
  };
  return ({ kind, slot, state }) => {
    const key = `${kind} ${slot}`;
    if (kind === 'block') return map.setBlock(at(0, slot % 2, slot >> 1), state ? 'stone' : 'air');
    if (kind === 'obstacle') {
      const node = nodeFor(key, [1.5, 1.5, 3]);
      if (state) node.position.set(state.x, 0.75, state.z);
      return state ? navigation.addObstacle(node) : navigation.removeObstacle(node);
    }
    if (!state) {
      things.get(key)?.dispose();
      return things.delete(key);
    }
    const { x, ...settings } = state;
    if (kind === 'area') nodeFor(key, [2, 1, 10]).position.x = x;
    things.set(key, Object.assign(things.get(key) ?? adders[kind](slot, key), settings));
  };
}

async function answersOf(navigation) {
  const answers = [];
  for (const wishes of WISHES) {
    for (const trip of TRIPS) {
      const { status, seconds } = await navigation.findPath(...trip, wishes);
      expect(navigation.canReach(...trip, wishes)).toBe(status === 'found');
      answers.push({ status, seconds: status === 'found' ? seconds : 0 });
    }
  }
  return answers;
}

test('after any changes, findPath agrees with a fresh bake, and canReach with findPath', async () => {
  const setting = await userScene();
  wallWithDoorways(setting, -3, 3);
  setting.box([6, 1, 6], at(30, -0.5, 0));
  const statuses = new Set();
  const property = fc.asyncProperty(fc.array(change, { minLength: 8, maxLength: 14 }), async (changes) => {
    const nodes = new Map();
    const changed = await Navigation.bake(setting.scene, OPTIONS);
    const apply = changer(changed, setting, nodes);
    for (const each of changes) {
      apply(each);
      // Fills whatever it remembers, which the next change has to spoil.
      await changed.findPath(...TRIPS[0]);
      changed.canReach(...TRIPS[3]);
    }
    const answers = await answersOf(changed);
    changed.dispose();
    const fresh = await Navigation.bake(setting.scene, OPTIONS);
    const lastChanges = new Map(changes.map((each) => [`${each.kind} ${each.slot}`, each]));
    const applyFresh = changer(fresh, setting, nodes);
    for (const each of lastChanges.values()) if (each.state) applyFresh(each);
    const expected = await answersOf(fresh);
    fresh.dispose();
    expect(answers.map(({ status }) => status)).toEqual(expected.map(({ status }) => status));
    for (const [index, { seconds, status }] of expected.entries()) {
      statuses.add(status);
      // Each route may be 2% off the best, and those of equal cost differ in their time.
      expect(Math.abs(answers[index].seconds - seconds)).toBeLessThanOrEqual(0.06 * seconds);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 8), endOnFailure: true });
  expect([...statuses]).toEqual(expect.arrayContaining(['found', 'unreachable']));
});
