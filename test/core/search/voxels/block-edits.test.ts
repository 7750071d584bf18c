import fc from 'fast-check';
import { AIR } from '../../../../src/core/world/blocks/material.ts';
import { describeCells, describeGraph } from '../../../support/describe-bake.ts';
import { digSite } from './dig-site.ts';
import { EARTH, STONE } from './support.ts';

const [LENGTH, HEIGHT, WIDTH] = [26, 6, 7];

/** To the millimetre: an edit cuts its chunk into other boxes, which changes the last digits of Havok's answers. */
function describeBake({ graph, cells }) {
  const flags = describeCells(cells);
  const rounded = (line) => line.replace(/-?\d+\.\d+(e-\d+)?/g, (number) => Math.round(number * 1000) / 1000);
  return [...describeGraph(graph).map((line) => rounded(line).split(' ').sort().join(' ')), flags.join()];
}

const buildCourse = (fill) => {
  fill([0, LENGTH - 1], [0, 1], [0, WIDTH - 1], EARTH);
  fill([6, 9], [2, 3], [1, 4], STONE);
  fill([15, 16], [3, 4], [0, 3], STONE);
};

const edits = fc.record({
  x: fc.nat(LENGTH - 1),
  y: fc.nat(HEIGHT - 2),
  z: fc.nat(WIDTH - 1),
  isTall: fc.boolean(),
  material: fc.constantFrom(AIR, STONE),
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
      expect(describeBake(site.navigator.bake)).toEqual(describeBake(site.freshBake()));
    }),
    { seed: 1, numRuns: 10, endOnFailure: true },
  );
});

test('an edit asks Havok only about its own surroundings', async () => {
  const site = await digSite([64, HEIGHT, WIDTH], buildCourse);
  const { probe } = site.navigator;
  let farthest = 0;
  for (const query of ['ray', 'sweep', 'nearest', 'overlaps']) {
    const ask = probe[query].bind(probe);
    probe[query] = (...values) => {
      farthest = Math.max(farthest, ...values.map((value) => value.x ?? 0));
      return ask(...values);
    };
  }
  site.fill([2], [2], [3], STONE);
  site.wait(60);
  expect(farthest).toBeGreaterThan(2);
  expect(farthest).toBeLessThan(20);
});

test('a link that an edit has spoilt is gone at once, though new ones take some ticks', async () => {
  const site = await digSite([LENGTH, HEIGHT, WIDTH], (fill) => {
    for (const x of [
      [0, 10],
      [14, 25],
    ])
      fill(x, [0, 1], [0, WIDTH - 1], STONE);
  });
  const { graph } = site.navigator;
  const crossings = () =>
    [...graph.links.from.subarray(0, graph.linkCount)].filter(
      (from, link) => from >= 0 && graph.places.x[from] < 12.5 !== graph.places.x[graph.links.to[link]] < 12.5,
    );
  expect(crossings()).not.toEqual([]);
  site.fill([12], [0, HEIGHT - 1], [0, WIDTH - 1], STONE);
  site.world.tick();
  expect(crossings()).toEqual([]);
  expect(describeBake(site.navigator.bake)).not.toEqual(describeBake(site.freshBake()));
  site.navigator.world.settle();
  expect(describeBake(site.navigator.bake)).toEqual(describeBake(site.freshBake()));
});
