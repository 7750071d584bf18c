import '@babylonjs/loaders/glTF/2.0/Extensions/EXT_texture_webp.js';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_pbrSpecularGlossiness.js';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_unlit.js';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_mesh_quantization.js';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_texture_transform.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Navigation } from 'hotfoot';
import { CharacterCrowd } from 'hotfoot/characters';
import type { DroppedCharacter } from './dropped-character.ts';
import { type Figures, figuresOf } from './load-figures.ts';

/** The levels have nothing for metal to mirror, so bare metal would be black. */
const MOST_METALLIC = 0.2;

/** The runner as a model of the player's own, in its own materials, and as tall as the runner. */
export async function loadDropped(navigation: Navigation, { name, bytes }: DroppedCharacter): Promise<Figures> {
  const container = await LoadAssetContainerAsync(bytes, navigation.scene, { pluginExtension: '.glb' });
  container.addAllToScene();
  for (const light of [...container.lights, ...container.cameras]) light.dispose();
  for (const material of container.materials) {
    if (material instanceof PBRMaterial) material.metallic &&= Math.min(material.metallic, MOST_METALLIC);
  }
  const root = container.meshes[0] as Mesh;
  root.name = name;
  for (const mesh of container.meshes) {
    mesh.isPickable = false;
    mesh.refreshBoundingInfo({ applySkeleton: true });
  }
  const { min, max } = root.getHierarchyBoundingVectors();
  const scale = navigation.profile.height / (max.y - min.y);
  const options = { nearCount: 1, distantMeshes: [], autoUpdate: false, scale };
  return figuresOf(container, () => new CharacterCrowd(navigation, root, options));
}
