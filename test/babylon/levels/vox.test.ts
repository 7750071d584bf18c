import fc from 'fast-check';
import { readLevel } from '../../../src/babylon/levels/read-level.ts';
import { source, toVox, voxelBox } from '../../support/level-files.ts';
import { refusal } from './support.ts';

const BAR = { size: [4, 2, 2], voxels: voxelBox([0, 4], [0, 2], [0, 2]) };

const read = (bytes, options) => readLevel(source('level.vox', bytes), options);

test('every voxel becomes a block of its colour, with Z turned up', async () => {
  const voxel = fc.tuple(fc.nat(20), fc.nat(20), fc.nat(20), fc.integer({ min: 1, max: 255 }));
  const voxels = fc.uniqueArray(voxel, { minLength: 1, selector: ([x, y, z]) => `${x} ${y} ${z}` });
  await fc.assert(
    fc.asyncProperty(voxels, fc.constantFrom(0.25, 1), async (list, scale) => {
      const { map, origin, blockSize } = (await read(toVox([{ size: [21, 21, 21], voxels: list }]), { scale })).blocks;
      for (const [x, y, z, colour] of list) {
        const inBlocks = (at, start) => (at * scale - start) / blockSize;
        const block = {
          x: inBlocks(x + 0.5, origin.x),
          y: inBlocks(z + 0.5, origin.y),
          z: inBlocks(-y - 0.5, origin.z),
        };
        expect(map.getBlock(block)).toBe(`colour ${colour}`);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("colour 1 is the palette's first entry, and can be broken", async () => {
  const blocks = (await read(toVox([BAR], { palette: [[255, 0, 51, 255]] }))).blocks.map.volume;
  expect(blocks.materialAt(0, 0, 0).colour).toEqual([1, 0, 0.2]);
  expect(blocks.hit(0, 0, 0, 100)).toBe(true);
});

test('the scene graph moves, turns and hides models', async () => {
  const quarterTurn = String(0b0010001);
  const placed = [
    { model: 0, frame: { _t: '10 0 1', _r: quarterTurn } },
    { model: 0, frame: { _t: '50 50 50' }, attributes: { _hidden: '1' } },
  ];
  const { bounds } = await read(toVox([BAR], { placed }));
  expect(bounds).toEqual({ min: { x: 9, y: 0, z: -2 }, max: { x: 11, y: 2, z: 2 } });
});

test('models far apart are refused before a volume is made', async () => {
  const placed = [{ model: 0 }, { model: 0, frame: { _t: '90000 90000 90000' } }];
  expect(await refusal(source('level.vox', toVox([BAR], { placed })))).toMatch(
    /limit is 2,000 m a side.*scale to 0.01/,
  );
});

test('a file with no voxels has no floor', async () => {
  expect(await refusal(source('level.vox', toVox([{ size: [1, 1, 1], voxels: [] }])))).toMatch(/no floor/);
});

test('a file cut at any byte says so', async () => {
  const bytes = toVox([BAR], { placed: [{ model: 0 }] });
  for (let length = 1; length < bytes.length; length++) {
    expect(await refusal(source('level.vox', bytes.subarray(0, length)))).toMatch(/cut short/);
  }
});
