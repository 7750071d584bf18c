import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { along, directionOf, type Vec3, vec3 } from 'hotfoot/math';
import type { Actor } from '../../../game/actor.ts';
import { TENTS } from '../../../game/levels/market/layout.ts';
import { TENT_RADIUS, tentAround } from '../../../game/levels/market/tents.ts';
import { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { addFloorRing } from '../../scenery/glow.ts';
import { PALETTE } from '../../scenery/palette.ts';
import type { Part } from '../parts/part.ts';

const PANELS = 16;
/** Every so many panels, the curtains part. */
const PANELS_A_FLAP = 4;
const HEIGHTS = { hem: 0.08, valance: 1.85, eaves: 2.1, shoulder: 2.5, peak: 3.1 };
/** Brighter than white, so that the tents can be found in the dark. */
const CLOTHS = [new Color3(1.55, 0.55, 0.7), new Color3(2.3, 1.65, 1)];
const RING = new Color3(0.2, 0.08, 0.28);
/** The tent that the player is in is drawn this faintly. */
const SEEN_THROUGH = 0.3;

/** Round tents with curtains, which fade to show the player inside. */
export function drawTents({ materials }: Environment, player: Actor): Part {
  const [cloth, ring] = [stripedTent(), new Batch()];
  addFloorRing(ring, 1.15 * TENT_RADIUS, RING);
  const meshes = TENTS.map(({ x, y, z }) => {
    const tent = cloth.toMesh('tent', materials.grains.plain);
    tent.position.set(x, y, z);
    ring.toMesh('tent ring', materials.glow).parent = tent;
    return tent;
  });
  return (): void => {
    const entered = tentAround(player.body.position);
    for (const [index, mesh] of meshes.entries()) mesh.visibility = TENTS[index] === entered ? SEEN_THROUGH : 1;
  };
}

function stripedTent(): Batch {
  const batch = new Batch();
  const { hem, valance, eaves, shoulder, peak } = HEIGHTS;
  const at = (panel: number, share: number, y: number): Vec3 =>
    along(vec3(0, y, 0), directionOf((2 * Math.PI * panel) / PANELS), share * TENT_RADIUS);
  for (let left = 0; left < PANELS; left++) {
    const [right, colour] = [left + 1, CLOTHS[left % 2]];
    const hemLeft = left % PANELS_A_FLAP === 0 ? left + 0.8 : left;
    const hemRight = right % PANELS_A_FLAP === 0 ? right - 0.8 : right;
    const curtain = [at(hemLeft, 1.05, hem), at(hemRight, 1.05, hem), at(right, 0.95, eaves), at(left, 0.95, eaves)];
    batch.sheet(curtain, [colour, colour, colour.scale(0.7), colour.scale(0.7)]);
    batch.sheet([at(left, 1.1, eaves), at(left + 0.5, 1.1, valance), at(right, 1.1, eaves)], PALETTE.gold.scale(2));
    batch.sheet(
      [at(left, 1.1, eaves), at(right, 1.1, eaves), at(right, 0.4, shoulder), at(left, 0.4, shoulder)],
      colour,
    );
    batch.sheet([at(left, 0.4, shoulder), at(right, 0.4, shoulder), at(0, 0, peak)], colour);
  }
  return batch;
}
