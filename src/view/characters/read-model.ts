import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import type { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import { ToGammaSpace } from '@babylonjs/core/Maths/math.constants.js';
import type { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { GLTFLoaderAnimationStartMode, type IGLTFLoaderData } from '@babylonjs/loaders/glTF/glTFFileLoader.js';
import { clone, type Vec3, vec3 } from 'hotfoot/math';
import type { Clip, Playback } from './clip.ts';
import type { CharacterKind } from './kinds.ts';
import type { Joint, Model } from './model.ts';
import { createPose, JOINT_FLOATS, POSITION_OFFSET, type Pose } from './pose.ts';

const DEFAULT_FADE_SECONDS = 0.18;

interface AnimationsJson {
  animations?: Array<{ extras: Playback }>;
}

/** Turns a .glb into plain data, and leaves the scene as it was. */
export async function readModel(scene: Scene, kind: CharacterKind, bytes: Uint8Array): Promise<Model> {
  let playbacks: Playback[] = [];
  const gltf = {
    // Colours are in the vertices, and this keeps the PBR shaders out of the download.
    skipMaterials: true,
    animationStartMode: GLTFLoaderAnimationStartMode.NONE,
    onParsed: ({ json }: IGLTFLoaderData): void => {
      playbacks = ((json as AnimationsJson).animations ?? []).map(({ extras }) => extras);
    },
  };
  const container = await LoadAssetContainerAsync(bytes, scene, { pluginExtension: '.glb', pluginOptions: { gltf } });
  try {
    const body = readShape(container, 'body');
    if (!body || container.skeletons.length === 0) throw new Error('it has no skinned mesh named "body"');
    const joints = readJoints(container.skeletons[0]);
    const clips = container.animationGroups.map((group, index) => readClip(group, playbacks[index], joints));
    return {
      kind,
      joints,
      clips: new Map(clips.map((clip) => [clip.name, clip])),
      body,
      glow: readShape(container, 'glow'),
      far: readShape(container, 'far'),
    };
  } finally {
    container.dispose();
  }
}

function readShape(container: AssetContainer, name: string): VertexData | undefined {
  const mesh = container.meshes.find((candidate) => candidate.name === name);
  if (!(mesh instanceof Mesh)) return undefined;
  const shape = VertexData.ExtractFromMesh(mesh, true, true);
  // glTF colours are linear, and StandardMaterial works in gamma space.
  shape.colors = Float32Array.from(shape.colors ?? [], (channel) => channel ** ToGammaSpace);
  return shape;
}

function readJoints({ bones }: Skeleton): Joint[] {
  const joints: Joint[] = [];
  for (const bone of bones) {
    const parent = bone.getParent()?.getIndex() ?? -1;
    const isUpperBody = bone.name === 'spine' || (parent >= 0 && joints[parent].isUpperBody);
    joints.push({ name: bone.name, parent, offset: clone(bone.getRestMatrix().getTranslation()), isUpperBody });
  }
  return joints;
}

function restPose(joints: readonly Joint[]): Pose {
  const pose = createPose(joints.length);
  for (const [index, { offset }] of joints.entries()) {
    pose.set([0, 0, 0, 1, offset.x, offset.y, offset.z], index * JOINT_FLOATS);
  }
  return pose;
}

/** The generator keys all channels of a clip at the same, evenly spaced times. */
function readClip(group: AnimationGroup, playback: Playback, joints: readonly Joint[]): Clip {
  const times = group.targetedAnimations[0].animation.getKeys();
  const rest = restPose(joints);
  const frames = times.map((): Pose => rest.slice());
  const rootMotion = times.map((): Vec3 => vec3());
  for (const { animation, target } of group.targetedAnimations) {
    const joint = joints.findIndex(({ name }) => name === target.name);
    const isPosition = animation.targetProperty === 'position';
    const at = joint * JOINT_FLOATS + (isPosition ? POSITION_OFFSET : 0);
    for (const [frame, key] of animation.getKeys().entries()) {
      if (isPosition && joints[joint].parent < 0) rootMotion[frame] = clone(key.value);
      else (key.value as Vector3 | Quaternion).toArray(frames[frame], at);
    }
  }
  // Every clip gets every field, since reading objects of many shapes would allocate in a crowd's inner loop.
  const { drive, fade = DEFAULT_FADE_SECONDS, anchor, aim, wholeBody = false, windUp = 0, dust = 0, impact } = playback;
  const seconds = group.getLength();
  return { name: group.name, seconds, frames, rootMotion, drive, fade, anchor, aim, wholeBody, windUp, dust, impact };
}
