import type { Scene } from '@babylonjs/core/scene.js';
import { HavokProbe as WorldProbe } from '../../havok/probe.ts';
import { havokPluginOf } from './havok-plugin.ts';
import { EVERY_LAYER } from './layers.ts';
import { MeshSolids } from './mesh-solids.ts';
import { surfacesOf } from './surfaces.ts';

/** A probe on a scene's own Havok world, with bodies of every motion type. */
export class HavokProbe extends WorldProbe {
  private readonly meshSolids: MeshSolids;

  constructor(scene: Scene, layerMask: number = EVERY_LAYER) {
    const { _hknp, world } = havokPluginOf(scene);
    const interiors = new MeshSolids(scene, layerMask);
    super(_hknp, { id: world, surfaces: surfacesOf(scene), interiors }, layerMask);
    this.meshSolids = interiors;
  }

  /** Call after a mesh collider is added, moved or removed. Every other query sees such changes by itself. */
  forgetMeshes(): void {
    this.meshSolids.forget();
  }
}
