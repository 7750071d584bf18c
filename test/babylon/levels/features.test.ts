import { Navigation } from 'hotfoot';
import { addLevel, readLevel } from 'hotfoot/levels';
import { TICK } from 'hotfoot/math';
import { source, toGlb } from '../../support/level-files.ts';
import { barrier, block, floor } from '../../support/shapes.ts';
import { at, userScene } from '../navigation/support.ts';

const OPTIONS = { worker: false, autoUpdate: false };
const BANKS = [{ triangles: floor([-12, -6]) }, { triangles: floor([6, 12]) }];
const [WEST, EAST] = [at(-10, 0, 0), at(10, 0, 0)];

async function open(nodes, { isRightHanded = true } = {}) {
  const { scene, floor: ownFloor, node } = await userScene({ isRightHanded });
  ownFloor.dispose();
  const level = addLevel(scene, await readLevel(source('a.glb', await toGlb(nodes))));
  const navigation = await level.bake(OPTIONS);

  /** The states that an agent passes through until it arrives. */
  function travel(from, to) {
    const agent = navigation.addAgent(node(from.clone()));
    const states = [];
    agent.onStateChangedObservable.add((state) => states.push(state));
    agent.setTarget(to);
    for (let tick = 0; tick < 3600 && agent.status !== 'arrived'; tick++) navigation.update(TICK);
    expect(agent.position.subtract(to).length()).toBeLessThan(0.5);
    agent.dispose();
    return states;
  }
  return { scene, level, navigation, travel };
}

test('a ladder leads up a wall that is too high to climb', async () => {
  const ladder = {
    translation: [3.9, 0, 0],
    triangles: block([0, 0.1], [0, 7], [-0.4, 0.4]),
    extras: { hotfoot: 'ladder' },
  };
  const { navigation, travel } = await open([
    { triangles: [...floor([-4, 4]), ...block([4, 8], [0, 7], [-3, 3])] },
    ladder,
  ]);
  const [foot, roof] = [at(0, 0, 2), at(6, 7, 2)];
  expect((await navigation.findPath(foot, roof)).steps.map(({ move }) => move)).toContain('ladder');
  travel(foot, roof);
  travel(roof, foot);
});

test.each([true, false])('a ferry carries agents both ways (right-handed: %s)', async (isRightHanded) => {
  const extras = { hotfoot: 'platform', hotfoot_to: 'Far dock', hotfoot_seconds: 2, hotfoot_wait: 2 };
  const ferry = { translation: [-4.5, 0, 0], triangles: floor([-1.5, 1.5], 0, [-1.5, 1.5]), extras };
  const { travel } = await open([...BANKS, ferry, { name: 'Far dock', translation: [4.5, 0, 0] }], { isRightHanded });
  expect(travel(WEST, EAST)).toContain('ride');
  expect(travel(EAST, WEST)).toContain('ride');
});

test('a lift calls at its stops in order and then in reverse, and its body goes with it', async () => {
  const extras = { hotfoot: 'platform', hotfoot_to: 'Attic, Roof' };
  const lift = { translation: [4.5, 0, 0], triangles: floor([-1.5, 1.5], 0, [-1.5, 1.5]), extras };
  const storeys = [
    ['Attic', 7],
    ['Roof', 14],
  ].flatMap(([name, y]) => [{ name, translation: [4.5, y, 0] }, { triangles: floor([6, 12], y) }]);
  const { scene, level, navigation, travel } = await open([BANKS[1], lift, ...storeys]);
  const [platform] = level.features.platforms.values();
  const calls = [];
  const bodyHeights = [];
  while (calls.length < 5) {
    navigation.update(0.1);
    if (platform.stop === null || platform.stop === calls.at(-1)) continue;
    calls.push(platform.stop);
    scene.render();
    bodyHeights.push(Math.round(scene.getPhysicsEngine().raycast(at(4.5, 20, 0), at(4.5, -1, 0)).hitPointWorld.y) + 0);
  }
  expect(calls).toEqual([0, 1, 2, 1, 0]);
  expect(bodyHeights).toEqual([0, 7, 14, 7, 0]);
  expect(travel(EAST, at(10, 14, 0))).toContain('ride');
});

const linkWith = (extras, end = [8, 1, 0]) => [
  ...BANKS,
  { name: 'Zip', translation: [-8, 1, 0], extras: { hotfoot: 'link', hotfoot_to: 'End', ...extras } },
  { name: 'End', translation: end },
];

test('a link leads one way unless it says otherwise, in a scene of either hand', async () => {
  const oneWay = await open(linkWith({ hotfoot_seconds: 1 }), { isRightHanded: false });
  expect(oneWay.travel(EAST, WEST)).toContain('link');
  expect(oneWay.navigation.canReach(WEST, EAST)).toBe(false);

  const { level, navigation } = await open(linkWith({ hotfoot_two_way: 1, hotfoot_seconds: 20 }));
  expect((await navigation.findPath(EAST, WEST)).seconds).toBeGreaterThan(20);
  level.features.links.get(level.objects[0]).isEnabled = false;
  expect(navigation.canReach(EAST, WEST)).toBe(false);
});

test('a link into the air is a fault, and one into too tight a place a warning', async () => {
  await expect(open(linkWith({}, [0, 1, 0]))).rejects.toThrow(/^a.glb: node "Zip": there is no floor .* link's end.$/);
  const { level } = await open([
    ...linkWith({}, [0, 0, 0]),
    { triangles: [...floor([-2, 2]), ...block([-2, 2], [0.5, 9], [-3, 3])] },
  ]);
  expect(level.warnings).toEqual([expect.stringMatching(/"Zip": the link is left out/)]);
});

test('an area fits its mesh as that is turned, and has its effects', async () => {
  const eighthTurn = [0, Math.sin(Math.PI / 8), 0, Math.cos(Math.PI / 8)];
  const extras = { hotfoot: 'area', hotfoot_cost: 'forbidden', hotfoot_speed: 0.5, hotfoot_damage: 4 };
  const strip = { name: 'Lava.001', rotation: eighthTurn, triangles: floor([-3, 3], 0, [-0.5, 0.5]), extras };
  const { level, navigation } = await open([{ triangles: floor([-6, 6], 0, [-6, 6]) }, strip]);
  const [area] = level.features.areas.values();
  expect(area).toMatchObject({ name: 'Lava', cost: Infinity, speed: 0.5, damagePerSecond: 4 });
  expect([at(1.5, 0, -1.5), at(1.5, 0, 1.5)].map((point) => area.contains(point))).toEqual([true, false]);
  expect(navigation.canReach(at(4, 0, 4), at(0, 0, 0))).toBe(false);
});

test('a gate becomes a door, but a drawbridge stays ground', async () => {
  const gate = { triangles: barrier([8, 8.2], 0, [-4, 4]), extras: { hotfoot: 'gate', hotfoot_open: true } };
  const bridge = { triangles: block([-6, 6], [-0.2, 0], [-1, 1]), extras: { hotfoot: 'gate' } };
  const { level, navigation, travel } = await open([...BANKS, gate, bridge]);
  expect(level.barriers.map(({ door }) => door?.isOpen)).toEqual([true, undefined]);
  travel(WEST, EAST);
  for (const each of level.barriers) {
    each.isOpen = !each.isOpen;
    expect(navigation.canReach(WEST, EAST)).toBe(false);
    each.isOpen = !each.isOpen;
    expect(navigation.canReach(WEST, EAST)).toBe(true);
  }
});

test('a saved bake is connected again, to one navigation at a time', async () => {
  const gate = { triangles: barrier([9, 9.2], 0, [-4, 4]), extras: { hotfoot: 'gate' } };
  const ladder = { triangles: block([-11, -10.9], [0, 3], [2, 2.6]), extras: { hotfoot: 'ladder' } };
  const { scene, level, navigation } = await open([gate, ladder, ...linkWith({})]);
  const saved = await navigation.save();
  await expect(level.bake()).rejects.toThrow(/has a navigation already/);
  navigation.dispose();
  const loaded = await Navigation.load(scene, saved, level.bakeOptions);
  level.connect(loaded);
  expect(loaded.canReach(WEST, EAST)).toBe(false);
  level.barriers[0].isOpen = true;
  expect(loaded.canReach(WEST, EAST)).toBe(true);
  level.dispose();
  expect(loaded.getClosestPoint(WEST)).toBeNull();
});
