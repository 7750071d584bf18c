// The level of mixed-level.bake, which a released version saved. Neither may change.
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { at, userScene } from './support.ts';

export async function mixedLevel() {
  const { scene, floor, box, node } = await userScene({ isRightHanded: true });
  const parent = Object.assign(node(at(0.135, 0, 0)), { rotation: at(0, 0.1, 0) });
  for (const [index, type] of ['BOX', 'SPHERE', 'CAPSULE', 'CYLINDER', 'CONVEX_HULL', 'MESH'].entries()) {
    const put = (z, changes) =>
      box([1, 1.5, 1], at(2.5 * index - 7.005, 0.75, z), {
        shape: PhysicsShapeType[type],
        prepare: (mesh) => Object.assign(mesh, changes),
      });
    put(-2.5, { rotation: at(0, 5.5, 0.1) });
    put(0, { parent });
    // Babylon puts the shape of a mirrored capsule or cylinder elsewhere, which that version did not see.
    if (type !== 'CAPSULE' && type !== 'CYLINDER') put(2.5, { scaling: at(-1, 1, 1) });
  }
  const addInstances = (mesh) => [-2, 2].map((z) => mesh.thinInstanceAdd(Matrix.Translation(8, 0.5, z)));
  box([1, 1, 1], at(0, 0, 0), { prepare: addInstances });
  return { scene, options: { cellSize: 1, speedOn: (body) => (body.transformNode === floor ? 0.8 : 1) } };
}
