import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { type Bounds, clone, distance, type Vec3 } from '../../../core/vec3.ts';
import { type Box, boxOf } from '../../../core/world/area.ts';
import { meshesOf } from '../../physics/nodes.ts';
import { placementOf, toWorldPoint } from '../../physics/world-positions.ts';
import { checkBounds, checkNode, isFinitePoint } from '../arguments.ts';

const LOCAL_AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

export function isNode(where: TransformNode | Bounds): where is TransformNode {
  return typeof where === 'object' && where !== null && 'computeWorldMatrix' in where;
}

/** The space that a node's meshes take up, or a box in the world. Refuses what is neither. */
export function checkBoxes(name: string, where: TransformNode | Bounds): Box[] {
  if (!isNode(where)) return [boxOf(checkBounds(name, where))];
  const boxes = boxesOf(checkNode(name, where));
  if (boxes.length > 0) return boxes;
  throw new Error(`${name} "${where.name}" has no mesh to take its shape from. Give it one, or pass { min, max }.`);
}

/** The bounding box of each of a node's meshes, as it is turned and scaled now. */
export function boxesOf(node: TransformNode): Box[] {
  return meshesOf(node)
    .map(boxOfMesh)
    .filter(({ centre, halves }) => isFinitePoint(centre) && halves.every(Number.isFinite));
}

function boxOfMesh(mesh: AbstractMesh): Box {
  const placement = placementOf(mesh);
  const { center, extendSize } = mesh.getBoundingInfo().boundingBox;
  const edges = LOCAL_AXES.map((axis) => Vector3.TransformNormal(axis, placement.matrix));
  const halves = extendSize.asArray().map((half, axis) => half * edges[axis].length());
  const axes = edges.map((edge, axis) => clone(edge.length() > 0 ? edge.normalize() : LOCAL_AXES[axis]));
  return { centre: clone(toWorldPoint(placement, center)), axes, halves };
}

export function areSameBoxes(a: readonly Box[], b: readonly Box[]): boolean {
  return a.length === b.length && a.every((box, at) => isSameBox(box, b[at]));
}

function isSameBox(a: Box, b: Box): boolean {
  const isSameAxis = (axis: Vec3, at: number): boolean =>
    distance(axis, b.axes[at]) === 0 && a.halves[at] === b.halves[at];
  return distance(a.centre, b.centre) === 0 && a.axes.every(isSameAxis);
}
