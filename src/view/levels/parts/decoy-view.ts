import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { vec3 } from 'hotfoot/math';
import { DECOY_RADIUS, type Decoy } from '../../../game/fixtures/decoy.ts';
import type { Outline } from '../../../game/layout/solids.ts';
import type { Effects } from '../../effects/effects.ts';
import { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { addFloorRing, addHalo } from '../../scenery/glow.ts';
import { DYES, PALETTE } from '../../scenery/palette.ts';
import type { Frame } from '../level-view.ts';
import { follow, litMesh, type Part } from './part.ts';

const JAR: Outline = [
  [0, 0],
  [0.6, 0],
  [1, 0.35],
  [1, 0.5],
  [0.45, 0.8],
  [0.65, 1],
  [0, 1],
];
const GLAZE = [DYES[3], DYES[3], PALETTE.gold, PALETTE.limewash, DYES[3], PALETTE.gold, PALETTE.recess];
const GLOW = DYES[3].scale(1.6);
const RIPPLE_RADIUS = 3;
const RIPPLE_SECONDS = 0.8;
const RATTLE = { radians: 0.25, perSecond: 24 };
const TUMBLE_PER_SECOND = 9;

/** A jar that tumbles through the air, then rattles and sends out rings until it breaks. */
export function drawDecoy(environment: Environment, effects: Effects, decoy: Decoy): Part {
  const [clay, halo, ring] = [new Batch(), new Batch(), new Batch()];
  clay.lathe(vec3(), DECOY_RADIUS, 2.4 * DECOY_RADIUS, JAR, GLAZE);
  addHalo(halo, vec3(), 1.1, GLOW);
  addFloorRing(ring, RIPPLE_RADIUS, GLOW);
  const root = new TransformNode('decoy', environment.scene);
  const jar = litMesh(environment, 'decoy jar', clay);
  const aura = halo.toMesh('decoy halo', environment.materials.glow);
  const ripple = ring.toMesh('decoy ripple', environment.materials.glow);
  aura.billboardMode = TransformNode.BILLBOARDMODE_ALL;
  aura.position.y = DECOY_RADIUS;
  for (const node of [jar, aura, ripple]) node.parent = root;
  root.setEnabled(false);

  let seconds = 0;
  return (frame: Frame): void => {
    const isLuring = decoy.state === 'luring';
    const isOut = isLuring || decoy.state === 'flying';
    if (root.isEnabled() && !isOut) effects.burst(decoy.position, DYES[3]);
    root.setEnabled(isOut);
    seconds += frame.seconds;
    follow(root, decoy, frame);
    jar.rotation.z = isLuring ? RATTLE.radians * Math.sin(seconds * RATTLE.perSecond) : seconds * TUMBLE_PER_SECOND;
    const spread = (seconds / RIPPLE_SECONDS) % 1;
    ripple.scaling.set(spread, 1, spread);
    ripple.visibility = isLuring ? 1 - spread : 0;
  };
}
