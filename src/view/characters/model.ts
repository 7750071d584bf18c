import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Vec3 } from 'hotfoot/math';
import { messageOf } from '../../babylon/levels/text.ts';
import type { Clip } from './clip.ts';
import { type CharacterKind, KINDS } from './kinds.ts';
import { readModel } from './read-model.ts';

export interface Joint {
  readonly name: string;
  /** An earlier joint's index, or -1 for the root. */
  readonly parent: number;
  /** From the parent, at rest. No joint is turned at rest. */
  readonly offset: Vec3;
  /** The spine and all that it carries: what an action takes while the legs run on. */
  readonly isUpperBody: boolean;
}

/** Plain data. It holds nothing of the scene, so it needs no disposing. */
export interface Model {
  readonly kind: CharacterKind;
  readonly joints: readonly Joint[];
  readonly clips: ReadonlyMap<string, Clip>;
  readonly body: VertexData;
  /** Eyes and embers, drawn unlit. */
  readonly glow?: VertexData;
  /** The body with fewer triangles, for the distance. */
  readonly far?: VertexData;
}

const modelsByScene = new WeakMap<Scene, Map<CharacterKind, Promise<Model>>>();

/** Downloads a model once for each scene. A load that failed is tried again by the next call. */
export function loadModel(scene: Scene, kind: CharacterKind): Promise<Model> {
  const models = modelsByScene.get(scene) ?? new Map<CharacterKind, Promise<Model>>();
  modelsByScene.set(scene, models);
  const loading =
    models.get(kind) ??
    download(scene, kind).catch((cause: unknown): never => {
      models.delete(kind);
      throw new Error(`The model ${kind}.glb could not be loaded: ${messageOf(cause)}`, { cause });
    });
  models.set(kind, loading);
  return loading;
}

async function download(scene: Scene, kind: CharacterKind): Promise<Model> {
  const response = await fetch(KINDS[kind].url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return readModel(scene, kind, new Uint8Array(await response.arrayBuffer()));
}
