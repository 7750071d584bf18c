// In a large level, level ground that is far from anything else takes one place a tile.
import fc from 'fast-check';
import { Navigation } from 'hotfoot';
import { describeGraph } from '../../support/describe-bake.ts';
import { at } from './support.ts';
import { yard } from './yard.ts';

/** Narrow, since its rim takes the time, but with an area that counts as large. */
const BOUNDS = { min: at(-200, -2, -200), max: at(200, 6, 200) };
const CELLS = 2 * 96 * (2 * 64);

function plain(options) {
  const build = ({ floor, box }) => {
    floor.dispose();
    box([96, 1, 64], at(0, -0.5, 0));
  };
  return yard(build, { bounds: BOUNDS, ...options });
}

const isWideAt = (navigation, x, z) => {
  const { graph } = navigation.navigatorOf();
  return graph.isWide(graph.placeAt(at(x, 0, z), 0.1));
};

test('a plain has wide places, which give way to a crate or an area and come back', async () => {
  const { navigation, box } = await plain();
  const before = describeGraph(navigation.navigatorOf().graph);
  expect([isWideAt(navigation, 3, 3), isWideAt(navigation, 45, 3)]).toEqual([true, false]);
  const crate = box([2, 2, 2], at(3, 1, 3));
  const area = navigation.addArea('mud', { min: at(-20, -1, -2), max: at(-18, 1, 2) }, { cost: Infinity });
  expect([isWideAt(navigation, 9, 3), isWideAt(navigation, -19, 0)]).toEqual([false, false]);
  const { status, steps } = await navigation.findPath(at(-24, 0, 0), at(3, 2, 3));
  expect([status, steps.some(({ move }) => move === 'climb')]).toEqual(['found', true]);
  crate.dispose();
  area.dispose();
  expect(describeGraph(navigation.navigatorOf().graph)).toEqual(before);
});

test('the cells are all there for whoever asks for them', async () => {
  const { cells } = (await plain()).navigation;
  expect(cells.floodFill(cells.cellAt(at(3, 0, 3)))).toHaveLength(CELLS);
});

test('any order of edits, saves and loads gives the wide places of a fresh bake', async () => {
  const edit = fc.record({
    x: fc.integer({ min: -30, max: 30 }),
    z: fc.integer({ min: -12, max: 12 }),
    height: fc.constantFrom(0.1, 1.5),
    next: fc.constantFrom('stay', 'dispose', 'dispose', 'reload'),
  });
  const property = fc.asyncProperty(fc.array(edit, { minLength: 3, maxLength: 4 }), async (edits) => {
    let { scene, box, navigation } = await plain();
    const crates = edits.map(({ x, z, height }) => {
      const crate = box([3, height, 3], at(x, height / 2, z));
      navigation.update(0);
      return crate;
    });
    for (const [index, { next }] of edits.entries()) {
      if (next === 'dispose') crates[index].dispose();
      if (next === 'reload') navigation = await Navigation.load(scene, await navigation.save(), { bounds: BOUNDS });
      navigation.update(0);
    }
    const fresh = await Navigation.bake(scene, { bounds: BOUNDS });
    const [actual, expected] = [navigation, fresh].map((each) => describeGraph(each.navigatorOf().graph));
    const firstDifference = actual.findIndex((line, index) => line !== expected[index]);
    expect(actual[firstDifference]).toBe(expected[firstDifference]);
    expect(actual).toHaveLength(expected.length);
  });
  await fc.assert(property, { seed: 2, numRuns: 2, endOnFailure: true });
});
