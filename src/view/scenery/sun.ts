import '@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { type Bounds, clamp, type Vec3, vec3 } from 'hotfoot/math';
import type { Hour } from './hours.ts';
import type { QualitySettings } from './quality.ts';
import { TOWARDS_SUN } from './sky.ts';

/** Shadows cover a level up to this wide at once. In a wider one they follow the camera, in strides. */
const WIDEST_COVER = 130;
const STRIDE = 16;
/** Takes in the walls around a level. */
const MARGIN = 4;
/** How far towards and away from the sun shadows are cast and received. */
const DEPTH = 160;
const DEFAULT_BOUNDS: Bounds = { min: vec3(-40, 0, -40), max: vec3(40, 15, 40) };

/** The sunlight and its one shadow map. */
export class Sun {
  private readonly light: DirectionalLight;
  /** Each caster, and whether it stands still. */
  private readonly casters = new Map<AbstractMesh, boolean>();
  private shadows: ShadowGenerator;
  private bounds = DEFAULT_BOUNDS;
  private readonly centre = new Vector3(Number.NaN, 0, 0);

  constructor(
    scene: Scene,
    private settings: QualitySettings,
  ) {
    this.light = new DirectionalLight('sun', new Vector3(-TOWARDS_SUN.x, -TOWARDS_SUN.y, -TOWARDS_SUN.z), scene);
    this.light.autoUpdateExtends = false;
    this.light.shadowOrthoScale = 0;
    this.light.shadowMinZ = 0;
    this.light.shadowMaxZ = 2 * DEPTH;
    this.shadows = this.createShadows();
    this.listCasters();
  }

  setHour({ sunlight, sunIntensity }: Hour): void {
    this.light.diffuse = sunlight;
    this.light.intensity = sunIntensity;
  }

  setQuality(settings: QualitySettings): void {
    this.settings = settings;
    this.shadows.dispose();
    this.shadows = this.createShadows();
    this.listCasters();
  }

  addCaster(mesh: AbstractMesh, isStill: boolean): void {
    if (this.casters.has(mesh)) return;
    this.casters.set(mesh, isStill);
    mesh.onDisposeObservable.addOnce(() => {
      this.casters.delete(mesh);
      if (this.casts(isStill)) this.listCasters();
    });
    if (this.casts(isStill)) this.listCasters();
  }

  cover(bounds: Bounds): void {
    this.bounds = bounds;
    this.centre.x = Number.NaN;
  }

  follow(eye: Vec3): void {
    const { min, max } = this.bounds;
    const halfX = Math.min(max.x - min.x, WIDEST_COVER) / 2;
    const halfZ = Math.min(max.z - min.z, WIDEST_COVER) / 2;
    const x = clamp(Math.round(eye.x / STRIDE) * STRIDE, min.x + halfX, max.x - halfX);
    const z = clamp(Math.round(eye.z / STRIDE) * STRIDE, min.z + halfZ, max.z - halfZ);
    if (x === this.centre.x && z === this.centre.z) return;
    this.centre.set(x, (min.y + max.y) / 2, z);
    this.aim(vec3(halfX + MARGIN, (max.y - min.y) / 2 + MARGIN, halfZ + MARGIN));
  }

  dispose(): void {
    this.casters.clear();
    this.light.dispose();
  }

  /** Fits the shadow map around a box of the given half size. */
  private aim(half: Vec3): void {
    const { light } = this;
    const right = Vector3.Cross(Vector3.UpReadOnly, light.direction).normalize();
    const up = Vector3.Cross(light.direction, right);
    const reach = ({ x, y, z }: Vec3): number => Math.abs(x) * half.x + Math.abs(y) * half.y + Math.abs(z) * half.z;
    light.position = this.centre.subtract(light.direction.scale(DEPTH));
    [light.orthoLeft, light.orthoRight] = [-reach(right), reach(right)];
    [light.orthoBottom, light.orthoTop] = [-reach(up), reach(up)];
    light.forceProjectionMatrixCompute();
    // About a texel, which keeps a surface from shading itself.
    this.shadows.normalBias = (2.4 * reach(right)) / this.settings.shadowMapSize;
    this.shadows.getShadowMap()?.resetRefreshCounter();
  }

  private casts(isStill: boolean): boolean {
    return isStill || this.settings.movingShadows;
  }

  private createShadows(): ShadowGenerator {
    const shadows = new ShadowGenerator(this.settings.shadowMapSize, this.light);
    shadows.usePercentageCloserFiltering = true;
    shadows.filteringQuality = this.settings.softShadows ? ShadowGenerator.QUALITY_HIGH : ShadowGenerator.QUALITY_LOW;
    shadows.bias = 0.0002;
    this.centre.x = Number.NaN;
    return shadows;
  }

  private listCasters(): void {
    const map = this.shadows.getShadowMap();
    if (!map) return;
    map.renderList = [...this.casters].filter(([, isStill]) => this.casts(isStill)).map(([mesh]) => mesh);
    // Setting the rate also draws the map afresh. A rate of 0 draws it only then.
    map.refreshRate = this.settings.movingShadows ? 1 : 0;
  }
}
