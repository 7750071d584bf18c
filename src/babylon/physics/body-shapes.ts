import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { PhysicsShape } from '@babylonjs/core/Physics/v2/physicsShape.js';
import { IDENTITY } from '../../core/world/geometry/pose.ts';
import { type Triangles, turnedInsideOut, volumeOf } from '../../core/world/geometry/triangles.ts';
import type { Shape, SimpleShape } from '../../core/world/solid.ts';
import { isContainer, isSweptAsSeen, type Leaf, leavesOf, partOf } from '../../havok/containers.ts';
import { EVERY_LAYER } from '../../havok/queries.ts';
import { trianglesOfShape } from '../../havok/shapes.ts';
import { pluginBodiesOf } from './body-poses.ts';
import { havokOf, havokPluginOf } from './havok-plugin.ts';
import { isClockwise, meshesOf, sourceOf, trianglesOf } from './nodes.ts';

/** How nearly a shape must have the volume of a mesh to be taken as made from it. */
const SAME_VOLUME = 0.01;

/** A mesh shape's triangles as Havok has them, and the other way round. */
interface ReadMesh {
  readonly triangles: Triangles;
  readonly volume: number;
  turned?: Triangles;
}

// Clones and instances share these, and `rebake` asks again for every body.
const readMeshes = new WeakMap<PhysicsShape, ReadMesh>();
const volumes = new WeakMap<Mesh, number>();

/** Asks Havok, since a clone goes on colliding after Babylon has disposed of the shape along with the original. */
export function shapeIdOf(body: PhysicsBody): bigint | undefined {
  const [{ hpBodyId }] = pluginBodiesOf(body);
  return havokOf(body.transformNode.getScene()).HP_Body_GetShape(hpBodyId)[1][0] || undefined;
}

export function hasShape(body: PhysicsBody): boolean {
  return body.shape !== null || shapeIdOf(body) !== undefined;
}

/**
 * What of a body is solid and on one of the layers, if anything is. Havok heeds the layers and the trigger flags of
 * the shapes in a container, and not those of the container.
 */
export function shapeOf(body: PhysicsBody, layerMask: number = EVERY_LAYER): Shape | undefined {
  const havok = havokOf(body.transformNode.getScene());
  const sharedId = shapeIdOf(body);
  if (sharedId === undefined) return undefined;
  const isGroup = isContainer(havok, sharedId);
  const wrapperOf = ({ id }: Leaf): PhysicsShape | undefined =>
    isGroup ? livingShapesOf(body).get(id) : (body.shape ?? undefined);
  const leaves = isGroup ? leavesOf(havok, sharedId) : [{ id: sharedId, pose: IDENTITY, outerPoses: [] }];
  const solid = leaves.filter((leaf) => {
    const [layers, collidesWith] = havok.HP_Shape_GetFilterInfo([leaf.id])[1];
    return (layers & layerMask) !== 0 && collidesWith !== 0 && !wrapperOf(leaf)?.isTrigger;
  });
  if (solid.length === 0) return undefined;
  const simple = new Map<bigint, SimpleShape>();
  const parts = solid.map((leaf) => {
    const shape = simple.get(leaf.id) ?? simpleShapeOf(body.transformNode, leaf.id, wrapperOf(leaf), isGroup);
    simple.set(leaf.id, shape);
    return partOf(havok, shape, leaf);
  });
  if (!isGroup) return parts[0].shape;
  const isShared = solid.length === leaves.length && solid.every((leaf) => isSweptAsSeen(havok, leaf));
  return isShared ? { kind: 'group', parts, sharedId } : { kind: 'group', parts };
}

/** Only Babylon's own objects know a shape's type, and only its plugin can find them from Havok's ids. */
function livingShapesOf({ transformNode }: PhysicsBody): ReadonlyMap<bigint, PhysicsShape> {
  const plugin: object = havokPluginOf(transformNode.getScene());
  return (plugin as { _shapes: Map<bigint, PhysicsShape> })._shapes;
}

/** A shape of unknown type is read as a mesh, which does a convex one no harm. */
function simpleShapeOf(
  node: TransformNode,
  sharedId: bigint,
  wrapper: PhysicsShape | undefined,
  isPart: boolean,
): SimpleShape {
  const mayBeConvex = typeof wrapper?.type !== 'number';
  if (!mayBeConvex && wrapper.type !== PhysicsShapeType.MESH) return { kind: 'opaque', sharedId };
  const read = (wrapper && readMeshes.get(wrapper)) ?? readMesh(node, sharedId);
  if (wrapper) readMeshes.set(wrapper, read);
  if (!isInsideOut(read, node, isPart)) return { kind: 'mesh', triangles: read.triangles, sharedId, mayBeConvex };
  read.turned ??= turnedInsideOut(read.triangles);
  return { kind: 'mesh', triangles: read.turned, sharedId, mayBeConvex };
}

function readMesh(node: TransformNode, sharedId: bigint): ReadMesh {
  const triangles = trianglesOfShape(havokOf(node.getScene()), { kind: 'opaque', sharedId });
  return { triangles, volume: volumeOf(triangles) };
}

/**
 * Only winding tells a solid from a room, and Havok is handed a mesh's triangles with no regard to which side of them
 * Babylon draws. They are inside out for a mirrored mesh, and for MeshBuilder's meshes in a right-handed scene.
 */
function isInsideOut({ triangles, volume }: ReadMesh, node: TransformNode, isPart: boolean): boolean {
  const own = meshesOf(node);
  const isSource = (mesh: AbstractMesh): boolean =>
    sourceOf(mesh).getTotalIndices() === triangles.indices.length &&
    Math.abs(Math.abs(drawnVolumeOf(mesh) / volume) - 1) < SAME_VOLUME;
  const source = own.find(isSource) ?? (isPart || own.length === 0 ? node.getScene().meshes.find(isSource) : undefined);
  if (source) return drawnVolumeOf(source) * volume < 0;
  // With no mesh to go by, a part of a container is far more likely a solid than a room.
  if (isPart) return volume < 0;
  return own.length > 0 && isClockwise(own[0]) !== own[0].computeWorldMatrix(true).determinant() < 0;
}

/** Negative for a mesh that is drawn from the inside. */
function drawnVolumeOf(mesh: AbstractMesh): number {
  const volume = volumes.get(sourceOf(mesh)) ?? volumeOf(trianglesOf(mesh));
  volumes.set(sourceOf(mesh), volume);
  return volume * Math.abs(mesh.computeWorldMatrix(true).determinant());
}
