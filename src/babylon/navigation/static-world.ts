import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { BlockColliders } from '../../core/agents/block-world.ts';
import { type Bounds, clone, union, vec3 } from '../../core/vec3.ts';
import type { PlacedVolume } from '../../core/world/blocks/placed-volume.ts';
import type { Mover } from '../../core/world/mover.ts';
import type { Probe } from '../../core/world/probe.ts';
import { areSameSolids } from '../../core/world/solid.ts';
import { LevelJobs } from '../../havok/bake-worker/level-jobs.ts';
import { ChunkColliders } from '../../havok/chunk-colliders.ts';
import { HavokLevel } from '../../havok/level.ts';
import { HavokMover } from '../../havok/mover.ts';
import { type Copy, originalOf } from '../physics/copies.ts';
import { havokOf } from '../physics/havok-plugin.ts';
import { copyLadder } from '../physics/ladders.ts';
import { checkNode, checkPoint } from './arguments.ts';
import { jobOptionsOf } from './job-options.ts';
import { LevelCopies, type PlacedCopy, place } from './level-copies.ts';
import type { ProgressOptions, WorldOptions } from './options.ts';
import { SceneReader } from './scene-reader.ts';

/** An obstacle or a ladder. Its copies stand in for its node's own bodies. */
interface Addition {
  readonly node: TransformNode;
  readonly read: () => Copy[];
  readonly stopIgnoring: () => void;
  placed: PlacedCopy[];
}

/**
 * Keeps copies of a scene's level in Havok worlds of their own. In the user's world, queries cannot skip dynamic bodies
 * without a change to the user's collision filters, and see a moved body only after a step.
 */
export class StaticWorld {
  /** Sees what is baked. */
  readonly fixedProbe: Probe;
  /** Sees what bodies collide with: the same, but with the movers that are solid instead of those that are baked. */
  readonly probe: Probe;
  /** Runs the jobs of bakes on what `fixedProbe` sees. */
  readonly jobs: LevelJobs;
  private readonly level: HavokLevel;
  private readonly reader: SceneReader;
  private readonly copies: LevelCopies;
  private readonly additions = new Set<Addition>();
  private readonly obstacles = new WeakMap<TransformNode, Addition>();
  private readonly movers = new Map<Mover, TransformNode>();
  private readonly blocks = new Set<PlacedVolume>();

  private constructor(
    scene: Scene,
    private readonly options: WorldOptions,
  ) {
    const jobOptions = jobOptionsOf(options);
    this.reader = new SceneReader(scene, options);
    this.level = new HavokLevel(havokOf(scene));
    this.copies = new LevelCopies(this.level, this.reader);
    this.fixedProbe = this.level.baked.probe;
    this.probe = this.level.live.probe;
    this.jobs = new LevelJobs(this.level.baked, jobOptions);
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
  boundsToBake(mayBeEmpty = false): Bounds {
    const solids = [...this.copies.all(), ...this.blocks];
    if (solids.length === 0 && !mayBeEmpty) {
      throw new Error(
        'The scene has no static physics body. Give the level a PhysicsAggregate of mass 0, or pass its meshes or blocks.',
      );
    }
    if (this.options.bounds) return this.options.bounds;
    return solids.length > 0 ? solids.map(({ bounds }) => bounds).reduce(union) : { min: vec3(), max: vec3() };
  }

  /** Where the bake may differ from one of the bare level, and so must be done again when it is loaded. */
  staleRegions(): Bounds[] {
    const added = [...this.additions].flatMap(({ placed }) => placed);
    const moving = [...this.movers.keys()].filter(({ isBaked }) => isBaked);
    const regions = [
      ...this.copies.ignoredBounds(),
      ...[...added, ...moving, ...this.blocks].map(({ bounds }) => bounds),
    ];
    return regions.map(({ min, max }) => ({ min: clone(min), max: clone(max) }));
  }

  /** Of the level, without what fills one of its stale regions. The order of the bodies does not count. */
  fingerprint(): number {
    return this.copies.fingerprintWithout(this.staleRegions());
  }

  /** Whether a bake that was saved with this fingerprint and these regions is for this level. */
  matches({ fingerprint, staleRegions }: { fingerprint: number; staleRegions: readonly Bounds[] }): boolean {
    // What has been ignored here need not have been where it was saved, and format 1 left nothing out.
    const choices = [staleRegions, [...staleRegions, ...this.staleRegions()], []];
    return choices.some((regions) => this.copies.fingerprintWithout(regions) === fingerprint);
  }

  /** Follows what has come or gone. Cheap enough for every frame. */
  followArrivals(): void {
    for (const addition of this.additions) if (addition.node.isDisposed()) this.remove(addition);
    for (const [mover, node] of this.movers) if (node.isDisposed()) mover.dispose();
    this.copies.followArrivals();
  }

  /** Follows also what has moved, changed shape, or begun or ceased to be static. */
  followEverything(): void {
    this.copies.followEverything();
    this.followArrivals();
    for (const addition of this.additions) this.replace(addition, addition.read());
  }

  /** Leaves a node and its descendants out of the level, until each function that this returned has been called. */
  ignore(node: TransformNode): () => void {
    return this.copies.ignore(node);
  }

  addObstacle(node: TransformNode): void {
    const read = (): Copy[] => this.reader.copyNode(node);
    this.setObstacle(node, read, this.readNew('obstacle', node, read));
  }

  /** Leaves an obstacle with no solids, so that the node's own bodies stay out of the level. */
  removeObstacle(node: TransformNode): void {
    if (node?.isDisposed?.()) return;
    this.setObstacle(checkNode('node', node), () => [], []);
  }

  /** Gives the function that removes it. */
  addLadder(node: TransformNode): () => void {
    const read = (): Copy[] => copyLadder(node, this.fixedProbe);
    const copies = this.readNew('ladder', node, read);
    const ladder = this.add(node, read, copies);
    return () => this.remove(ladder);
  }

  /** It takes the place of the node's own bodies, and of its obstacle, and goes when the node does. */
  addMover(node: TransformNode): Mover {
    const copies = this.readNew('node', node, () => this.reader.copyNode(node));
    if ([...this.movers.values()].includes(node)) {
      throw new Error(`The node "${node.name}" is a door, a platform or a followed obstacle already.`);
    }
    const stopIgnoring = this.ignore(node);
    const obstacle = this.obstacles.get(node);
    if (obstacle) this.remove(obstacle);
    const mover = new HavokMover(this.level, originalOf(node, copies), () => {
      this.movers.delete(mover);
      stopIgnoring();
    });
    this.movers.set(mover, node);
    return mover;
  }

  /** Their changes are not among `takeChanges`. */
  addBlocks(placed: PlacedVolume): BlockColliders {
    this.blocks.add(placed);
    return new ChunkColliders(this.level, placed, () => this.blocks.delete(placed));
  }

  /** Where what is baked has changed since the last call. */
  takeChanges(): Bounds[] {
    return this.level.takeChanges();
  }

  dispose(): void {
    for (const mover of this.movers.keys()) mover.dispose();
    this.jobs.dispose();
    this.level.dispose();
  }

  private readNew(role: string, node: TransformNode, read: () => Copy[]): Copy[] {
    checkPoint("The node's position", checkNode('node', node).computeWorldMatrix(true).getTranslation());
    const copies = read();
    if (copies.length === 0) throw new Error(`The ${role} "${node.name}" has neither a physics body nor a mesh.`);
    return copies;
  }

  private setObstacle(node: TransformNode, read: () => Copy[], copies: Copy[]): void {
    const old = this.obstacles.get(node);
    this.obstacles.set(node, this.add(node, read, copies));
    if (old) this.remove(old);
  }

  private add(node: TransformNode, read: () => Copy[], copies: Copy[]): Addition {
    const addition: Addition = { node, read, stopIgnoring: this.ignore(node), placed: [] };
    this.replace(addition, copies);
    this.additions.add(addition);
    return addition;
  }

  private replace(addition: Addition, copies: Copy[]): void {
    const old = addition.placed;
    const [before, after] = [old, copies].map((list) => list.flatMap(({ solids }) => solids));
    if (areSameSolids(before, after)) return;
    addition.placed = copies.map((copy) => place(this.level, copy));
    for (const copy of old) copy.dispose();
  }

  private remove(addition: Addition): void {
    if (!this.additions.delete(addition)) return;
    this.replace(addition, []);
    addition.stopIgnoring();
  }
}
