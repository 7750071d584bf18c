import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { set, vec3 } from 'hotfoot/math';
import type { Effects } from '../effects/effects.ts';
import type { Playhead } from './playhead.ts';

const GRAINS_PER_SECOND = 70;
/** Each metre a second shakes this many more grains loose. */
const GRAINS_PER_METRE = 14;

const point = vec3();
const jointPosition = new Vector3();

/** The dust of a slide, a landing or a blow, as the clips ask for it. */
export function raiseDust(effects: Effects, playhead: Playhead, seconds: number): void {
  const { position, heading, clip, overlay } = playhead;
  const puffsPerSecond = clip.dust + (overlay && playhead.overlayPhase < 1 ? overlay.dust : 0);
  if (puffsPerSecond > 0) effects.trail(position, puffsPerSecond * seconds, overlay?.impact?.strength);

  const impact = overlay?.impact;
  if (impact && playhead.overlayPhaseBefore < impact.phase && playhead.overlayPhase >= impact.phase) {
    set(
      point,
      position.x + Math.sin(heading) * impact.ahead,
      position.y,
      position.z + Math.cos(heading) * impact.ahead,
    );
    effects.dust(point, impact.strength);
  }
}

/** Lets sand run from a joint chosen at random. */
export function shedSand(effects: Effects, mesh: Mesh, playhead: Playhead, seconds: number): void {
  const bones = mesh.skeleton?.bones;
  if (!bones) return;
  bones[Math.floor(Math.random() * bones.length)].getFinalMatrix().getTranslationToRef(jointPosition);
  Vector3.TransformCoordinatesToRef(jointPosition, mesh.getWorldMatrix(), jointPosition);
  if (jointPosition.y <= playhead.position.y) return;
  effects.shed(jointPosition, (GRAINS_PER_SECOND + GRAINS_PER_METRE * playhead.groundSpeed) * seconds);
}
