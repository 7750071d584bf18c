import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Navigation, WaypointTable } from 'hotfoot';
import { describeCells, describeGraph } from '../../support/describe-bake.ts';
import { at, userScene } from './support.ts';

const WEST = at(-7, 0, 0);
const OPTIONS = { autoUpdate: false, worker: false };
const BOUNDS = { min: at(-10, -1, -5), max: at(10, 4, 5) };

/** The middles of the tops of slabs that lie outside the first floor. */
const OUTSIDE = {
  beside: at(-14, 0, 0),
  above: at(0, 90, 0),
  below: at(3, -300, 0),
  'far off': at(4000, 20, -2500),
};
const addSlab = (box, top, options) => box([8, 1, 8], top.add(at(0, -0.5, 0)), options);
const isGround = (navigation, point) => navigation.canReach(point.add(at(-1, 0, -1)), point.add(at(1, 0, 1)));

const ORIGINS = {
  baked: (scene, options) => Navigation.bake(scene, { ...OPTIONS, ...options }),
  loaded: async (scene, options) => Navigation.load(scene, await (await ORIGINS.baked(scene, options)).save(), OPTIONS),
};

describe.each(Object.keys(ORIGINS))('in a %s navigation', (origin) => {
  test.each(Object.keys(OUTSIDE))('ground and obstacles %s are baked, and go again', async (where) => {
    const { scene, box } = await userScene();
    const navigation = await ORIGINS[origin](scene);
    const top = OUTSIDE[where];
    const slab = addSlab(box, top);
    expect((await navigation.findPath(top.add(at(-3, 0, 0)), top.add(at(3, 0, 0)))).status).toBe('found');
    expect(navigation.canReach(WEST, top)).toBe(where === 'beside');
    slab.dispose();
    expect(isGround(navigation, top)).toBe(false);
    navigation.addObstacle(addSlab(box, top, { shape: null }));
    expect(isGround(navigation, top)).toBe(true);
  });

  test('nothing outside the bounds is baked', async () => {
    const { scene, box } = await userScene();
    const navigation = await ORIGINS[origin](scene, { bounds: BOUNDS });
    for (const top of Object.values(OUTSIDE)) addSlab(box, top);
    expect(Object.values(OUTSIDE).filter((top) => isGround(navigation, top))).toEqual([]);
    expect(isGround(navigation, WEST)).toBe(true);
  });
});

test('a bake of version 1 grows too, unless it is loaded with bounds', async () => {
  const saved = readFileSync(new URL('saved/version-1.bake', import.meta.url));
  for (const bounds of [undefined, BOUNDS]) {
    const { scene, box } = await userScene();
    box([2, 2, 10], at(0, 1, 0));
    const navigation = await Navigation.load(scene, saved, { ...OPTIONS, bounds });
    for (const top of Object.values(OUTSIDE)) addSlab(box, top);
    for (const top of Object.values(OUTSIDE)) expect(isGround(navigation, top)).toBe(!bounds);
  }
});

test('an agent crosses a gap to new ground, and slides there below the height of 0', async () => {
  const { scene, box, node } = await userScene();
  const navigation = await Navigation.bake(scene, OPTIONS);
  box([20, 1, 4], at(22, -0.9, 0));
  box([2, 6, 8], at(24, 3.7, 0));
  const agent = navigation.addAgent(node(WEST.clone()));
  const states = new Set();
  agent.onStateChangedObservable.add((state) => states.add(state));
  agent.setTarget(at(30, -0.4, 0));
  navigation.update(12);
  expect(agent.status).toBe('arrived');
  expect(states).toContain('slide');
});

test('the closest point is found across empty space', async () => {
  const { scene, box } = await userScene();
  addSlab(box, OUTSIDE['far off']);
  const navigation = await Navigation.bake(scene, OPTIONS);
  expect(
    navigation
      .getClosestPoint(at(3000, 0, -2000))
      .subtract(at(3996, 20, -2496))
      .length(),
  ).toBeLessThan(1);
  expect(
    navigation
      .getClosestPoint(at(1000, 0, 0))
      .subtract(at(10, 0, 0))
      .length(),
  ).toBeLessThan(1);
  expect(navigation.getClosestPoint(at(1000, 0, 0), 900)).toBeNull();
});

test('any order of edits, saves and loads gives every agent type the graph of a fresh bake of it alone', async () => {
  const agentTypes = { brute: { radius: 0.7, height: 2.6, jumpHeight: 0, reach: 0, slideLength: 0 } };
  const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((value) => value / 10);
  const edit = fc.record({
    size: fc.tuple(tenths(0.3, 7), tenths(0.3, 2), tenths(0.3, 7)),
    centre: fc.tuple(tenths(-17, 17), tenths(-3, 3), tenths(-10, 10)),
    shift: fc.constantFrom([0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 40, 0], [0, -9, 0], [-200, 0, 100]),
    next: fc.constantFrom('stay', 'stay', 'move', 'dispose', 'reload'),
  });
  const described = (navigation, type) => {
    const { graph, cells } = navigation.navigatorOf(type).bake;
    return [...describeGraph(graph), ...describeCells(cells), graph.tiles.count, cells.chunkCount];
  };
  const property = fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 7 }), async (edits) => {
    const { scene, box } = await userScene();
    let navigation = await Navigation.bake(scene, { ...OPTIONS, agentTypes });
    const meshes = edits.map(({ size, centre, shift }) => {
      const mesh = box(size, at(...centre).add(at(...shift)));
      navigation.update(0);
      return mesh;
    });
    for (const [index, { size, centre, next }] of edits.entries()) {
      if (next === 'dispose' || next === 'move') meshes[index].dispose();
      if (next === 'move') box(size, at(...centre).add(at(2, 0.5, -1)));
      if (next === 'reload') navigation = await Navigation.load(scene, await navigation.save(), OPTIONS);
      navigation.update(0);
    }
    for (const type of [undefined, 'brute']) {
      const expected = described(await Navigation.bake(scene, { ...OPTIONS, profile: agentTypes[type] }));
      const actual = described(navigation, type);
      const firstDifference = actual.findIndex((line, index) => line !== expected[index]);
      expect(actual[firstDifference]).toBe(expected[firstDifference]);
      expect(actual).toHaveLength(expected.length);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true });
});

describe('limits', () => {
  test.each([
    [{ cellSize: 0.001 }, /cellSize of 0.001 m passes the limit of 1,500 cells. Raise cellSize/],
    [{ cellSize: 1e-12 }, /Raise cellSize/],
    [{ cellSize: Infinity }, /cellSize must be/],
    [{ profile: { maxDrop: 1e9 } }, /range of the move.*maxDrop/],
    [{ agentTypes: { comet: { runSpeed: 1e6 } } }, /range of the move.*runSpeed/],
    [{ blurCells: 1e9 }, /blurCells must be a count of at most 1,500/],
    [{ bounds: { min: at(-Infinity, 0, 0), max: at(1, 1, 1) } }, /bounds must be finite/],
  ])('%j is refused', async (options, message) => {
    await expect(Navigation.bake((await userScene()).scene, options)).rejects.toThrow(message);
  });

  test.each([
    [[1200, 1, 1200], {}, /1,200 × 1,200 m.*5,000,000 columns.*Raise cellSize/],
    [[200, 1, 200], { cellSize: 0.05 }, /cellSize of 0.05 m.*5,000,000 columns/],
    [[700, 1, 700], { agentTypes: { a: {}, b: {} } }, /each of the 3 agent types/],
    [[100, 50_000, 100], {}, /50,000 m high.*1,000,000,000 cells/],
  ])('a box of %j m is refused with %j', async (size, options, message) => {
    const { scene, box } = await userScene();
    box(size, at(0, -9, 0));
    await expect(Navigation.bake(scene, options)).rejects.toThrow(message);
  });

  test('empty space does not count, in the bounds or in a region to rebake', async () => {
    const { scene } = await userScene();
    const vast = { min: at(-1e9, -1e9, -1e9), max: at(1e9, 1e9, 1e9) };
    const expected = describeGraph((await Navigation.bake(scene, OPTIONS)).navigatorOf().graph);
    const navigation = await Navigation.bake(scene, { ...OPTIONS, bounds: vast });
    navigation.rebake(vast);
    expect(describeGraph(navigation.navigatorOf().graph)).toEqual(expected);
  });

  test('a body too large to add is reported, and the rest goes on working', async () => {
    const { scene, box } = await userScene();
    const navigation = await Navigation.bake(scene, OPTIONS);
    const before = describeGraph(navigation.navigatorOf().graph);
    const errors = [];
    navigation.onErrorObservable.add(({ message }) => errors.push(message));
    const wall = box([1, 50_000, 50_000], at(0, 0, 0));
    const slab = addSlab(box, at(5, 90, 0));
    expect(isGround(navigation, at(5, 90, 0))).toBe(true);
    expect((await navigation.findPath(WEST, at(-3, 0, 3))).status).toBe('found');
    expect(navigation.canReach(WEST, at(7, 0, 0))).toBe(false);
    wall.dispose();
    slab.dispose();
    expect(describeGraph(navigation.navigatorOf().graph)).toEqual(before);
    expect(errors).toEqual([expect.stringMatching(/1 × 50,000 m.*too large.*bounds option/)]);
  });

  test.each([
    [{ profile: { radius: 0.001 } }, /limit of 1,000,000 cells.*Raise the profile's radius/],
    [{ bounds: { min: at(-1e6, 0, -1e6), max: at(1e6, 1, 1e6) } }, /2,000,000 × 2,000,000 m.*bounds option/],
    [{ bounds: { min: at(-10, -1e9, -5), max: at(10, 1e9, 5) } }, /m high.*bounds option/],
  ])('a waypoint table refuses %j', async (options, message) => {
    await expect(WaypointTable.build((await userScene()).scene, options)).rejects.toThrow(message);
  });
});
