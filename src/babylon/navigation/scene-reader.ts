import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Node } from '@babylonjs/core/node.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { isFinitePose } from '../../core/world/geometry/pose.ts';
import { PLAIN_SURFACE, type Surface } from '../../core/world/probe.ts';
import { followedPosesOf, posesOf } from '../physics/body-poses.ts';
import { hasShape, shapeOf } from '../physics/body-shapes.ts';
import { type Copy, copyBody, copyBoxes, TriangleCopier } from '../physics/copies.ts';
import { physicsBodiesOf } from '../physics/havok-plugin.ts';
import { bodiesOf, hasTriangles, meshesOf } from '../physics/nodes.ts';
import { checkNode } from './arguments.ts';
import { ListWatcher } from './list-watcher.ts';
import type { WorldOptions } from './options.ts';

/** What may be part of a level: a body, or a mesh that the `meshes` option takes in. */
export type Source = PhysicsBody | AbstractMesh;

function isBody(source: Source): source is PhysicsBody {
  return 'transformNode' in source;
}

export function nodeOf(source: Source): TransformNode {
  return isBody(source) ? source.transformNode : source;
}

export function isDisposed(source: Source): boolean {
  return isBody(source) ? source.isDisposed : source.isDisposed();
}

function isFinished(source: Source): boolean {
  return isBody(source) ? hasShape(source) : hasTriangles(source);
}

/** What has a position of NaN is nowhere. */
function ifPlaced(copy: Copy): Copy | undefined {
  return copy.solids.every(({ pose }) => isFinitePose(pose)) ? copy : undefined;
}

/** Finds and copies the parts of a scene that the options make its level. */
export class SceneReader {
  private readonly roots: readonly TransformNode[];
  private readonly leftOut: WeakSet<Node>;
  private readonly copier = new TriangleCopier();
  /** The roots' meshes, as they were when the scene's newest mesh had `newestId`. */
  private meshes = new Set<AbstractMesh>();
  private newestId = -1;
  /** One that has left the roots stays in the level until a rebake, so its disposal still counts. */
  private readonly everFound = new WeakSet<AbstractMesh>();
  private readonly bodyList = new ListWatcher<PhysicsBody>();
  private readonly meshList = new ListWatcher<AbstractMesh>();
  /** Bodies with no shape yet, and meshes with no triangles. */
  private readonly unfinished = new Set<Source>();
  /** The roots' meshes that are not in the scene's list, which therefore does not show their disposal. */
  private readonly unlisted = new Set<AbstractMesh>();

  constructor(
    private readonly scene: Scene,
    private readonly options: WorldOptions,
  ) {
    const { meshes = [] } = options;
    if (!Array.isArray(meshes)) throw new TypeError(`meshes must be an array of nodes, not ${meshes}.`);
    this.roots = meshes.map((node, index) => checkNode(`meshes[${index}]`, node));
    try {
      this.leftOut = new WeakSet(options.ignore);
    } catch (cause) {
      throw new TypeError('ignore must be an array of nodes.', { cause });
    }
    for (const name of ['speedOn', 'surfaceOf'] as const) {
      const given = options[name];
      if (given && typeof given !== 'function') throw new TypeError(`${name} must be a function, not ${given}.`);
    }
  }

  /**
   * What has happened since the last call, if anything may have. A body arrives once it has a shape, and a mesh once it
   * has triangles. A source may arrive twice.
   */
  takeChanges(): { arrived: Source[]; disposed: Source[] } | undefined {
    const bodies = this.bodyList.changesIn(physicsBodiesOf(this.scene));
    // Babylon's own word of a new mesh comes only later, by a timer.
    const meshes = this.roots.length > 0 ? this.meshList.changesIn(this.scene.meshes) : undefined;
    if (!bodies && !meshes && this.unfinished.size + this.unlisted.size === 0) return undefined;
    for (const body of bodies?.came ?? []) this.unfinished.add(body);
    for (const mesh of meshes?.gone ?? []) if (this.everFound.has(mesh)) this.unlisted.add(mesh);
    for (const mesh of meshes?.came ?? []) this.unlisted.delete(mesh);
    const disposedMeshes = [...this.unlisted].filter(isDisposed);
    for (const mesh of disposedMeshes) {
      this.meshes.delete(mesh);
      this.unlisted.delete(mesh);
    }
    const newestId = meshes?.came.reduce((newest, { uniqueId }) => Math.max(newest, uniqueId), -1) ?? -1;
    if (newestId > this.newestId) this.findMeshes();
    this.newestId = Math.max(newestId, this.newestId);
    return { arrived: this.takeFinished(), disposed: [...(bodies?.gone.filter(isDisposed) ?? []), ...disposedMeshes] };
  }

  /** All the sources, with nothing taken from memory. */
  readAgain(): Set<Source> {
    this.findMeshes();
    return new Set([...physicsBodiesOf(this.scene), ...this.meshes].filter(isFinished));
  }

  /** Those of a node and its descendants. */
  sourcesOf(node: TransformNode): Source[] {
    const bodies = bodiesOf(node).filter(hasShape);
    return [...bodies, ...meshesOf(node).filter((mesh) => this.meshes.has(mesh))];
  }

  /** Undefined if it is not part of the level. The user's functions are asked only `withSurface`. */
  copy(source: Source, { withSurface }: { withSurface: boolean }): Copy | undefined {
    for (let node: Node | null = nodeOf(source); node; node = node.parent) if (this.leftOut.has(node)) return undefined;
    const body = isBody(source) ? source : source.physicsBody;
    if (body && body.getMotionType() !== PhysicsMotionType.STATIC) return undefined;
    const shape = body && shapeOf(body, this.options.layerMask);
    if (body && !shape) return undefined;
    const surface = body && withSurface ? this.surfaceOf(body) : PLAIN_SURFACE;
    if (!isBody(source)) return hasTriangles(source) ? ifPlaced(this.copier.copy(source, surface)) : undefined;
    return shape ? ifPlaced(copyBody(source, shape, surface, posesOf)) : undefined;
  }

  /** A node's physics shapes, whatever their layers and motion types, or else its meshes' bounding boxes. */
  copyNode(node: TransformNode): Copy[] {
    const copies = bodiesOf(node).flatMap((body) => {
      const shape = shapeOf(body);
      return shape ? copyBody(body, shape, this.surfaceOf(body), followedPosesOf) : [];
    });
    return (copies.length > 0 ? copies : meshesOf(node).map(copyBoxes)).filter(ifPlaced);
  }

  private surfaceOf(body: PhysicsBody): Surface {
    const given = this.options.surfaceOf?.(body);
    const speed = given?.speed ?? this.options.speedOn?.(body) ?? 1;
    if (!(speed > 0 && speed <= 1)) {
      const rule = given?.speed === undefined ? 'speedOn must give a number' : 'surfaceOf must give a speed';
      throw new RangeError(`${rule} above 0 and at most 1, not ${speed} for "${body.transformNode.name}".`);
    }
    const name = given?.name ?? (speed < 1 ? 'rough' : undefined);
    return name === undefined ? PLAIN_SURFACE : { name, speed };
  }

  private takeFinished(): Source[] {
    const finished: Source[] = [];
    for (const source of this.unfinished) {
      const isLost = isDisposed(source) || !(isBody(source) || this.meshes.has(source));
      if (!isLost && !isFinished(source)) continue;
      this.unfinished.delete(source);
      if (!isLost) finished.push(source);
    }
    return finished;
  }

  private findMeshes(): void {
    const meshes = new Set<AbstractMesh>();
    const visit = (node: Node, isEnabled: boolean): void => {
      if (node.isDisposed()) return;
      if (isEnabled && 'getTotalVertices' in node) meshes.add(node as AbstractMesh);
      // A disabled mesh may still be the pattern for instances.
      for (const instance of (node as Mesh).instances ?? []) if (instance.isEnabled(false)) meshes.add(instance);
      for (const child of node.getChildren()) visit(child, isEnabled && child.isEnabled(false));
    };
    for (const root of this.roots) visit(root, root.isEnabled(false) || !(root as Mesh).instances?.length);
    const found = [...meshes].filter((mesh) => !this.meshes.has(mesh));
    const listed = new Set(found.length > 0 ? this.scene.meshes : []);
    for (const mesh of found) {
      this.everFound.add(mesh);
      this.unfinished.add(mesh);
      if (!listed.has(mesh)) this.unlisted.add(mesh);
    }
    this.meshes = meshes;
    this.copier.forgetVertices();
  }
}
