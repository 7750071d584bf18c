import fc from 'fast-check';
import { seededRandom } from '../../../../src/core/random.ts';
import { UNBREAKABLE } from '../../../../src/core/world/blocks/material.ts';
import { VoxelVolume } from '../../../../src/core/world/blocks/volume.ts';

const material = (name, durability, crossCost = 1) => ({ name, durability, crossCost, colour: [1, 1, 1] });

const MATERIALS = [
  material('earth', 2),
  material('wood', 5),
  material('stone', 20, 1.5),
  UNBREAKABLE,
  material('mud', 0, 3),
];
export const [EARTH, WOOD, STONE, BEDROCK, MUD] = [1, 2, 3, 4, 5];

export const at = (x, y, z) => ({ x, y, z });

export const volumeOf = (x, y, z, options = {}) =>
  new VoxelVolume({ size: at(x, y, z), materials: MATERIALS, ...options });

export function* blocksOf({ size }) {
  for (let y = 0; y < size.y; y++) {
    for (let z = 0; z < size.z; z++) {
      for (let x = 0; x < size.x; x++) yield at(x, y, z);
    }
  }
}

export const randomBlock = ({ size }, random) =>
  at(Math.floor(random() * size.x), Math.floor(random() * size.y), Math.floor(random() * size.z));

/** Volumes that span several chunks, flat or deep, strewn with single blocks and with slabs. */
export const worlds = fc.record({
  seed: fc.integer(),
  size: fc.constantFrom([36, 1, 34], [20, 4, 18], [7, 19, 6], [5, 5, 5], [1, 20, 20]),
  clutter: fc.constantFrom(0, 0.01, 0.1, 0.3),
  slabs: fc.nat(8),
  palette: fc.constantFrom([BEDROCK], [BEDROCK, BEDROCK, WOOD], [EARTH, WOOD, STONE, BEDROCK, MUD]),
});

export function build({ seed, size, clutter, slabs, palette }) {
  const random = seededRandom(seed);
  const volume = volumeOf(...size);
  const pick = () => palette[Math.floor(random() * palette.length)];
  for (const { x, y, z } of blocksOf(volume)) if (random() < clutter) volume.set(x, y, z, pick());
  for (let slab = 0; slab < slabs; slab++) {
    const [min, max] = [at(0, 0, 0), at(size[0] - 1, size[1] - 1, size[2] - 1)];
    const through = randomBlock(volume, random);
    const [thin, cut] = [0, 1].map(() => 'xyz'[Math.floor(random() * 3)]);
    (random() < 0.5 ? min : max)[cut] = through[cut];
    min[thin] = max[thin] = through[thin];
    if (volume.size[thin] > 1) volume.fill(min, max, pick());
  }
  return { volume, random, pick };
}
