import { Material } from '@babylonjs/core/Materials/material.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import type { Scene } from '@babylonjs/core/scene.js';

/** Keeps a figure readable in the shade and against the sun. */
const FILL_LIGHT = new Color3(0.25, 0.24, 0.24);
/** Leaves room for the fill light, so that white cloth in the sun keeps its folds. */
const LIGHT_TAKEN = new Color3(0.84, 0.84, 0.84);
const WARNING_GLOW = new Color3(0.4, 0.11, 0.01);

/** The materials that the figures of one crowd share. */
export class Wardrobe {
  readonly cloth: StandardMaterial;
  /** Worn during the wind-up before a strike. */
  readonly warning: StandardMaterial;
  readonly glow: StandardMaterial;

  constructor(private readonly scene: Scene) {
    this.cloth = this.createMaterial('character', FILL_LIGHT);
    this.warning = this.createMaterial('character-warning', WARNING_GLOW);
    this.warning.useEmissiveAsIllumination = true;
    this.glow = this.createMaterial('character-glow', Color3.White());
    this.glow.disableLighting = true;
    this.glow.fogEnabled = false;
  }

  /** The shapes have no normals, so each face is shaded flat from far fewer vertices. */
  createMesh(name: string, shape: VertexData, material: StandardMaterial): Mesh {
    const mesh = new Mesh(name, this.scene);
    shape.applyToMesh(mesh);
    mesh.material = material;
    mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
    mesh.numBoneInfluencers = 2;
    mesh.isPickable = false;
    mesh.setEnabled(false);
    return mesh;
  }

  dispose(): void {
    this.cloth.dispose();
    this.warning.dispose();
    this.glow.dispose();
  }

  private createMaterial(name: string, emissive: Color3): StandardMaterial {
    const material = new StandardMaterial(name, this.scene);
    material.diffuseColor = LIGHT_TAKEN;
    material.specularColor = Color3.Black();
    material.emissiveColor = emissive;
    return material;
  }
}
