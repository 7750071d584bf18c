import fc from 'fast-check';
import { bake, createBakes, fillBakes } from '../../../src/core/bake/bake.ts';
import { createEmptyBake } from '../../../src/core/bake/bake-context.ts';
import { findChunks } from '../../../src/core/bake/find-chunks.ts';
import { Baker } from '../../../src/core/bake/jobs/baker.ts';
import { GroundPlacer } from '../../../src/core/bake/jobs/ground-placer.ts';
import { replaceLinks, unpackLinks } from '../../../src/core/bake/jobs/link-patch.ts';
import { copyTile } from '../../../src/core/bake/saved/pack.ts';
import { scan } from '../../../src/core/bake/scan.ts';
import { CellGrid } from '../../../src/core/graph/cell-grid.ts';
import { NONE } from '../../../src/core/graph/graph-fields.ts';
import { createLayout } from '../../../src/core/graph/layout.ts';
import { nearestPlace } from '../../../src/core/graph/nearest-place.ts';
import { PlaceGraph } from '../../../src/core/graph/place-graph.ts';
import { RUNNER, SAND_CREATURE } from '../../../src/core/motor/profile.ts';
import { MOVES } from '../../../src/core/moves/registry.ts';
import { finish } from '../../../src/core/task.ts';
import { distance, vec3 } from '../../../src/core/vec3.ts';
import { PLAIN_SURFACE } from '../../../src/core/world/probe.ts';
import { course } from '../../support/course.ts';
import { describeGraph } from '../../support/describe-bake.ts';
import { addBox } from '../../support/physics/colliders.ts';
import { floor } from '../../support/shapes.ts';

const bounds = { min: vec3(-13, -1, -3), max: vec3(13, 3, 3) };
/** The gap lies across the edge between two tiles. */
const twoFloors = () => course([floor([-12, -1], 0, [-2, 2]), floor([1, 12], 0, [-2, 2])], { bounds });
function rebake(probe, bakes, changed) {
  const baker = new Baker({ bakes, probe });
  baker.edit(changed);
  while (baker.step('all'));
}
const rowsOf = (count) => Array.from({ length: count }, (_, row) => row);

test('a reference holds until its own tile is baked again', async () => {
  const { scene, probe } = await twoFloors();
  const baked = finish(bake(probe, { moves: MOVES, bounds }));
  const { graph } = baked;
  const [near, far] = [10, -10].map((x) => graph.referenceTo(graph.placeAt(vec3(x, 0, 0), 0.1)));
  addBox(scene, { centre: vec3(10, 0.5, 0), size: vec3(1, 1, 1) });
  rebake(probe, [baked], { min: vec3(9.5, 0, -0.5), max: vec3(10.5, 1, 0.5) });
  expect([near, far].map((reference) => graph.placeOf(reference))).toEqual([NONE, far.place]);
});

test('a run or a link across an edge is loaded only with both tiles', async () => {
  const whole = finish(bake((await twoFloors()).probe, { moves: MOVES, bounds }));
  const load = (isWanted) => {
    const part = createEmptyBake(whole.graph.layout, whole);
    const tiles = whole.cells.tiles.all().filter(isWanted);
    const saved = tiles.map((tile) => copyTile([whole], tile).types[0]);
    for (const { ground } of saved) new GroundPlacer(part).place(ground, false);
    for (const { links } of saved) replaceLinks(part, links.rect, unpackLinks(part.graph, links, links.rect));
    return part.graph;
  };
  expect(whole.graph.moveNames).toContain('jump');
  expect(describeGraph(load(() => true))).toEqual(describeGraph(whole.graph));
  const part = load(({ x }) => x === 0);
  expect(part.linkCount).toBe(0);
  const lastColumn = part.placeAt(vec3(7.8, 0, 0), 0.1);
  expect([part.neighbour(lastColumn, 0), part.places.runCosts[8 * lastColumn]]).toEqual([NONE, Infinity]);
  expect(part.neighbour(lastColumn, 2)).toBe(part.placeAt(vec3(7.3, 0, 0), 0.1));
});

test('agent types share the scan for obstacles, in a bake and in a rebake', async () => {
  const { probe } = await twoFloors();
  const { gap } = probe;
  let overlaps = 0;
  probe.gap = (...query) => {
    overlaps++;
    return gap.apply(probe, query);
  };
  const overlapsFor = (profiles) => {
    overlaps = 0;
    const bakes = createBakes({ moves: [], bounds }, profiles);
    finish(fillBakes(new Baker({ bakes, probe }), { bounds }));
    rebake(probe, bakes, bounds);
    return overlaps;
  };
  expect(overlapsFor([RUNNER])).toBeGreaterThan(1000);
  expect(overlapsFor([RUNNER, SAND_CREATURE, RUNNER])).toBe(overlapsFor([RUNNER]));
});

test('a scan stops at its limit of floors', async () => {
  const { probe } = await twoFloors();
  const cells = new CellGrid(createLayout(0.5));
  const box = { startX: -30, startY: -4, startZ: -6, endX: 30, endY: 4, endZ: 6 };
  const chunks = finish(findChunks(probe, [cells], box));
  const scanning = scan(probe, [{ profile: RUNNER, cells }], chunks, { mostFloors: 100 });
  expect(() => finish(scanning)).toThrow('too many cells of floor');
});

test('tiles come and go anywhere, a patched copy follows, and both find the nearest place', () => {
  const column = fc.oneof(fc.integer({ min: -40, max: 40 }), fc.constantFrom(-512, 512, 100_000));
  const edit = fc.record({ x: column, z: column, adds: fc.boolean() });
  const property = fc.property(fc.array(fc.array(edit), { minLength: 1 }), column, column, (rounds, atX, atZ) => {
    const [graph, copy] = [0, 1].map(() => new PlaceGraph({ origin: vec3(), cellSize: 1 }));
    const point = vec3(atX + 0.3, 2, atZ + 0.6);
    graph.takeChanges();
    for (const edits of rounds) {
      for (const { x, z, adds } of edits) {
        if (adds) graph.addPlace(x, z, vec3(x + 0.5, 0, z + 0.5), PLAIN_SURFACE);
        else graph.removePlaces({ startX: x - 20, startZ: z - 20, endX: x + 20, endZ: z + 20 });
      }
      copy.apply(graph.takeChanges());
      const places = rowsOf(graph.placeCount).filter((place) => graph.places.column[place] !== NONE);
      const metresTo = (place) => (place === NONE ? Infinity : distance(graph.pointOf(place), point));
      const tileOf = (place) => `${graph.columnX(place) >> 4} ${graph.columnZ(place) >> 4}`;
      for (const each of [graph, copy]) {
        expect(metresTo(nearestPlace(each, point))).toBe(Math.min(...places.map(metresTo)));
        expect(each.tiles.count).toBe(new Set(places.map(tileOf)).size);
      }
    }
  });
  fc.assert(property, { seed: 1 });
});
