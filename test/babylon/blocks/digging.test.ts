import fc from 'fast-check';
import { seededRandom } from 'hotfoot/math';
import { blocksOf } from '../../core/search/voxels/support.ts';
import { at } from '../navigation/support.ts';
import { DIG_RATE, digSite } from './dig-site.ts';

const wallWithDoor = (fill) => {
  fill([8], [0, 4], [0, 11], 'stone');
  fill([8], [0, 1], [9], 'wood');
};

/** A hill with a room in it, a tunnel to the west, and two blocks of earth to the south. */
const hillWithCave = (fill) => {
  fill([4, 17], [0, 6], [2, 13], 'earth');
  fill([10, 12], [0, 2], [7, 11], 'air');
  fill([4, 9], [0, 1], [7], 'air');
};

test('a digger takes the door before the wall, in a time that follows its durability', async () => {
  const site = await digSite([16, 5, 12], wallWithDoor);
  const trip = site.run(site.send([2, 0, 2.5], [14, 0, 2.5]));
  expect(trip.status).toBe('arrived');
  expect(site.broken).toEqual([1, 0].map((y) => ({ x: 8, y, z: 9, material: 'wood' })));
  expect(trip.secondsDigging).toBeCloseTo((2 * 5) / DIG_RATE, 1);
});

test('an agent that cannot dig finds the same target unreachable', async () => {
  const site = await digSite([16, 5, 12], wallWithDoor, { agentTypes: { walker: {} } });
  expect(site.run(site.send([2, 0, 2.5], [14, 0, 2.5], { type: 'walker' }), undefined, 4).status).toBe('unreachable');
});

test('diggers converge on a damaged part of the wall', async () => {
  const site = await digSite([16, 5, 12], (fill) => fill([8], [0, 4], [0, 11], 'stone'));
  const diggers = [1.5, 10.5].map((z) => site.send([1, 0, z], [14, 0, z]));
  const damageTheWall = (tick) => tick === 10 && [1, 2].map((y) => site.map.damageBlock(at(8, y, 6), 15));
  expect(diggers.map((digger) => site.run(digger, damageTheWall).status)).toEqual(['arrived', 'arrived']);
  expect(site.broken.map(({ z }) => z)).toEqual([6, 6]);
});

test('a digger takes the open cave, and the thinnest earth once the cave is sealed', async () => {
  const site = await digSite([20, 7, 16], hillWithCave);
  const first = site.send([1, 0, 14], [11.5, 0, 9.5]);
  expect(site.run(first).status).toBe('arrived');
  expect(site.broken).toEqual([]);

  first.dispose();
  site.fill([4, 9], [0, 1], [7], 'earth');
  expect(site.run(site.send([1, 0, 14], [11.5, 0, 9.5])).status).toBe('arrived');
  expect(site.broken.map(({ z }) => z)).toEqual([13, 13, 12, 12]);
});

describe('a wall built across a route in mid-run', () => {
  const buildAhead = (site, depth) => (tick) => tick === 40 && site.fill([12], [0, 4], [0, depth], 'wood');

  test('is run round', async () => {
    const site = await digSite([20, 5, 9], () => {});
    const trip = site.run(site.send([1, 0, 3.5], [18, 0, 3.5]), buildAhead(site, 5));
    expect([trip.status, site.broken]).toEqual(['arrived', []]);
    expect(trip.seconds).toBeLessThan(4);
  });

  test('is dug through if there is no way round', async () => {
    const site = await digSite([20, 5, 9], () => {});
    expect(site.run(site.send([1, 0, 3.5], [18, 0, 3.5]), buildAhead(site, 8)).status).toBe('arrived');
    expect(site.broken).toHaveLength(2);
  });
});

test('a chaser falls when the floor is dug from under it, and digs its way up in steps', async () => {
  const site = await digSite([18, 9, 7], (fill) => fill([0, 17], [0, 5], [0, 6], 'earth'));
  const chaser = site.send([1, 6, 3.5], [16, 6, 3.5]);
  let lowest = 6;
  const trip = site.run(chaser, (tick) => {
    if (tick === 30) site.fill([2, 7], [0, 5], [1, 5], 'air');
    lowest = Math.min(lowest, chaser.body.position.y);
  });
  expect(lowest).toBeCloseTo(0);
  expect([trip.status, trip.moves.has('dig')]).toEqual(['arrived', true]);
});

test('a digger goes down under an unbreakable wall, and up again', async () => {
  const site = await digSite([16, 9, 3], (fill) => {
    fill([0, 15], [0, 3], [0, 2], 'earth');
    fill([8], [2, 8], [0, 2], 'bedrock');
  });
  expect(site.run(site.send([1, 4, 1.5], [14, 4, 1.5])).status).toBe('arrived');
  expect(site.broken).toContainEqual(expect.objectContaining({ x: 8, y: 0 }));
});

test('a digger reaches a sealed room straight above it without digging away its own steps', async () => {
  const site = await digSite([7, 12, 7], (fill) => {
    fill([0, 6], [0, 11], [0, 6], 'earth');
    for (const y of [0, 8]) fill([3], [y, y + 1], [3], 'air');
  });
  const trip = site.run(site.send([3.5, 0, 3.5], [3.5, 8, 3.5]));
  expect(trip.status).toBe('arrived');
  expect(site.broken).toHaveLength(trip.firstPlan.flatMap(({ breaks = [] }) => breaks).length);
});

test('one plan mixes digging with a climb, a jump, a drop and a slide', async () => {
  const site = await digSite([34, 10, 3], (fill) => {
    fill([3, 8], [0, 2], [0, 2], 'bedrock');
    fill([11, 18], [0, 3], [0, 2], 'bedrock');
    fill([15], [4, 9], [0, 2], 'wood');
    fill([27, 28], [1, 9], [0, 2], 'bedrock');
  });
  const trip = site.run(site.send([1, 0, 1.5], [32, 0, 1.5]));
  expect(trip.status).toBe('arrived');
  expect(trip.firstPlan.map(({ move }) => move)).toEqual(expect.arrayContaining(['climb', 'jump', 'dig', 'slide']));
  expect(trip.firstPlan.some(({ from, to }) => to.y < from.y - 3)).toBe(true);
});

test('among small blocks the hole is as large as the body needs', async () => {
  const site = await digSite([36, 18, 12], (fill) => fill([16, 19], [0, 17], [0, 11], 'earth'), { blockSize: 0.25 });
  expect(site.run(site.send([1, 0, 1.5], [8, 0, 1.5]), undefined, 60).status).toBe('arrived');
  expect(site.broken).toHaveLength(4 * 8 * 3);
});

test('a target sealed in bedrock is unreachable, and nothing is dug for it', async () => {
  const site = await digSite([12, 5, 4], (fill) => fill([6], [0, 4], [0, 3], 'bedrock'));
  expect(site.run(site.send([1, 0, 2], [10, 0, 2]), undefined, 3).status).toBe('unreachable');
  expect(site.broken).toEqual([]);
});

test('steady editing beside the route does not starve a digger, even with a slow worker', async () => {
  const site = await digSite([16, 5, 12], wallWithDoor, { delayTicks: 15 });
  const flicker = (tick) => tick % 5 === 0 && site.fill([6], [0], [7], tick % 10 === 0 ? 'earth' : 'air');
  expect(site.run(site.send([2, 0, 9.5], [14, 0, 9.5]), flicker, 8).status).toBe('arrived');
});

test('a digger in a long tunnel turns back when its target moves', async () => {
  const site = await digSite([24, 6, 1], (fill) => {
    fill([3, 21], [0, 1], [0], 'earth');
    fill([3, 21], [2, 5], [0], 'bedrock');
  });
  const digger = site.send([1.5, 0, 0.5], [23, 0, 0.5]);
  const trip = site.run(digger, (tick) => tick === 120 && digger.target.set(0.5, 0, 0.5));
  expect([trip.status, site.broken.length > 0, site.broken.length <= 8]).toEqual(['arrived', true, true]);
});

test('a room deep in a great deal of earth is found, though the best way takes too long a search', async () => {
  const site = await digSite([48, 30, 48], (fill) => {
    fill([0, 47], [0, 29], [0, 47], 'earth');
    fill([39, 41], [0, 2], [39, 41], 'stone');
    fill([40], [0, 1], [40], 'air');
  });
  expect(site.navigation.canReach(at(5, 30, 5), at(40.5, 0, 40.5))).toBe(true);
});

test('in a jumble of blocks, a digger arrives wherever it has planned to', async () => {
  let planned = 0;
  await fc.assert(
    fc.asyncProperty(fc.integer(), fc.constantFrom(0.5, 0.8, 0.95), async (seed, density) => {
      const random = seededRandom(seed);
      const below = (limit) => Math.floor(random() * limit);
      const ends = [0, 7].map((x) => [x, below(6), below(6)]);
      const site = await digSite([8, 9, 6], (fill) => {
        for (const { x, y, z } of blocksOf({ size: at(8, 8, 6) })) {
          if (random() < density) fill([x], [y], [z], ['earth', 'earth', 'earth', 'wood', 'wood', 'bedrock'][below(6)]);
        }
        for (const [x, y, z] of ends) {
          fill([x], [y - 1], [z], 'bedrock');
          fill([x], [y, y + 1], [z], 'air');
        }
      });
      const digger = site.send(...ends.map(([x, y, z]) => [x + 0.5, y, z + 0.5]));
      site.wait(5);
      const isFound = digger.path.status === 'found';
      expect(site.navigation.canReach(digger.position, digger.target)).toBe(isFound);
      if (!isFound) return;
      planned++;
      expect(site.run(digger, undefined, 60).status).toBe('arrived');
    }),
    { seed: 1, numRuns: 8, endOnFailure: true },
  );
  expect(planned).toBeGreaterThan(3);
});
