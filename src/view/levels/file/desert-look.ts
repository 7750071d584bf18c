import type { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { LevelPart, Role } from 'hotfoot/levels';
import type { Bounds } from 'hotfoot/math';
import { Batch, levelCorners } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { GRAINS, type GrainName } from '../../scenery/grains.ts';
import type { Materials } from '../../scenery/materials.ts';
import { mix, PALETTE, PLASTERS } from '../../scenery/palette.ts';
import { buildScenery } from '../../scenery/scenery.ts';

interface Look {
  grain: GrainName;
  colour: Color3;
  /** The colour that it fades to with height, which tells the storeys apart. */
  high?: Color3;
}

const FLOOR: Look = { grain: 'paving', colour: PALETTE.paving, high: PALETTE.limewash };
const WALL: Look = { grain: 'blocks', colour: PLASTERS[3], high: PALETTE.stone };
const BY_ROLE: Partial<Record<Role, Look>> = {
  gate: { grain: 'plaster', colour: PALETTE.darkWood },
  ladder: { grain: 'plaster', colour: PALETTE.wood },
  platform: { grain: 'plaster', colour: PALETTE.wood },
  breakable: { grain: 'plaster', colour: PALETTE.wood },
  fire: { grain: 'rubble', colour: PALETTE.recess },
  quicksand: { grain: 'sand', colour: PALETTE.quicksand },
};
/** Faces whose normal rises or falls more than this are floors. */
const FLOOR_NORMAL_Y = 0.7;
const FADE_METRES = 14;

/** Draws parts that have no paint of their own in the game's materials. `base` is the level's lowest height. */
export function desertMeshes(materials: Materials, parts: readonly LevelPart[], base: number): Mesh[] {
  const batches = new Map<GrainName, Batch>();
  for (const { positions, indices, tag } of parts) {
    for (let corner = 0; corner < indices.length; corner += 3) {
      const corners = [0, 1, 2].map((next) => Vector3.FromArray(positions, 3 * indices[corner + next]));
      const normal = corners[1].subtract(corners[0]).cross(corners[2].subtract(corners[0])).normalize();
      const look = (tag && BY_ROLE[tag.role]) ?? (Math.abs(normal.y) > FLOOR_NORMAL_Y ? FLOOR : WALL);
      const { grain, colour, high = colour } = look;
      const batch = batches.get(grain) ?? new Batch(GRAINS[grain].tileMetres);
      batches.set(grain, batch);
      batch.polygon(
        corners,
        corners.map(({ y }) => mix(colour, high, (y - base) / FADE_METRES)),
      );
    }
  }
  return Array.from(batches, ([grain, batch]) => {
    // Bodies collide with both sides of a face, so both are shown.
    const material = Object.assign(materials.grains[grain], { backFaceCulling: false, twoSidedLighting: true });
    return batch.toMesh(grain, material);
  });
}

/** The navigation gives a body up for lost this many metres below the lowest ground. */
const FATAL_FALL = 10;

/** Bodies cannot stand on the desert, so it lies as far below the level as they can fall. */
export function drawDesertBelow(environment: Environment, { min, max }: Bounds): void {
  const y = min.y - FATAL_FALL;
  buildScenery(environment, { pieces: [], bounds: { min: { ...min, y }, max } });
  const sand = new Batch(GRAINS.sand.tileMetres);
  sand.polygon(levelCorners({ x: [min.x, max.x], z: [min.z, max.z] }, y), PALETTE.sand);
  sand.toMesh('sand', environment.materials.grains.sand).receiveShadows = true;
}
