// With `useFloatingOrigin` alone, Babylon's matrices stay in single precision, which is 3 cm at 300 km. A node's own
// `position` is exact, so its place in the world is worked out from that.
import { type Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Vec3 } from '../../core/vec3.ts';

/** As a share of a coordinate: a few times what single precision makes of it. */
const ROUNDING = 2 ** -21;

/** A world matrix, of which only the turning and the stretching count, and the position that goes with it. */
export interface Placement {
  readonly matrix: Matrix;
  readonly position: Vector3;
}

/** As it is now: unless forced, Babylon keeps a world matrix until the next frame. The matrix is the node's own. */
export function placementOf(node: TransformNode): Placement {
  const matrix = node.computeWorldMatrix(true);
  return { matrix, position: exactPositionOf(node) };
}

export function toWorldPoint({ matrix, position }: Placement, local: Vector3): Vector3 {
  return Vector3.TransformNormal(local, matrix).addInPlace(position);
}

/** Whether two positions differ by no more than single precision can make them. */
export function isRoundingOf(a: Vec3, b: Vec3): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z) <= ROUNDING * Math.hypot(a.x, a.y, a.z);
}

/** Its world matrix must be up to date. */
function exactPositionOf(node: TransformNode): Vector3 {
  const rounded = node.getWorldMatrix().getTranslation();
  // A parent may be a camera or a bone.
  if (!node.getScene().floatingOriginMode || !node.getPivotMatrix) return rounded;
  const parent = node.parent as TransformNode | null;
  const local = pivotShiftOf(node).addInPlace(node.position);
  const exact = parent
    ? toWorldPoint({ matrix: parent.getWorldMatrix(), position: exactPositionOf(parent) }, local)
    : local;
  // A frozen matrix or a billboard need not follow from the position.
  return isRoundingOf(exact, rounded) ? exact : rounded;
}

/** How far a node's pivot moves its origin from its `position`. */
function pivotShiftOf(node: TransformNode): Vector3 {
  if (!node.isUsingPivotMatrix()) return Vector3.Zero();
  const pivot = node.getPivotMatrix().getTranslation();
  const shift = Vector3.TransformNormal(pivot, node._localMatrix);
  return node.isUsingPostMultiplyPivotMatrix() ? shift.subtractInPlace(pivot) : shift;
}
