import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Scene } from '@babylonjs/core/scene.js';

/** Keeps a figure readable in the shade and against the sun. */
const FILL_LIGHT = new Color3(0.25, 0.24, 0.24);
/** Leaves room for the fill light, so that white cloth in the sun keeps its folds. */
const LIGHT_TAKEN = new Color3(0.84, 0.84, 0.84);
const WARNING_GLOW = new Color3(0.4, 0.11, 0.01);

/** What the figures of one kind share. */
export interface FigureMaterials {
  readonly cloth: StandardMaterial;
  /** Worn during the wind-up before a strike. */
  readonly warning: StandardMaterial;
  /** For eyes and embers. */
  readonly glow: StandardMaterial;
}

export function createMaterials(scene: Scene): FigureMaterials {
  const create = (name: string, emissive: Color3): StandardMaterial => {
    const material = new StandardMaterial(name, scene);
    material.diffuseColor = LIGHT_TAKEN;
    material.specularColor = Color3.Black();
    material.emissiveColor = emissive;
    return material;
  };
  const warning = create('character-warning', WARNING_GLOW);
  warning.useEmissiveAsIllumination = true;
  const glow = create('character-glow', Color3.White());
  glow.disableLighting = true;
  glow.fogEnabled = false;
  return { cloth: create('character', FILL_LIGHT), warning, glow };
}
