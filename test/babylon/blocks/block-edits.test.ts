import fc from 'fast-check';
import { describeCells, describeGraph } from '../../support/describe-bake.ts';
import { digSite } from './dig-site.ts';

const [LENGTH, HEIGHT, WIDTH] = [26, 6, 7];

/** To the millimetre: an edit cuts its chunk into other boxes, which changes the last digits of Havok's answers. */
function describeBake(navigation) {
  const { graph, cells } = navigation.navigatorOf().bake;
  const flags = describeCells(cells);
  const rounded = (line) => line.replace(/-?\d+\.\d+(e-\d+)?/g, (number) => Math.round(number * 1000) / 1000);
  return [...describeGraph(graph).map((line) => rounded(line).split(' ').sort().join(' ')), flags.join()];
}

const buildCourse = (fill) => {
  fill([0, LENGTH - 1], [0, 1], [0, WIDTH - 1], 'earth');
  fill([6, 9], [2, 3], [1, 4], 'stone');
  fill([15, 16], [3, 4], [0, 3], 'stone');
};

const edits = fc.record({
  x: fc.nat(LENGTH - 1),
  y: fc.nat(HEIGHT - 2),
  z: fc.nat(WIDTH - 1),
  isTall: fc.boolean(),
  material: fc.constantFrom('air', 'stone'),
  ticksAfter: fc.constantFrom(0, 1, 4),
});

test('after any sequence of block edits, the grid equals a fresh bake', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(edits, { minLength: 4, maxLength: 14 }), async (sequence) => {
      const site = await digSite([LENGTH, HEIGHT, WIDTH], buildCourse);
      for (const { x, y, z, isTall, material, ticksAfter } of sequence) {
        site.fill([x], [y, y + Number(isTall)], [z], material);
        site.wait(ticksAfter);
      }
      site.wait(60);
      expect(describeBake(site.navigation)).toEqual(describeBake(await site.freshBake()));
    }),
    { seed: 1, numRuns: 10, endOnFailure: true },
  );
});

test('an edit looks only at its own surroundings', async () => {
  const site = await digSite([64, HEIGHT, WIDTH], buildCourse);
  const { jobs } = site.navigation.level;
  const probeFor = jobs.probeFor.bind(jobs);
  let farthest = 0;
  jobs.probeFor = (bounds) => {
    farthest = Math.max(farthest, bounds.max.x);
    return probeFor(bounds);
  };
  site.fill([2], [2], [3], 'stone');
  site.wait(60);
  expect(farthest).toBeGreaterThan(2);
  // The sites lie within a move's range of the block, and they look as far again.
  expect(farthest).toBeLessThan(32);
});

test('a link that an edit has spoilt is gone at once, though new ones take some ticks', async () => {
  const site = await digSite([LENGTH, HEIGHT, WIDTH], (fill) => {
    for (const x of [
      [0, 10],
      [14, 25],
    ])
      fill(x, [0, 1], [0, WIDTH - 1], 'stone');
  });
  const { graph } = site.navigation.navigatorOf();
  const crossings = () =>
    [...graph.links.from.subarray(0, graph.linkCount)].filter(
      (from, link) => from >= 0 && graph.places.x[from] < 12.5 !== graph.places.x[graph.links.to[link]] < 12.5,
    );
  expect(crossings()).not.toEqual([]);
  site.fill([12], [0, HEIGHT - 1], [0, WIDTH - 1], 'stone');
  site.wait(1);
  expect(crossings()).toEqual([]);
  expect(describeBake(site.navigation)).not.toEqual(describeBake(await site.freshBake()));
  site.navigation.world.settle();
  expect(describeBake(site.navigation)).toEqual(describeBake(await site.freshBake()));
});
