import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';

const TEXELS = 32;
const RIM_TEXELS = 2;

/** An unlit box with solid edges, whose faces have the opacity `fill`. Its material's emissive colour is its colour. */
export function createGhost(scene: Scene, size: number, colour: Color3, fill: number): Mesh {
  const texels = new Uint8Array(TEXELS * TEXELS * 4);
  for (let texel = 0; texel < TEXELS * TEXELS; texel++) {
    const isRim = [texel % TEXELS, Math.floor(texel / TEXELS)].some(
      (at) => at < RIM_TEXELS || at >= TEXELS - RIM_TEXELS,
    );
    texels[4 * texel + 3] = 255 * (isRim ? 1 : fill);
  }
  const material = new StandardMaterial('ghost', scene);
  material.disableLighting = true;
  material.fogEnabled = false;
  material.emissiveColor = colour;
  material.opacityTexture = RawTexture.CreateRGBATexture(texels, TEXELS, TEXELS, scene, true);
  const mesh = CreateBox('ghost', { size }, scene);
  mesh.material = material;
  mesh.isPickable = false;
  mesh.setEnabled(false);
  return mesh;
}
