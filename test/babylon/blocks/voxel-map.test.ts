import { VoxelMap } from 'hotfoot';
import { seededRandom, vec3 } from 'hotfoot/math';
import { record } from '../navigation/yard.ts';
import { MATERIALS } from './dig-site.ts';

test('searches get faster by themselves, and stay right when a wall is opened', () => {
  const random = seededRandom(1);
  const map = new VoxelMap(vec3(48, 1, 48), MATERIALS);
  for (let block = 0; block < 200; block++) map.setBlock(vec3(1 + random() * 46, 0, 1 + random() * 46), 'bedrock');
  map.fill(vec3(24, 0, 0), vec3(24, 0, 46), 'bedrock');
  const across = () => map.findPath(vec3(0, 0, 0), vec3(47, 0, 0));
  const paths = Array.from({ length: 30 }, across);
  const [first, second, last] = [paths[0], paths[1], paths.at(-1)];
  expect(second.expanded).toBe(first.expanded);
  expect(last.expanded).toBeLessThan(first.expanded / 2);
  expect(last.cost).toBeCloseTo(first.cost, 9);
  map.setBlock(vec3(24, 0, 0), 'air');
  expect(across().cost).toBe(47);
});

test('a map tells of what is set or broken, and of each blow apart from that', () => {
  const map = new VoxelMap(vec3(20, 2, 2), MATERIALS);
  const [changes, edits] = [map.onBlockChangedObservable, map.onEditObservable].map(record);
  const block = vec3(15, 1, 0);
  map.setBlock(block, 'wood');
  map.setBlock(block, 'wood');
  expect([map.getChunksAround(block), map.getFaces(0).materials]).toEqual([[0, 1], new Array(6).fill('wood')]);
  map.damageBlock(block, 2);
  expect(map.getDurability(block)).toBe(3);
  map.damageBlock(block, 3);
  expect(changes.map(({ x, y, z }) => vec3(x, y, z))).toEqual([block, block]);
  expect(edits).toMatchObject([
    { material: 'wood', previous: 'air', damage: 0 },
    { material: 'wood', previous: 'wood', damage: 2 },
    { material: 'air', previous: 'wood', damage: 0 },
  ]);
});
