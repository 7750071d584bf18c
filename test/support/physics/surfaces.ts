import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Surface } from '../../../src/core/world/probe.ts';

const surfacesByScene = new WeakMap<Scene, Map<number, Surface>>();

/** The scene's surfaces, by Havok body id. */
export function surfacesOf(scene: Scene): Map<number, Surface> {
  const surfaces = surfacesByScene.get(scene) ?? new Map<number, Surface>();
  surfacesByScene.set(scene, surfaces);
  return surfaces;
}

/** Says what a body is made of, until its node is disposed. */
export function setSurface(body: PhysicsBody, surface: Surface): void {
  const surfaces = surfacesOf(body.transformNode.getScene());
  const parts: Array<{ hpBodyId: [bigint] }> = body.numInstances > 0 ? body._pluginDataInstances : [body._pluginData];
  const ids = parts.map(({ hpBodyId }) => Number(hpBodyId[0]));
  for (const id of ids) surfaces.set(id, surface);
  // Havok reuses ids.
  body.transformNode.onDisposeObservable.addOnce(() => {
    for (const id of ids) surfaces.delete(id);
  });
}
