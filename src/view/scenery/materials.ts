import { Constants } from '@babylonjs/core/Engines/constants.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { GRAIN_NAMES, GRAINS, type Grain, type GrainName } from './grains.ts';

const TEXTURE_SIZE = 256;
/** A texel holds this share of its brightness, which leaves room for values above 1. */
const TEXEL_SCALE = 0.8;
/** StandardMaterial cuts light off at 1, which would bleach the sunlit side, so light is scaled down and back up. */
export const LIGHT_SCALE = 0.6;

const texelsByGrain = new Map<Grain, Uint8Array>();

function texelsOf(grain: Grain): Uint8Array {
  const known = texelsByGrain.get(grain);
  if (known) return known;
  const texels = new Uint8Array(TEXTURE_SIZE * TEXTURE_SIZE * 4).fill(255);
  for (let texel = 0; texel < TEXTURE_SIZE * TEXTURE_SIZE; texel++) {
    const u = (texel % TEXTURE_SIZE) / TEXTURE_SIZE;
    const v = Math.floor(texel / TEXTURE_SIZE) / TEXTURE_SIZE;
    const grey = Math.min(255, grain.brightness(u, v) * TEXEL_SCALE * 255);
    texels[texel * 4] = texels[texel * 4 + 1] = texels[texel * 4 + 2] = grey;
  }
  texelsByGrain.set(grain, texels);
  return texels;
}

export function grainMaterial(scene: Scene, name: string, grain: Grain): StandardMaterial {
  const texture = RawTexture.CreateRGBATexture(texelsOf(grain), TEXTURE_SIZE, TEXTURE_SIZE, scene, true);
  texture.wrapU = texture.wrapV = Constants.TEXTURE_WRAP_ADDRESSMODE;
  texture.level = 1 / (TEXEL_SCALE * LIGHT_SCALE);
  const material = new StandardMaterial(name, scene);
  material.diffuseTexture = texture;
  material.diffuseColor.setAll(LIGHT_SCALE);
  material.specularColor = Color3.Black();
  return material;
}

function unlitMaterial(scene: Scene, name: string): StandardMaterial {
  const material = new StandardMaterial(name, scene);
  material.disableLighting = true;
  material.emissiveColor = Color3.White();
  material.fogEnabled = false;
  material.backFaceCulling = false;
  return material;
}

/** The few materials that all scenery shares. Each takes its colours from the vertices. */
export class Materials {
  readonly grains: Readonly<Record<GrainName, StandardMaterial>>;
  /** Shows its colours as they are, whatever the light and the haze. */
  readonly unlit: StandardMaterial;
  /** Adds its colours to what is behind it. */
  readonly glow: StandardMaterial;

  constructor(scene: Scene) {
    const entries = GRAIN_NAMES.map((name) => [name, grainMaterial(scene, name, GRAINS[name])]);
    this.grains = Object.fromEntries(entries);
    this.unlit = unlitMaterial(scene, 'unlit');
    this.glow = unlitMaterial(scene, 'glow');
    this.glow.transparencyMode = StandardMaterial.MATERIAL_ALPHABLEND;
    this.glow.alphaMode = Constants.ALPHA_ADD;
  }

  /** At level 1 a texture also reads one mipmap instead of two, which software rendering is glad of. */
  setAnisotropy(level: number): void {
    const sampling = level > 1 ? Constants.TEXTURE_TRILINEAR_SAMPLINGMODE : Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST;
    for (const { diffuseTexture } of Object.values(this.grains)) {
      if (!diffuseTexture) continue;
      diffuseTexture.anisotropicFilteringLevel = level;
      diffuseTexture.updateSamplingMode(sampling);
    }
  }

  dispose(): void {
    for (const material of [...Object.values(this.grains), this.unlit, this.glow]) material.dispose(false, true);
  }
}
