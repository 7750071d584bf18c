import fc from 'fast-check';
import { meshChunk } from '../../../../src/core/world/blocks/chunk-mesh.ts';
import { AIR } from '../../../../src/core/world/blocks/material.ts';
import { mergedBoxes } from '../../../../src/core/world/blocks/merged-boxes.ts';
import { VoxelVolume } from '../../../../src/core/world/blocks/volume.ts';
import { at, BEDROCK, blocksOf, build, EARTH, STONE, volumeOf, WOOD, worlds } from './support.ts';

const chunksOf = (volume) => Array.from({ length: volume.layout.count }, (_, chunk) => chunk);

test('damage adds up until the block breaks, and a new block is whole', () => {
  const volume = volumeOf(4, 4, 4);
  volume.set(1, 1, 1, WOOD);
  expect(volume.hit(1, 1, 1, 2)).toBe(false);
  expect(volume.durabilityLeft(1, 1, 1)).toBe(3);
  expect(volume.hit(1, 1, 1, 3)).toBe(true);
  expect(volume.get(1, 1, 1)).toBe(AIR);
  volume.set(1, 1, 1, WOOD);
  expect(volume.durabilityLeft(1, 1, 1)).toBe(5);
});

test('nothing breaks bedrock', () => {
  const volume = volumeOf(1, 1, 1);
  volume.set(0, 0, 0, BEDROCK);
  expect(volume.hit(0, 0, 0, Infinity)).toBe(false);
});

test('a copy that replays the edits stays equal', () => {
  const volume = volumeOf(20, 3, 3);
  volume.set(0, 0, 0, STONE);
  volume.hit(0, 0, 0, 1);
  const copy = VoxelVolume.from(structuredClone(volume.snapshot()));
  volume.onEdit((edit) => copy.apply(edit));
  volume.set(18, 1, 1, WOOD);
  volume.hit(18, 1, 1, 4);
  expect([copy.durabilityLeft(0, 0, 0), copy.durabilityLeft(18, 1, 1)]).toEqual([19, 1]);
});

test('chunks of one material take no array', () => {
  const volume = volumeOf(32, 16, 16);
  volume.fill(at(0, 0, 0), at(15, 15, 15), EARTH);
  volume.compact();
  expect([volume.chunkAt(0), volume.chunkAt(1)]).toEqual([EARTH, AIR]);
  volume.set(3, 3, 3, AIR);
  expect([volume.get(3, 3, 3), volume.get(3, 3, 4)]).toEqual([AIR, EARTH]);
});

test('bad sizes, blocks and materials are refused by name', () => {
  expect(() => volumeOf(0, 1, 1)).toThrow('0 × 1 × 1');
  expect(() => volumeOf(4000, 4000, 4000)).toThrow('at most');
  expect(() => volumeOf(2, 2, 2).set(2, 0, 0, EARTH)).toThrow('no block at 2, 0, 0');
  expect(() => volumeOf(2, 2, 2).set(0, 0, 0, 9)).toThrow('no material number 9');
  expect(() => volumeOf(2, 2, 2, { materials: [{ name: 'ice', durability: 1, crossCost: 0.5 }] })).toThrow('ice');
});

test('merged boxes cover each solid block once, and nothing else', () => {
  fc.assert(
    fc.property(worlds, (world) => {
      const { volume } = build(world);
      const covered = [];
      for (const { min, max } of chunksOf(volume).flatMap((chunk) => mergedBoxes(volume, chunk))) {
        for (const { x, y, z } of blocksOf({ size: at(max.x - min.x, max.y - min.y, max.z - min.z) })) {
          covered.push(volume.keyOf(min.x + x, min.y + y, min.z + z));
        }
      }
      const solid = [...blocksOf(volume)].filter(({ x, y, z }) => volume.isSolid(x, y, z));
      expect(covered.sort((a, b) => a - b)).toEqual(solid.map(({ x, y, z }) => volume.keyOf(x, y, z)));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a slab across two chunks is two boxes, and its mesh has only the outer faces', () => {
  const volume = volumeOf(32, 8, 8);
  volume.fill(at(10, 1, 1), at(19, 2, 3), STONE);
  expect(chunksOf(volume).flatMap((chunk) => mergedBoxes(volume, chunk))).toHaveLength(2);
  expect(chunksOf(volume).flatMap((chunk) => meshChunk(volume, chunk).materials)).toHaveLength(2 * (20 + 30 + 6));
});
