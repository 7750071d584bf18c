import { Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import type { Vec3 } from 'hotfoot/math';
import type { Stage } from '../levels/level-view.ts';

/** In CSS pixels from the canvas's top left. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

const clip = new Vector4();

/** A function that tells where a point is on the screen, if it is there. It holds until the camera moves. */
export function toScreen({ scene, canvas }: Pick<Stage, 'scene' | 'canvas'>): (point: Vec3) => ScreenPoint | undefined {
  const camera = scene.activeCamera;
  const transform = camera?.getViewMatrix().multiply(camera.getProjectionMatrix());
  const { clientWidth, clientHeight } = canvas;
  return (point) => {
    if (!transform) return undefined;
    const { x, y, w } = Vector4.TransformCoordinatesFromFloatsToRef(point.x, point.y, point.z, transform, clip);
    if (Math.abs(x) >= w || Math.abs(y) >= w) return undefined;
    return { x: ((1 + x / w) / 2) * clientWidth, y: ((1 - y / w) / 2) * clientHeight };
  };
}
