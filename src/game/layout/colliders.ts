import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { type PhysicsShape, PhysicsShapeBox, PhysicsShapeConvexHull } from '@babylonjs/core/Physics/v2/physicsShape.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Vec3 } from 'hotfoot/math';
import { middle, span } from './frame.ts';
import type { Extent, Piece, Surface } from './layout.ts';
import { type Solid, solidsOf } from './solids.ts';

/** A hull's corners are measured from the nearest of points this many metres apart, since Havok wants them small. */
const HULL_ANCHORS = 256;

export interface LayoutColliders {
  dispose(): void;
}

/** Makes the pieces solid, as static bodies with nothing to draw. `layers` is their `filterMembershipMask`. */
export function addLayoutColliders(scene: Scene, pieces: readonly Piece[], layers?: number): LayoutColliders {
  for (const piece of pieces) checkPiece(piece);
  const nodes = pieces.flatMap((piece) => solidsOf(piece).map((solid) => addSolid(scene, piece, solid, layers)));
  return {
    dispose(): void {
      for (const node of nodes.splice(0)) node.dispose();
    },
  };
}

/** One solid box, whose node is at its middle: for a thing that moves, or that comes and goes. */
export function addBlock(scene: Scene, extent: Extent & { surface?: Surface }): TransformNode {
  const node = addSolid(scene, { ...extent, kind: 'beam' }, extent);
  node.unfreezeWorldMatrix();
  // A static body would be baked into the level, and then out of it again.
  node.physicsBody?.setMotionType(PhysicsMotionType.ANIMATED);
  return node;
}

/** For the bake's option of the same name. */
export function surfaceOf({ transformNode }: PhysicsBody): Surface | undefined {
  return transformNode.metadata?.surface;
}

function checkPiece({ kind, x, y, z }: Piece): void {
  if ([x, y, z].every((range) => span(range) > 0 && Number.isFinite(span(range)))) return;
  throw new RangeError(`The ${kind} at x [${x}], y [${y}], z [${z}] needs ranges that run from low to high.`);
}

function addSolid(scene: Scene, { kind, surface }: Piece, solid: Solid, layers?: number): TransformNode {
  const node = new TransformNode(kind, scene);
  node.metadata = { surface };
  let shape: PhysicsShape;
  if (Array.isArray(solid)) {
    const [x, z] = [solid[0].x, solid[0].z].map((along) => Math.round(along / HULL_ANCHORS) * HULL_ANCHORS);
    node.position.set(x, 0, z);
    shape = hullAround(solid, node.position, scene);
  } else {
    const { x, y, z } = solid;
    node.position.set(middle(x), middle(y), middle(z));
    shape = new PhysicsShapeBox(Vector3.Zero(), Quaternion.Identity(), new Vector3(span(x), span(y), span(z)), scene);
  }
  if (layers !== undefined) shape.filterMembershipMask = layers;
  node.freezeWorldMatrix();
  new PhysicsBody(node, PhysicsMotionType.STATIC, false, scene).shape = shape;
  node.onDisposeObservable.add(() => shape.dispose());
  return node;
}

/** Babylon makes hulls only from meshes. */
function hullAround(points: readonly Vec3[], origin: Vec3, scene: Scene): PhysicsShape {
  const mesh = new Mesh('hull', scene);
  const positions = points.flatMap(({ x, y, z }) => [x - origin.x, y, z - origin.z]);
  mesh.setVerticesData('position', positions);
  const shape = new PhysicsShapeConvexHull(mesh, scene);
  mesh.dispose();
  return shape;
}
