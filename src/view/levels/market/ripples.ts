import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Navigation } from 'hotfoot';
import { vec3 } from 'hotfoot/math';
import type { Outline } from '../../../game/layout/solids.ts';
import { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import type { Frame } from '../level-view.ts';
import type { Part } from '../parts/part.ts';

const MOST_AT_ONCE = 6;
const SECONDS = 0.8;
const SIDES = 48;
const OFF_FLOOR = 0.08;
const BAND: Outline = [
  [1, 0],
  [0.985, 0],
  [0.92, 0],
];
const PAINT = [Color3.Black(), new Color3(0.4, 0.48, 0.6), Color3.Black()];

/** A ring spreads from each noise, to as far as it could carry. */
export function drawRipples({ materials }: Environment, navigation: Navigation): Part {
  const ring = new Batch();
  ring.lathe(vec3(), 1, 1, BAND, PAINT, SIDES);
  const ripples = Array.from({ length: MOST_AT_ONCE }, () => ({
    mesh: ring.toMesh('ripple', materials.glow),
    range: 0,
    progress: 1,
  }));
  let noises = 0;
  navigation.onNoiseObservable.add(({ point, range }) => {
    const ripple = Object.assign(ripples[noises++ % MOST_AT_ONCE], { range, progress: 0 });
    ripple.mesh.position.set(point.x, point.y + OFF_FLOOR, point.z);
  });
  return ({ seconds }: Frame): void => {
    for (const ripple of ripples) {
      ripple.progress = Math.min(1, ripple.progress + seconds / SECONDS);
      const left = 1 - ripple.progress;
      ripple.mesh.scaling.setAll(ripple.range * (1 - left ** 2));
      ripple.mesh.visibility = left;
    }
  };
}
