import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { posesOf } from '../../../src/babylon/physics/body-poses.ts';
import { shapeOf } from '../../../src/babylon/physics/body-shapes.ts';
import { havokPluginOf, physicsBodiesOf } from '../../../src/babylon/physics/havok-plugin.ts';
import { vec3 } from '../../../src/core/vec3.ts';
import { MeshInteriors } from '../../../src/core/world/geometry/mesh-interiors.ts';
import { type Interiors, HavokProbe as WorldProbe } from '../../../src/havok/probe.ts';
import { EVERY_LAYER } from '../../../src/havok/queries.ts';
import { surfacesOf } from './surfaces.ts';

/** A probe on a scene's own Havok world, with bodies of every motion type. */
export class HavokProbe extends WorldProbe {
  /** Call after a mesh collider is added, moved or removed. Every other query sees such changes by itself. */
  readonly forgetMeshes: () => void;

  constructor(scene: Scene, layerMask: number = EVERY_LAYER) {
    const { _hknp, world } = havokPluginOf(scene);
    let known: MeshInteriors | undefined;
    const read = (): MeshInteriors => {
      known ??= interiorsOf(scene, layerMask);
      return known;
    };
    const interiors: Interiors = {
      contains: (point) => read().contains(point),
      prepare: () => read().prepare(),
    };
    const region = { id: world, origin: vec3(), castReach: Infinity, surfaces: surfacesOf(scene) };
    super(_hknp, { regionAt: () => region, isEmptyBetween: () => false }, interiors, layerMask);
    this.forgetMeshes = (): void => {
      known = undefined;
    };
  }
}

function interiorsOf(scene: Scene, layerMask: number): MeshInteriors {
  const interiors = new MeshInteriors();
  for (const body of physicsBodiesOf(scene)) {
    const shape = body.shape?.type === PhysicsShapeType.MESH && shapeOf(body, layerMask);
    if (shape) for (const pose of posesOf(body)) interiors.add(shape, pose);
  }
  return interiors;
}
