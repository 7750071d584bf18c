import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { Scene } from '@babylonjs/core/scene.js';
import { type Bounds, union } from '../../core/vec3.ts';
import type { Surface } from '../../core/world/probe.ts';
import { enableHavok } from '../physics/enable-havok.ts';
import { havokPluginOf, physicsBodiesOf } from '../physics/havok-plugin.ts';
import { HavokProbe } from '../physics/havok-probe.ts';
import type { ProgressOptions, WorldOptions } from './options.ts';
import { bodiesOf, copyBody, copyBoundingBoxes, type Solid } from './solids.ts';

/**
 * A Havok world of its own that holds copies of a scene's static bodies, and the obstacles. Havok's queries cannot
 * skip dynamic bodies without a change to the user's collision filters, and see a moved body only after a step.
 */
export class StaticWorld {
  readonly probe: HavokProbe;
  private readonly world: Scene;
  /** Every body that has been looked at, with its copy if it is part of the level. */
  private readonly bodies = new Map<PhysicsBody, Solid | undefined>();
  private readonly obstacles = new Map<TransformNode, Solid[]>();
  private readonly ignored: WeakSet<TransformNode>;
  private changes: Bounds[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly options: WorldOptions,
  ) {
    const havok = havokPluginOf(scene)._hknp;
    this.ignored = new WeakSet(options.ignore);
    this.world = new Scene(scene.getEngine(), { virtual: true });
    this.world.detachControl();
    enableHavok(this.world, havok);
    this.probe = new HavokProbe(this.world, options.layerMask);
  }

  /**
   * Copies a scene's level, and builds something that takes the copy over. The signal that `build` gets is aborted
   * with the user's, and if the scene is disposed. Nothing is left behind on failure.
   */
  static async use<Built>(
    scene: Scene,
    options: WorldOptions & ProgressOptions,
    build: (world: StaticWorld, signal: AbortSignal) => Promise<Built>,
  ): Promise<Built> {
    options.signal?.throwIfAborted();
    const world = new StaticWorld(scene, options);
    const stop = new AbortController();
    const followUser = (): void => stop.abort(options.signal?.reason);
    options.signal?.addEventListener('abort', followUser);
    const sceneObserver = scene.onDisposeObservable.add(() => stop.abort(new Error('The scene has been disposed.')));
    try {
      world.followArrivals();
      world.takeChanges();
      return await build(world, stop.signal);
    } catch (error) {
      world.dispose();
      throw error;
    } finally {
      options.signal?.removeEventListener('abort', followUser);
      sceneObserver.remove(true);
    }
  }

  /** The bounds that were asked for, or else those of the level. */
  boundsToBake(): Bounds {
    const solids = this.levelSolids();
    if (solids.length === 0) {
      throw new Error('The scene has no static physics body. Give the level a PhysicsAggregate of mass 0 first.');
    }
    if (this.options.bounds) return this.options.bounds;
    return solids.map(({ bounds }) => bounds).reduce(union);
  }

  /** Of the level, without obstacles. The order of the bodies does not count. */
  fingerprint(): number {
    return this.levelSolids().reduce((sum, solid) => (sum + solid.fingerprint()) >>> 0, 0);
  }

  obstacleBounds(): Bounds[] {
    return [...this.obstacles.values()].flat().map(({ bounds }) => bounds);
  }

  /** Follows the bodies and obstacles that have come or gone. Cheap enough for every frame. */
  followArrivals(): void {
    for (const body of this.bodies.keys()) if (body.isDisposed) this.forget(body);
    for (const node of this.obstacles.keys()) if (node.isDisposed()) this.removeObstacle(node);
    for (const body of physicsBodiesOf(this.scene)) {
      if (!body.shape || this.bodies.has(body)) continue;
      const [copy] = this.isLevel(body) ? this.added(this.copyOf(body)) : [];
      this.bodies.set(body, copy);
    }
  }

  /** Follows also those that have moved, changed shape, or begun or ceased to be static. */
  followEverything(): void {
    for (const [body, copy] of this.bodies) {
      if (body.isDisposed || !copy || !this.isLevel(body) || copy.isStale()) this.forget(body);
    }
    this.followArrivals();
    for (const [node, solids] of [...this.obstacles]) {
      if (solids.some((solid) => solid.isStale())) this.addObstacle(node);
    }
  }

  /** Leaves a node's bodies out of the level, until the returned function is called. */
  ignore(node: TransformNode): () => void {
    const wasIgnored = this.ignored.has(node);
    const forgetBodies = (): void => {
      for (const body of bodiesOf(node)) this.forget(body);
    };
    this.ignored.add(node);
    forgetBodies();
    return (): void => {
      if (!wasIgnored) this.ignored.delete(node);
      forgetBodies();
    };
  }

  addObstacle(node: TransformNode): void {
    const copies = bodiesOf(node).flatMap((body) => this.copyOf(body));
    const solids = copies.length > 0 ? copies : copyBoundingBoxes(this.world, node);
    if (solids.length === 0) throw new Error(`The obstacle "${node.name}" has neither a physics body nor a mesh.`);
    this.removeObstacle(node);
    this.obstacles.set(node, this.added(solids));
  }

  removeObstacle(node: TransformNode): void {
    for (const solid of this.obstacles.get(node) ?? []) this.remove(solid);
    this.obstacles.delete(node);
    this.ignore(node);
  }

  /** Where the world has changed since the last call. */
  takeChanges(): Bounds[] {
    const { changes } = this;
    if (changes.length === 0) return changes;
    this.changes = [];
    this.probe.forgetMeshes();
    return changes;
  }

  dispose(): void {
    for (const solid of [...this.levelSolids(), ...[...this.obstacles.values()].flat()]) solid.dispose();
    this.probe.dispose();
    this.world.dispose();
  }

  private isLevel(body: PhysicsBody): boolean {
    const { shape, transformNode } = body;
    if (!shape || shape.isTrigger || body.getMotionType() !== PhysicsMotionType.STATIC) return false;
    if ((shape.filterMembershipMask & (this.options.layerMask ?? -1)) === 0) return false;
    for (let node: TransformNode | null = transformNode; node; node = node.parent as TransformNode | null) {
      if (this.ignored.has(node)) return false;
    }
    return true;
  }

  private copyOf(body: PhysicsBody): Solid[] {
    return body.shape && !body.shape.isTrigger ? [copyBody(this.world, body, body.shape, this.surfaceOf(body))] : [];
  }

  private surfaceOf(body: PhysicsBody): Surface | undefined {
    const given = this.options.surfaceOf?.(body);
    const speed = given?.speed ?? this.options.speedOn?.(body) ?? 1;
    if (!(speed > 0 && speed <= 1)) {
      const rule = given?.speed === undefined ? 'speedOn must give a number' : 'surfaceOf must give a speed';
      throw new RangeError(`${rule} above 0 and at most 1, not ${speed} for "${body.transformNode.name}".`);
    }
    const name = given?.name ?? (speed < 1 ? 'rough' : undefined);
    return name === undefined ? undefined : { name, speed };
  }

  private levelSolids(): Solid[] {
    return [...this.bodies.values()].filter((solid) => solid !== undefined);
  }

  private added(solids: Solid[]): Solid[] {
    this.changes.push(...solids.map(({ bounds }) => bounds));
    return solids;
  }

  private forget(body: PhysicsBody): void {
    const copy = this.bodies.get(body);
    if (copy) this.remove(copy);
    this.bodies.delete(body);
  }

  private remove(solid: Solid): void {
    this.changes.push(solid.bounds);
    solid.dispose();
  }
}
