import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { ImageProcessingConfiguration } from '@babylonjs/core/Materials/imageProcessingConfiguration.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Observer } from '@babylonjs/core/Misc/observable.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { Bounds } from 'hotfoot/math';
import { EVENING, type Hour } from './hours.ts';
import { Materials } from './materials.ts';
import { QUALITY_SETTINGS, type Quality } from './quality.ts';
import { createSky } from './sky.ts';
import { Sun } from './sun.ts';

const FARTHEST_SKY = 2000;
const LONGEST_FRAME_SECONDS = 0.1;

function gradeColours(scene: Scene): void {
  scene.fogMode = Scene.FOGMODE_EXP2;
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
  private sky: Mesh;
  private currentHour = EVENING;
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
    this.sky = this.light(EVENING);
    this.follower = scene.onBeforeRenderObservable.add(() => this.followCamera());
  }

  get quality(): Quality {
    return this.currentQuality;
  }

  get hour(): Hour {
    return this.currentHour;
  }

  /** Call it before building scenery, which is painted for the hour. */
  setHour(hour: Hour): void {
    this.currentHour = hour;
    this.sky.dispose();
    this.sky = this.light(hour);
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

  /** Sets the lights and the haze, and gives the sky that goes with them. */
  private light(hour: Hour): Mesh {
    const { scene, skylight } = this;
    scene.clearColor = hour.haze.toColor4();
    scene.fogColor = hour.haze;
    scene.fogDensity = hour.hazeDensity;
    skylight.diffuse = hour.skylight;
    skylight.groundColor = hour.bounce;
    skylight.intensity = hour.skylightIntensity;
    this.sun.setHour(hour);
    return createSky(this.materials.unlit, hour);
  }

  private followCamera(): void {
    const camera = this.scene.activeCamera;
    if (!camera) return;
    this.sky.scaling.setAll(0.98 * Math.min(camera.maxZ || FARTHEST_SKY, FARTHEST_SKY));
    this.sun.follow(camera.globalPosition);
  }
}
