import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Rig } from './rig.ts';

/** Radians across the screen's shorter side, so that an upright phone sees as much to either hand. */
const FIELD_OF_VIEW = 0.98;
const NEAR = 0.08;
const FAR = 1500;
const SHAKE = { radians: 0.035, seconds: 0.4, radiansPerSecond: 55 };

/** The Babylon camera that shows what a rig sees. */
export class Lens {
  readonly camera: TargetCamera;
  private readonly target = new Vector3();
  private shakeSeconds = 0;

  /** `dip` turns the view down by that many radians, which puts its subject higher on the screen. */
  constructor(
    scene: Scene,
    private readonly dip: number,
  ) {
    this.camera = new TargetCamera('chase camera', Vector3.Zero(), scene);
    this.camera.fov = FIELD_OF_VIEW;
    this.camera.minZ = NEAR;
    this.camera.maxZ = FAR;
  }

  /** `strength` is from 0 to 1. */
  shake(strength: number): void {
    this.shakeSeconds = Math.max(this.shakeSeconds, strength * SHAKE.seconds);
  }

  show({ position, direction }: Rig, seconds: number): void {
    const { camera, target } = this;
    this.shakeSeconds = Math.max(0, this.shakeSeconds - seconds);
    const size = (this.shakeSeconds / SHAKE.seconds) * SHAKE.radians;
    const nod = Math.sin(this.shakeSeconds * SHAKE.radiansPerSecond) * size;

    const isUpright = camera.getEngine().getAspectRatio(camera) < 1;
    camera.fovMode = isUpright ? Camera.FOVMODE_HORIZONTAL_FIXED : Camera.FOVMODE_VERTICAL_FIXED;
    camera.position.set(position.x, position.y, position.z);
    camera.setTarget(target.set(direction.x, direction.y + nod - this.dip, direction.z).addInPlace(camera.position));
    // Whatever is updated before the scene is drawn reads the camera's matrices.
    camera.getViewMatrix();
  }
}
