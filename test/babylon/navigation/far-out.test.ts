import { Navigation } from 'hotfoot';
import { TICK } from 'hotfoot/math';
import { shuttle } from './shuttle.ts';
import { at, userScene } from './support.ts';
import { isResting, yard } from './yard.ts';

const KINDS = {
  'a plain scene': {},
  useFloatingOrigin: { sceneOptions: { useFloatingOrigin: true } },
  // NullEngine, unlike the others, needs to be told of the matrices as well.
  useLargeWorldRendering: { engineOptions: { useLargeWorldRendering: true, useHighPrecisionMatrix: true } },
};
/** Not a number that single precision can hold. */
const FAR = at(300000.01, 0, -300000.01);
const far = (x, y, z) => at(x, y, z).add(FAR);
const movesOf = ({ steps }) => steps.map(({ move }) => move);

/** Without the yard's own floor. `build` gets `box`, which takes positions from `origin`. */
function yardAt(origin, build, options) {
  const buildThere = (setting) => {
    setting.floor.dispose();
    return build({ ...setting, box: (size, position, rest) => setting.box(size, position.add(origin), rest) });
  };
  return yard(buildThere, options);
}

const slabs = ({ box }, rest) => [-4, 4].map((x) => box([6, 1, 4], at(x, -0.5, 0), rest));

/** How far east of `FAR` a ray from the west meets something. */
const faceSeen = ({ probe }, y) => probe.ray(far(-9, y, 0), far(9, y, 0)).point.x - FAR.x;

describe.each(Object.keys(KINDS))('300 km out, with %s', (kind) => {
  test('two slabs bake, and the jump between them is planned and run', async () => {
    const { navigation, send, play, errors } = await yardAt(FAR, slabs, { sceneKind: KINDS[kind] });
    expect(faceSeen(navigation, -0.5)).toBeCloseTo(-7, 3);
    expect(movesOf(await navigation.findPath(far(-5, 0, 0), far(5, 0, 0)))).toContain('jump');
    const agent = send(far(-5, 0, 0), far(5, 0, 0));
    expect(play(5, () => isResting(agent))).toBe(true);
    expect(agent.node.position.subtract(far(5, 0, 0)).length()).toBeLessThan(0.5);
    expect(errors).toEqual([]);
  });
});

describe.each(Object.keys(KINDS).slice(1))('300 km out, with %s', (kind) => {
  const sceneKind = KINDS[kind];

  test('meshes under a turned parent, and bodies under one, are where their nodes say', async () => {
    const { scene, floor, box, node } = await userScene(sceneKind);
    floor.dispose();
    const root = node(FAR.clone());
    root.rotation.y = Math.PI;
    const prepare = (mesh) => Object.assign(mesh, { parent: root });
    const slab = box([6, 1, 4], at(1.007, -0.5, 0), { shape: null, prepare });
    box([1, 1, 1], at(2.007, 0.5, 0), { prepare });
    const navigation = await Navigation.bake(scene, { meshes: [slab] });
    scene.render();
    navigation.rebake();
    expect(faceSeen(navigation, -0.5)).toBeCloseTo(-4.007, 3);
    expect(faceSeen(navigation, 0.5)).toBeCloseTo(-2.507, 3);
    expect(navigation.canReach(far(1, 0, 0), far(-2, 1, 0))).toBe(true);
  });

  test('an obstacle and a hinged door bar the way, just where they stand', async () => {
    const { navigation, box } = await yardAt(FAR, ({ box }) => box([12, 1, 3], at(0, -0.5, 0)), { sceneKind });
    const canCross = () => navigation.canReach(far(-4, 0, 0), far(4, 0, 0));
    const wall = box([0.2, 6, 5], far(0.007, 3, 0), { shape: null });
    navigation.addObstacle(wall);
    expect([canCross(), faceSeen(navigation, 1)]).toEqual([false, expect.closeTo(-0.093, 3)]);
    wall.dispose();
    const leaf = box([5, 6, 0.2], far(2.507, 3, 2.5), { shape: null });
    leaf.setPivotPoint(at(-2.5, 0, 0));
    leaf.rotation.y = Math.PI / 2;
    const door = navigation.addDoor(leaf);
    expect([canCross(), faceSeen(navigation, 1)]).toEqual([false, expect.closeTo(-0.093, 3)]);
    door.isOpen = true;
    expect(canCross()).toBe(true);
  });

  test('an agent rides a ferry', async () => {
    let driver;
    const build = ({ box }) => {
      for (const x of [-9, 9]) box([6, 1, 4], at(x, -0.5, 0));
      return box([3, 0.3, 3], at(-4.5, -0.15, 0), { shape: null });
    };
    const setting = await yardAt(FAR, build, { sceneKind, onTick: () => driver.advance(TICK) });
    const stops = [far(-4.5, -0.15, 0), far(4.5, -0.15, 0)];
    driver = shuttle(setting.built, stops);
    setting.navigation.addPlatform(setting.built, { stops });
    const agent = setting.send(far(-8, 0, 0), far(9, 0, 0));
    const states = new Set();
    expect(setting.play(25, () => states.add(agent.state) && isResting(agent))).toBe(true);
    expect([states.has('ride'), states.has('fall')]).toEqual([true, false]);
  });
});

// The third lies across the corner of four of the regions that queries are made in, and the last is high up.
test('a course gives the same route and takes the same time, wherever it is', async () => {
  const course = ({ box }) => {
    slabs({ box });
    box([3, 2, 4], at(8.5, 1, 0));
    box([4, 1, 4], at(12, -0.5, 0));
  };
  const runs = [];
  for (const origin of [at(0, 0, 0), at(20000, 0, 20000), at(-21504, 0, 1024), at(0, 50000, 0)]) {
    const { navigation, send, play } = await yardAt(origin, course);
    const ends = [at(-6, 0, -1).add(origin), at(13, 0, 1).add(origin)];
    const path = await navigation.findPath(...ends);
    const agent = send(...ends);
    let ticks = 0;
    expect(play(15, () => ++ticks && isResting(agent))).toBe(true);
    runs.push({ moves: movesOf(path), seconds: path.seconds, ticks });
  }
  const [home, ...others] = runs;
  expect(home.moves).toContain('jump');
  for (const run of others) {
    expect(run.moves).toEqual(home.moves);
    expect(run.seconds / home.seconds).toBeCloseTo(1, 1);
    expect(run.ticks / home.ticks).toBeCloseTo(1, 1);
  }
});
