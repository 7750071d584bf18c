import { type Bounds, union } from '../../core/vec3.ts';
import { CHUNK_SIDE } from '../../core/world/blocks/chunks.ts';
import { AIR } from '../../core/world/blocks/material.ts';
import { PlacedVolume } from '../../core/world/blocks/placed-volume.ts';
import type { VoxelVolume } from '../../core/world/blocks/volume.ts';
import { boundsOf, type Triangles } from '../../core/world/geometry/triangles.ts';
import { type LevelBlocks, LevelError } from './level-file.ts';
import { formatCount, LIMITS } from './limits.ts';

/** The upward share of the normal of the steepest face that counts as floor, which is 60°. */
const FLOOR_NORMAL_Y = 0.5;

/** The bounds of all that is solid in a level. Refuses a level that has no floor, or is too large to bake. */
export function measureLevel(solid: Triangles, blocks: LevelBlocks | undefined): Bounds {
  if (solid.indices.length === 0 && !blocks)
    throw new LevelError('the level has no floor: it holds no solid triangles');
  const bounds = blocks ? union(boundsOf(solid), new PlacedVolume(blocks.map.volume, blocks).bounds) : boundsOf(solid);
  checkExtent(bounds);
  const area = floorArea(solid) + (blocks ? countTops(blocks.map.volume) * blocks.blockSize ** 2 : 0);
  if (area === 0) {
    throw new LevelError('the level has no floor: every face is a wall. If Z is up in the file, set that', {
      advice: [{ option: 'up', value: 'z' }],
    });
  }
  if (area > LIMITS.groundArea) {
    const limit = `the limit is ${formatCount(LIMITS.groundArea)} m²`;
    throw tooLarge(`the level has ${formatCount(area)} m² of ground, and ${limit}`);
  }
  return bounds;
}

/** `scale` is the metres to one unit of the bounds. */
export function checkExtent({ min, max }: Bounds, scale = 1): void {
  const size = [max.x - min.x, max.y - min.y, max.z - min.z].map((side) => side * scale);
  if (!size.every((side) => side <= LIMITS.extent)) {
    const limit = `the limit is ${formatCount(LIMITS.extent)} m a side`;
    throw tooLarge(`the level measures ${size.map(formatCount).join(' × ')} m, and ${limit}`);
  }
  const distance = scale * Math.max(max.x, max.y, max.z, -min.x, -min.y, -min.z);
  if (distance > LIMITS.distanceFromOrigin) {
    const limit = `the limit is ${formatCount(LIMITS.distanceFromOrigin)} m`;
    const fault = `the level reaches ${formatCount(distance)} m from the origin, and ${limit}`;
    throw new LevelError(`${fault}. Move it closer, or set its scale`, { advice: [{ option: 'scale' }] });
  }
}

function tooLarge(fault: string): LevelError {
  const advice = [{ option: 'scale', value: 0.01 }] as const;
  return new LevelError(`${fault}. If the file is in centimetres, set the scale to 0.01`, { advice });
}

function countTops(blocks: VoxelVolume): number {
  let tops = 0;
  for (let chunk = 0; chunk < blocks.layout.count; chunk++) {
    if (blocks.chunkAt(chunk) === AIR) continue;
    const corner = blocks.layout.cornerOf(chunk);
    for (let y = corner.y; y < corner.y + CHUNK_SIDE; y++) {
      for (let z = corner.z; z < corner.z + CHUNK_SIDE; z++) {
        for (let x = corner.x; x < corner.x + CHUNK_SIDE; x++) {
          if (blocks.isSolid(x, y, z) && !blocks.isSolid(x, y + 1, z)) tops++;
        }
      }
    }
  }
  return tops;
}

/** Seen from above. A floor may face either way, but the top and the underside of a slab are only one. */
function floorArea({ positions, indices }: Triangles): number {
  let facingUp = 0;
  let facingDown = 0;
  for (let corner = 0; corner < indices.length; corner += 3) {
    const [a, b, c] = [3 * indices[corner], 3 * indices[corner + 1], 3 * indices[corner + 2]];
    const [ux, uy, uz] = [0, 1, 2].map((axis) => positions[b + axis] - positions[a + axis]);
    const [vx, vy, vz] = [0, 1, 2].map((axis) => positions[c + axis] - positions[a + axis]);
    const normalY = uz * vx - ux * vz;
    if (Math.abs(normalY) < FLOOR_NORMAL_Y * Math.hypot(uy * vz - uz * vy, normalY, ux * vy - uy * vx)) continue;
    if (normalY > 0) facingUp += normalY / 2;
    else facingDown -= normalY / 2;
  }
  return Math.max(facingUp, facingDown);
}
