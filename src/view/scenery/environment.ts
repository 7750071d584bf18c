import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { ImageProcessingConfiguration } from '@babylonjs/core/Materials/imageProcessingConfiguration.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Observer } from '@babylonjs/core/Misc/observable.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { Bounds } from 'hotfoot/math';
import { Materials } from './materials.ts';
import { PALETTE } from './palette.ts';
import { QUALITY_SETTINGS, type Quality } from './quality.ts';
import { createSky } from './sky.ts';
import { Sun } from './sun.ts';

const SKYLIGHT_INTENSITY = 0.9;
const HAZE_DENSITY = 0.0025;
const FARTHEST_SKY = 2000;
const LONGEST_FRAME_SECONDS = 0.1;

function gradeColours(scene: Scene): void {
  scene.clearColor = PALETTE.haze.toColor4();
  scene.fogMode = Scene.FOGMODE_EXP2;
  scene.fogColor = PALETTE.haze;
  scene.fogDensity = HAZE_DENSITY;
  // Materials apply these themselves, so there is no full-screen pass to pay for.
  const grading = scene.imageProcessingConfiguration;
  grading.toneMappingEnabled = true;
  grading.toneMappingType = ImageProcessingConfiguration.TONEMAPPING_KHR_PBR_NEUTRAL;
  grading.exposure = 1.05;
  grading.contrast = 1.03;
}

/** The desert's sky, light and haze, which every level shares. It follows the scene's active camera. */
export class Environment {
  readonly materials: Materials;
  private readonly sun: Sun;
  private readonly skylight: HemisphericLight;
  private readonly sky: Mesh;
  private readonly follower: Observer<Scene>;

  constructor(
    readonly scene: Scene,
    private currentQuality: Quality = 'medium',
  ) {
    gradeColours(scene);
    this.materials = new Materials(scene);
    this.materials.setAnisotropy(QUALITY_SETTINGS[currentQuality].anisotropy);
    this.sun = new Sun(scene, QUALITY_SETTINGS[currentQuality]);
    // Tilted away from the sun, so that shaded walls stay bright and sunlit ones are not washed out.
    this.skylight = new HemisphericLight('skylight', new Vector3(0.5, 1, -0.05), scene);
    this.skylight.diffuse = PALETTE.skylight;
    this.skylight.groundColor = PALETTE.bounce.scale(0.7);
    this.skylight.intensity = SKYLIGHT_INTENSITY;
    this.sky = createSky(this.materials.unlit);
    this.follower = scene.onBeforeRenderObservable.add(() => this.followCamera());
  }

  get quality(): Quality {
    return this.currentQuality;
  }

  setQuality(quality: Quality): void {
    if (quality === this.currentQuality) return;
    this.currentQuality = quality;
    this.sun.setQuality(QUALITY_SETTINGS[quality]);
    this.materials.setAnisotropy(QUALITY_SETTINGS[quality].anisotropy);
  }

  /** For a mesh that moves or changes: it casts a shadow above low quality, until it is disposed. */
  addShadowCaster(mesh: AbstractMesh): void {
    this.sun.addCaster(mesh, false);
  }

  /** For a mesh that never changes: it casts a shadow at every quality, until it is disposed. */
  addStillShadowCaster(mesh: AbstractMesh): void {
    this.sun.addCaster(mesh, true);
  }

  /** Spends the shadow map on this part of the world. */
  fitShadows(bounds: Bounds): void {
    this.sun.cover(bounds);
  }

  /** Calls `update` before each frame with the seconds so far, until `owner` is disposed. */
  animate(owner: Pick<Mesh, 'onDisposeObservable'>, update: (seconds: number) => void): void {
    let seconds = 0;
    const observer = this.scene.onBeforeRenderObservable.add(() => {
      seconds += Math.min(this.scene.getEngine().getDeltaTime() / 1000, LONGEST_FRAME_SECONDS);
      update(seconds);
    });
    owner.onDisposeObservable.addOnce(() => observer.remove());
  }

  dispose(): void {
    this.follower.remove();
    this.sky.dispose();
    this.skylight.dispose();
    this.sun.dispose();
    this.materials.dispose();
  }

  private followCamera(): void {
    const camera = this.scene.activeCamera;
    if (!camera) return;
    this.sky.scaling.setAll(0.98 * Math.min(camera.maxZ || FARTHEST_SKY, FARTHEST_SKY));
    this.sun.follow(camera.globalPosition);
  }
}
