import fc from 'fast-check';
import { NONE } from '../../../src/nav/grid/graph-fields.ts';
import { DIRECTIONS, wholeArea } from '../../../src/nav/grid/layout.ts';
import { AIR } from '../../../src/nav/voxels/material.ts';
import { digSite } from './dig-site.ts';
import { EARTH, STONE } from './support.ts';

const [LENGTH, HEIGHT, WIDTH] = [26, 6, 7];

/** Everything in a bake, with places named by their cells: their numbers depend on the order of edits. */
function describeBake({ graph, cells }) {
  const { places, links, layout } = graph;
  const rounded = (value) => Math.round(value * 1000) / 1000 + 0;
  const nameOf = (place) => (place === NONE ? '-' : `${places.column[place]}@${rounded(places.y[place])}`);
  const lines = [];
  graph.forEachPlace(wholeArea(layout), (place) => {
    const fields = ['x', 'z', 'headroom', 'clearance', 'flags', 'penalty', 'pace'].map((key) => places[key][place]);
    const runs = Array.from({ length: DIRECTIONS }, (_, direction) => graph.neighbour(place, direction)).map(
      (to, direction) => (to === NONE ? '-' : [nameOf(to), rounded(places.runCosts[place * DIRECTIONS + direction])]),
    );
    lines.push(`${nameOf(place)} ${fields.map(rounded)} runs ${runs}`);
    for (let link = places.firstLink[place]; link !== NONE; link = links.next[link]) {
      lines.push(
        `${nameOf(place)} ${graph.moveNames[links.move[link]]} ${nameOf(links.to[link])} ${rounded(links.cost[link])}`,
      );
    }
  });
  for (let column = 0; column < layout.sizeX * layout.sizeZ; column++) {
    const [x, z] = [column % layout.sizeX, Math.floor(column / layout.sizeX)];
    lines.push(`cells ${column} ${Array.from({ length: layout.sizeY }, (_, y) => cells.get(x, y, z))}`);
  }
  return lines.sort();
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
  endsTick: fc.boolean(),
});

test('after any sequence of block edits, the grid equals a fresh bake', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(edits, { minLength: 4, maxLength: 14 }), async (sequence) => {
      const site = await digSite([LENGTH, HEIGHT, WIDTH], buildCourse);
      for (const { x, y, z, isTall, material, endsTick } of sequence) {
        site.fill([x], [y, y + Number(isTall)], [z], material);
        if (endsTick) site.world.tick();
      }
      site.world.tick();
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
  site.world.tick();
  expect(farthest).toBeGreaterThan(2);
  expect(farthest).toBeLessThan(20);
});
