import type { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { LevelPart } from '../../../babylon/import/level-file.ts';
import { Batch } from '../../scenery/batch.ts';
import { GRAINS, type GrainName } from '../../scenery/grains.ts';
import type { Materials } from '../../scenery/materials.ts';
import { mix, PALETTE, PLASTERS } from '../../scenery/palette.ts';

/** Faces whose normal rises or falls more than this are paved; the others are masonry. */
const FLOOR_NORMAL_Y = 0.7;
/** Walls and floors grow paler over this many metres of height, which tells the storeys apart. */
const FADE_METRES = 14;

/** Draws parts that have no paint of their own in the game's paving and stone. `base` is the level's lowest height. */
export function desertMeshes(materials: Materials, parts: readonly LevelPart[], base: number, tint?: Color3): Mesh[] {
  const floors = new Batch(GRAINS.paving.tileMetres);
  const walls = new Batch(GRAINS.blocks.tileMetres);
  const faded = (low: Color3, high: Color3, y: number): Color3 => tint ?? mix(low, high, (y - base) / FADE_METRES);
  for (const { positions, indices } of parts) {
    for (let corner = 0; corner < indices.length; corner += 3) {
      const corners = [0, 1, 2].map((next) => Vector3.FromArray(positions, 3 * indices[corner + next]));
      const normal = corners[1].subtract(corners[0]).cross(corners[2].subtract(corners[0])).normalize();
      if (Math.abs(normal.y) > FLOOR_NORMAL_Y) {
        floors.polygon(
          corners,
          corners.map(({ y }) => faded(PALETTE.paving, PALETTE.limewash, y)),
        );
      } else {
        walls.polygon(
          corners,
          corners.map(({ y }) => faded(PLASTERS[3], PALETTE.stone, y)),
        );
      }
    }
  }
  const batches: Array<[GrainName, Batch]> = [
    ['paving', floors],
    ['blocks', walls],
  ];
  return batches.flatMap(([grain, batch]) => (batch.isEmpty ? [] : batch.toMesh(grain, materials.grains[grain])));
}
