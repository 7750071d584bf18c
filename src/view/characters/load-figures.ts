import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { GLTFLoaderAnimationStartMode, type IGLTFLoaderData } from '@babylonjs/loaders/glTF/glTFFileLoader.js';
import type { Navigation } from 'hotfoot';
import { CharacterCrowd, type Playback } from 'hotfoot/characters';
import { messageOf } from '../app/failure.ts';
import { type Look, MODEL_URLS } from './looks.ts';
import { createMaterials, type FigureMaterials } from './materials.ts';
import { restyle } from './restyle.ts';

/** A crowd that the view updates, and all that was loaded for it. */
export interface Figures {
  readonly crowd: CharacterCrowd;
  /** None for a model that brought its own. */
  readonly materials: FigureMaterials | undefined;
  dispose(): void;
}

interface AnimationsJson {
  animations?: Array<{ extras: Playback }>;
}

/** Downloads one of our own models. Its meshes are named `body`, `glow` and `far`, and only the first is needed. */
export async function loadFigures(navigation: Navigation, look: Look, nearCount: number): Promise<Figures> {
  let playbacks: Playback[] = [];
  const gltf = {
    // Colours are in the vertices, and this keeps the PBR shaders out of the download.
    skipMaterials: true,
    animationStartMode: GLTFLoaderAnimationStartMode.NONE,
    onParsed: ({ json }: IGLTFLoaderData): void => {
      playbacks = ((json as AnimationsJson).animations ?? []).map(({ extras }) => extras);
    },
  };
  const { scene } = navigation;
  const container = await download(MODEL_URLS[look.model])
    .then((bytes) => LoadAssetContainerAsync(bytes, scene, { pluginExtension: '.glb', pluginOptions: { gltf } }))
    .catch((cause: unknown): never => {
      throw new Error(`The model ${look.model}.glb could not be loaded: ${messageOf(cause)}`, { cause });
    });

  const materials = createMaterials(scene);
  container.materials.push(...Object.values(materials));
  const [root, ...meshes] = container.meshes as Mesh[];
  for (const mesh of meshes) {
    restyle(mesh, mesh.name === 'glow' ? { ...look, bulk: 0 } : look);
    mesh.material = mesh.name === 'glow' ? materials.glow : materials.cloth;
    // The loader takes four-channel colours for translucent ones, which cast no shadow and hide nothing.
    mesh.hasVertexAlpha = false;
    mesh.numBoneInfluencers = 2;
    mesh.isPickable = false;
  }
  // So few bones fit in uniforms, which spares a texture upload for each figure in each frame.
  for (const skeleton of container.skeletons) skeleton.useTextureToStoreBoneMatrices = false;
  const animations = Object.fromEntries(
    container.animationGroups.map((group, index) => [group.name, { ...playbacks[index], group }]),
  );
  const far = meshes.filter(({ name }) => name === 'far');
  const distantMeshes = far.length > 0 ? far : undefined;
  const options = { ...look.options, animations, nearCount, distantMeshes, autoUpdate: false };
  return figuresOf(container, () => new CharacterCrowd(navigation, root, options), materials);
}

export function figuresOf(
  container: AssetContainer,
  create: () => CharacterCrowd,
  materials?: FigureMaterials,
): Figures {
  try {
    // The crowd goes with its model.
    return { crowd: create(), materials, dispose: () => container.dispose() };
  } catch (error) {
    container.dispose();
    throw error;
  }
}

async function download(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
