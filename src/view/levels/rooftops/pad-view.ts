import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { type Vec3, vec3 } from 'hotfoot/math';
import type { Outline } from '../../../game/layout/solids.ts';
import { type JumpPad, PAD_RADIUS } from '../../../game/levels/rooftops/jump-pad.ts';
import { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { addFloorRing, addShaft } from '../../scenery/glow.ts';
import { PALETTE } from '../../scenery/palette.ts';
import { litMesh } from '../parts/part.ts';

const SIDES = 20;
const RIM_HEIGHT = 0.1;
const RIM: Outline = [
  [1.2, 0],
  [1.12, 1],
  [1, 1],
  [1, 0],
];
const SKIN: Outline = [
  [1, 0],
  [0, 1],
];
const SKIN_HEIGHT = 0.04;
/** Where its three arrowheads lie, in metres ahead of its middle. */
const ARROWS = [-0.45, -0.05, 0.35];
/** A ring of light rises from it this often and this high, leaning the way that it throws. */
const PULSE = { seconds: 0.9, height: 1.8 };
/** After a launch the skin swells this many times, and rings out. */
const BOUNCE = { swell: 6, decay: 6, radiansPerSecond: 30 };

/** A drum that is sunk in the floor, with arrows the way that it throws. */
export function drawPad(environment: Environment, pad: JumpPad): void {
  const { position, velocity } = pad.spot;
  const root = new TransformNode('jump pad', environment.scene);
  root.position.set(position.x, position.y, position.z);
  root.rotation.y = Math.atan2(velocity.x, velocity.z);

  const [rim, ring, shaft] = [new Batch(), new Batch(), new Batch()];
  rim.lathe(vec3(), PAD_RADIUS, RIM_HEIGHT, RIM, PALETTE.speed, SIDES);
  addFloorRing(ring, PAD_RADIUS, PALETTE.speed.scale(0.45));
  addShaft(shaft, PAD_RADIUS, [0, PULSE.height], PALETTE.speed.scale(0.16));
  const skin = litMesh(environment, 'pad skin', paintedSkin());
  const [pulse, light] = [ring, shaft].map((batch) => batch.toMesh('pad light', environment.materials.glow));
  for (const part of [litMesh(environment, 'pad rim', rim), skin, pulse, light]) part.parent = root;

  const lean = Math.hypot(velocity.x, velocity.z) / velocity.y;
  environment.animate(root, (seconds) => {
    const share = (seconds / PULSE.seconds) % 1;
    pulse.position.set(0, share * PULSE.height, share * PULSE.height * lean);
    pulse.scaling.setAll(1 - share ** 2);
    const since = Math.min(pad.secondsSinceLaunch, 1);
    skin.scaling.y =
      1 + BOUNCE.swell * Math.exp(-BOUNCE.decay * since) * Math.abs(Math.cos(BOUNCE.radiansPerSecond * since));
  });
}

function paintedSkin(): Batch {
  const batch = new Batch();
  batch.lathe(vec3(0, SKIN_HEIGHT / 2, 0), PAD_RADIUS, SKIN_HEIGHT / 2, SKIN, PALETTE.indigo, SIDES);
  for (const ahead of ARROWS) {
    const at = (x: number, z: number): Vec3 => vec3(x, SKIN_HEIGHT + 0.01, ahead + z);
    for (const side of [-0.5, 0.5])
      batch.sheet([at(0, 0.3), at(side, -0.05), at(side, -0.22), at(0, 0.1)], PALETTE.speed);
  }
  return batch;
}
