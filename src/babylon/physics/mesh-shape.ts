import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsShape } from '@babylonjs/core/Physics/v2/physicsShape.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Triangles } from '../../core/world/geometry/triangles.ts';
import { buildMesh } from '../../havok/shapes.ts';
import { havokPluginOf } from './havok-plugin.ts';

/** A shape straight from triangles, with no Babylon mesh to hold them. */
export function createMeshShape(scene: Scene, triangles: Triangles): PhysicsShape {
  const shape = new PhysicsShape({ pluginData: buildMesh(havokPluginOf(scene)._hknp, triangles) }, scene);
  // Babylon loses the type of a shape that it did not create.
  return Object.defineProperty(shape, 'type', { value: PhysicsShapeType.MESH });
}
