import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clone, vec3 } from '../../../core/vec3.ts';
import { AIR, type Material } from '../../../core/world/blocks/material.ts';
import { VoxelVolume } from '../../../core/world/blocks/volume.ts';
import { blocksOf } from '../blocks.ts';
import { type ImportOptions, type LevelContents, LevelError, type LevelSource } from '../level-file.ts';
import { checkVoxelCount } from '../limits.ts';
import { checkExtent } from '../measure.ts';
import { uprighting } from '../parts.ts';
import { parseVox } from './parse-vox.ts';
import { type Placement, placementsIn } from './placements.ts';

const DURABILITY_PER_CUBIC_METRE = 6;

/** Reads a MagicaVoxel file as a volume of blocks, one for each voxel, with a material for each colour. */
export async function readVox({ bytes }: LevelSource, { scale = 1, up = 'z' }: ImportOptions): Promise<LevelContents> {
  const file = parseVox(bytes);
  const placements = placementsIn(file).map(({ model, matrix }) => ({
    model,
    matrix: matrix.multiply(uprighting(up)),
  }));
  const [min, max] = [Vector3.One().scale(Infinity), Vector3.One().scale(-Infinity)];
  forEachBlock(placements, (block) => {
    min.minimizeInPlace(block);
    max.maximizeInPlace(block);
  });
  if (min.x > max.x) throw new LevelError('the level has no floor: the file holds no voxels');
  max.addInPlace(Vector3.OneReadOnly);
  checkExtent({ min, max }, scale);

  const materials = file.palette.map(
    (colour, index): Material => ({
      name: `colour ${index + 1}`,
      colour,
      durability: DURABILITY_PER_CUBIC_METRE * scale ** 3,
      crossCost: 1,
    }),
  );
  const size = vec3(max.x - min.x, max.y - min.y, max.z - min.z);
  const blocks = new VoxelVolume({ size, materials });
  forEachBlock(placements, ({ x, y, z }, colour) => blocks.set(x - min.x, y - min.y, z - min.z, colour));
  blocks.compact();
  return { parts: [], tags: [], warnings: [], blocks: blocksOf(blocks, clone(min.scale(scale)), scale) };
}

/** `block` is a voxel's lowest corner in the upright world. */
function forEachBlock(placements: Placement[], visit: (block: Vector3, colour: number) => void): void {
  const block = new Vector3();
  for (const { model, matrix } of placements) {
    const { voxels } = model;
    checkVoxelCount(voxels.length / 4);
    for (let at = 0; at < voxels.length; at += 4) {
      if (voxels[at + 3] === AIR) continue;
      Vector3.TransformCoordinatesFromFloatsToRef(
        voxels[at] + 0.5,
        voxels[at + 1] + 0.5,
        voxels[at + 2] + 0.5,
        matrix,
        block,
      );
      visit(block.floorToRef(block), voxels[at + 3]);
    }
  }
}
