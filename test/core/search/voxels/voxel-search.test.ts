import fc from 'fast-check';
import { VoxelSearch } from '../../../../src/core/search/voxels/voxel-search.ts';
import { AIR } from '../../../../src/core/world/blocks/material.ts';
import { dijkstra, walk } from './dijkstra.ts';
import { at, BEDROCK, build, EARTH, MUD, randomBlock, STONE, volumeOf, WOOD, worlds } from './support.ts';

const anyOptions = fc.record({
  diagonals: fc.constantFrom(true, true, false),
  durabilityModifier: fc.constantFrom(1, 0, 0.3, 4),
  weighByDistance: fc.boolean(),
  heuristicWeight: fc.constantFrom(1, 1, 0, 0.5),
});

function expectOptimal(volume, search, from, to, options) {
  const route = search.find(from, to, options);
  if ([from, to].some(({ x, y, z }) => volume.get(x, y, z) === BEDROCK)) return expect(route.status).toBe('off-grid');
  const best = dijkstra(volume, from, to, options);
  if (best === Infinity) return expect(route).toMatchObject({ status: 'unreachable', expanded: 0 });
  expect(route.status).toBe('found');
  expect(route.cost).toBeCloseTo(best, 6);
  expect([route.path[0], route.path.at(-1)]).toEqual([from, to]);
  expect(walk(volume, route.path, options)).toBeCloseTo(best, 6);
}

describe('against Dijkstra', () => {
  test('the cost is the least, and the path really has it', () => {
    fc.assert(
      fc.property(worlds, anyOptions, fc.boolean(), (world, options, prepared) => {
        const { volume, random } = build(world);
        const search = new VoxelSearch(volume);
        if (prepared) search.prepare();
        for (let trip = 0; trip < 3; trip++) {
          expectOptimal(volume, search, randomBlock(volume, random), randomBlock(volume, random), options);
        }
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('it stays the least as the route is built on and blocks are damaged or removed', () => {
    fc.assert(
      fc.property(worlds, (world) => {
        const { volume, random, pick } = build(world);
        const search = new VoxelSearch(volume);
        const [from, to] = [randomBlock(volume, random), randomBlock(volume, random)];
        search.prepare();
        for (let round = 0; round < 4; round++) {
          for (const { x, y, z } of search.find(from, to).path.slice(1, -1)) volume.set(x, y, z, pick());
          for (let edit = 0; edit < 20; edit++) {
            const { x, y, z } = randomBlock(volume, random);
            if (round % 2 === 0) volume.hit(x, y, z, 3);
            else volume.set(x, y, z, AIR);
          }
          expectOptimal(volume, search, from, to, {});
        }
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  test('a heuristic weight bounds how much dearer the route is, and saves work', () => {
    const expanded = [0, 0];
    fc.assert(
      fc.property(worlds, (world) => {
        const { volume, random } = build(world);
        const search = new VoxelSearch(volume);
        const trip = [randomBlock(volume, random), randomBlock(volume, random)];
        const [best, hasty] = [1, 2].map((heuristicWeight) => search.find(...trip, { heuristicWeight }));
        expect(hasty.status).toBe(best.status);
        expect(hasty.cost).toBeLessThanOrEqual(2 * best.cost);
        expanded[0] += best.expanded;
        expanded[1] += hasty.expanded;
      }),
      { seed: 3, numRuns: 60 },
    );
    expect(expanded[1]).toBeLessThan(expanded[0]);
  });
});

describe('a stone wall with a wooden door', () => {
  const [from, to, door, wall] = [at(0, 0, 2), at(10, 0, 2), at(5, 0, 9), at(5, 0, 2)];
  let volume;
  let search;
  beforeEach(() => {
    volume = volumeOf(11, 1, 12);
    volume.fill(at(5, 0, 0), at(5, 0, 11), STONE);
    volume.set(door.x, door.y, door.z, WOOD);
    search = new VoxelSearch(volume);
  });

  test('the route takes the door', () => expect(search.find(from, to).breaks).toEqual([door]));

  test('a low durability modifier takes the wall', () => {
    expect(search.find(from, to, { durabilityModifier: 0.1 }).breaks).toEqual([wall]);
  });

  test('damage draws the route to a breach', () => {
    volume.hit(5, 0, 4, 18);
    expect(search.find(from, to).breaks).toEqual([at(5, 0, 4)]);
  });

  test('a spent budget and a sealed target are different answers', () => {
    const spent = search.find(from, to, { budget: 3 });
    expect(spent).toMatchObject({ status: 'out-of-budget', expanded: 3 });
    expect(spent.path.at(-1).x).toBeGreaterThan(from.x);
    volume.fill(at(5, 0, 0), at(5, 0, 11), BEDROCK);
    expect(search.find(from, to, { budget: 3 }).status).toBe('unreachable');
  });

  test('bad options and ends are refused by name', () => {
    expect(() => search.find(from, to, { heuristicWeight: -1 })).toThrow('heuristicWeight');
    expect(() => search.find(from, to, { budget: Number.NaN })).toThrow('budget');
    expect(() => search.find(at(0.5, 0, 0), to)).toThrow('whole');
    expect(search.find(from, at(11, 0, 0)).status).toBe('off-grid');
  });
});

test('a route takes the cave mouth, and the thinnest earth once that is sealed', () => {
  const volume = volumeOf(24, 12, 24);
  volume.fill(at(4, 0, 4), at(19, 9, 19), EARTH);
  volume.fill(at(10, 0, 10), at(13, 2, 17), AIR);
  volume.fill(at(14, 0, 11), at(19, 0, 11), AIR);
  const search = new VoxelSearch(volume);
  const trip = [at(22, 0, 22), at(11, 0, 14), { durabilityModifier: 5 }];
  expect(search.find(...trip).breaks).toEqual([]);
  volume.fill(at(14, 0, 11), at(19, 0, 11), EARTH);
  expect(search.find(...trip).breaks.map(({ z }) => z)).toEqual([19, 18]);
});

test('weighting by distance breaks in close to the target', () => {
  const volume = volumeOf(30, 1, 5);
  // A long pen, with the target at its far end.
  volume.fill(at(2, 0, 1), at(29, 0, 3), WOOD);
  volume.fill(at(3, 0, 2), at(28, 0, 2), AIR);
  const search = new VoxelSearch(volume);
  const breach = (weighByDistance) => search.find(at(0, 0, 2), at(27, 0, 2), { weighByDistance }).breaks;
  expect(breach(false)).toEqual([at(2, 0, 2)]);
  expect(breach(true).map(({ x }) => x)).toEqual([27]);
});

test('diagonals can be turned off, and never cut a corner', () => {
  const volume = volumeOf(2, 2, 2);
  const search = new VoxelSearch(volume);
  const length = (options) => search.find(at(0, 0, 0), at(1, 1, 1), options).length;
  expect([length({}), length({ diagonals: false })]).toEqual([Math.sqrt(3), 3]);
  volume.set(1, 0, 0, EARTH);
  expect(length({})).toBeCloseTo(1 + Math.SQRT2);
});

test('a route goes round what is dear to cross', () => {
  const volume = volumeOf(7, 1, 3);
  volume.fill(at(2, 0, 0), at(4, 0, 1), MUD);
  expect(new VoxelSearch(volume).find(at(0, 0, 1), at(6, 0, 1)).cost).toBeCloseTo(4 + 2 * Math.SQRT2);
});

test('a vast map of air takes little memory and few expansions', () => {
  const before = process.memoryUsage().arrayBuffers;
  const volume = volumeOf(400, 300, 500);
  volume.fill(at(180, 130, 250), at(220, 170, 250), BEDROCK);
  const route = new VoxelSearch(volume).find(at(0, 0, 0), at(399, 299, 499));
  expect(route.status).toBe('found');
  expect(route.expanded).toBeLessThan((400 * 300 * 500) / 100);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(60e6);
});
