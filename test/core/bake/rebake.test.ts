import { jest } from '@jest/globals';
import fc from 'fast-check';
import { countDifferences } from '../../../bench/scan-every-cell.ts';
import { bake } from '../../../src/core/bake/bake.ts';
import { PlaceGraph } from '../../../src/core/graph/place-graph.ts';
import { MOVES } from '../../../src/core/moves/registry.ts';
import { finish } from '../../../src/core/task.ts';
import { along, vec3 } from '../../../src/core/vec3.ts';
import { course } from '../../support/course.ts';
import { describeGraph } from '../../support/describe-bake.ts';
import { addBox } from '../../support/physics/colliders.ts';
import { clutter, floor } from '../../support/shapes.ts';

const bounds = { min: vec3(-14, -1, -9), max: vec3(14, 7, 9) };
const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((value) => value / 10);
const anyBox = fc.record({
  centre: fc.tuple(tenths(-12, 12), tenths(0, 2.5), tenths(-7, 7)).map((point) => vec3(...point)),
  size: fc.tuple(tenths(0.1, 3), tenths(0.3, 3), tenths(0.1, 3)).map((point) => vec3(...point)),
});
const boundsOfBox = ({ centre, size }) => ({ min: along(centre, size, -0.5), max: along(centre, size, 0.5) });

function patchFromRebake(navigator, box) {
  const call = jest.spyOn(navigator.service, 'call');
  navigator.world.rebake(boundsOfBox(box));
  const [[, , { graph: patch }]] = call.mock.calls;
  call.mockRestore();
  return structuredClone(patch);
}

test('after any edits, the bake and a patched copy of it equal a fresh bake', async () => {
  const edits = fc.array(fc.record({ box: anyBox, staysToTheEnd: fc.boolean() }), { minLength: 3, maxLength: 6 });
  const property = fc.asyncProperty(fc.nat(100), edits, async (seed, list) => {
    const { scene, probe, navigator } = await course([floor([-14, 14], -0.01, [-9, 9]), ...clutter(seed)], { bounds });
    const { graph, cells } = navigator.bake;
    const copy = new PlaceGraph(graph.layout);
    copy.apply(graph.whole());
    const noteEdit = (box) => copy.apply(patchFromRebake(navigator, box));
    const colliders = list.map(({ box }) => {
      const collider = addBox(scene, box);
      noteEdit(box);
      return collider;
    });
    list.forEach(({ box, staysToTheEnd }, index) => {
      if (staysToTheEnd) return;
      colliders[index].dispose();
      noteEdit(box);
    });
    const fresh = finish(bake(probe, { moves: MOVES, bounds }));
    expect(countDifferences(cells, fresh.cells)).toBe(0);
    const expected = describeGraph(fresh.graph);
    const differences = (lines) => lines.filter((line, index) => line !== expected[index]).slice(0, 1);
    expect(describeGraph(graph)).toHaveLength(expected.length);
    expect(differences(describeGraph(graph))).toEqual([]);
    expect(differences(describeGraph(copy))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 5, endOnFailure: true });
});

test('an edit touches only the places around it', async () => {
  const { scene, navigator } = await course([floor([-30, 30], 0, [-30, 30])]);
  const box = { centre: vec3(0, 0.5, 0), size: vec3(1, 1, 1) };
  addBox(scene, box);
  const { values } = patchFromRebake(navigator, box).places;
  expect(Math.max(...values.y)).toBeCloseTo(1);
  expect(Math.max(...values.x.map(Math.abs), ...values.z.map(Math.abs))).toBeLessThan(5);
});
