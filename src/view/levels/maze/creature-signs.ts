import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { vec3 } from 'hotfoot/math';
import { STRIKE_LANDS_AT } from '../../../game/actor.ts';
import { SLAM } from '../../../game/levels/maze/creature.ts';
import type { MazeGame } from '../../../game/levels/maze/maze-game.ts';
import type { Effects } from '../../effects/effects.ts';
import { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { addFloorRing } from '../../scenery/glow.ts';
import { PALETTE } from '../../scenery/palette.ts';
import type { Frame } from '../level-view.ts';
import { follow, type Part } from '../parts/part.ts';

const EMBERS_PER_SECOND = 9;
const SHOULDER_HEIGHT = 2.2;

/** What the player needs to know of each creature: where its slam will land, and whether fire has hurt it. */
export function drawCreatureSigns(environment: Environment, effects: Effects, game: MazeGame): Part {
  const ring = new Batch();
  addFloorRing(ring, SLAM.reach, PALETTE.slide);
  const rings: Mesh[] = [];
  return (frame: Frame): void => {
    for (const [index, { body, action, isWounded }] of game.enemies.entries()) {
      rings[index] ??= ring.toMesh('slam ring', environment.materials.glow);
      const windUp = action?.name === 'slam' ? action.progress / STRIKE_LANDS_AT : 1;
      rings[index].visibility = windUp < 1 ? Math.sqrt(windUp) : 0;
      follow(rings[index], body, frame);
      if (!isWounded) continue;
      const { x, y, z } = body.position;
      effects.burst(vec3(x, y + SHOULDER_HEIGHT, z), PALETTE.flame, EMBERS_PER_SECOND * frame.seconds);
    }
  };
}
