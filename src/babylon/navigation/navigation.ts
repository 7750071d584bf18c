import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Observable, type Observer } from '@babylonjs/core/Misc/observable.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { findCourse } from '../../core/agents/course.ts';
import { Navigator } from '../../core/agents/navigator.ts';
import { type Bake, bake } from '../../core/bake/bake.ts';
import { decodeBake, encodeBake } from '../../core/bake/saved-bake.ts';
import { createProfile, type Profile } from '../../core/motor/profile.ts';
import { MOVES } from '../../core/moves/registry.ts';
import { finishInSlices } from '../../core/task.ts';
import { TICK } from '../../core/time.ts';
import type { Bounds } from '../../core/vec3.ts';
import { checkNumber, checkPoint, toVector3 } from './arguments.ts';
import { Cast } from './cast.ts';
import { checkMatch } from './check-match.ts';
import { mergeRegions } from './merge-regions.ts';
import type { NavigationAgent } from './navigation-agent.ts';
import { BabylonCells, type NavigationCells } from './navigation-cells.ts';
import { NavigationCrowd } from './navigation-crowd.ts';
import type { AgentOptions, NavigationOptions, Region, Target } from './options.ts';
import { type Path, type PathOptions, toPath } from './path.ts';
import { startService } from './service.ts';
import { StaticWorld } from './static-world.ts';

/** After a longer frame, as on return to a hidden tab, agents do not hurry to catch up. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Finds and runs routes, with jumps, climbs, drops and slides, over the static Havok bodies of a scene. */
export class Navigation {
  /** Told if the worker fails. With no observer, the error goes to Babylon's logger. */
  readonly onErrorObservable = new Observable<Error>();
  /** Whether agents move on each `scene.render()`. Otherwise call `update`. */
  autoUpdate: boolean;
  readonly profile: Profile;
  /** The grid itself, with breadth-first search and flood fill. */
  readonly cells: NavigationCells;
  private readonly world: StaticWorld;
  private readonly navigator: Navigator;
  private readonly cast: Cast;
  private readonly observers: Array<Observer<Scene>>;
  /** For each path that is awaited, the way to end the wait: with an error, or else as cancelled. */
  private readonly queries = new Set<(error?: Error) => void>();
  private failure: Error | undefined;
  private isDisposed = false;

  private constructor(scene: Scene, world: StaticWorld, baked: Bake, options: NavigationOptions) {
    this.autoUpdate = options.autoUpdate ?? true;
    this.profile = Object.freeze({ ...baked.settings.profile });
    this.world = world;
    this.navigator = new Navigator(world.probe, baked, startService(options));
    this.navigator.service.onFailure = (error): void => this.fail(error);
    this.cells = new BabylonCells({
      graph: baked.graph,
      profile: this.profile,
      locate: (point) => {
        this.catchUp();
        return this.navigator.locate(checkPoint('point', point));
      },
    });
    this.cast = new Cast(this.navigator, (node) => this.edit(() => world.ignore(node)));
    this.observers = [
      scene.onDisposeObservable.add(() => this.dispose()),
      scene.onBeforeRenderObservable.add(() => {
        // An engine with no render loop measures no time, so each of its frames is one tick.
        const seconds = scene.getEngine().getDeltaTime() / 1000 || TICK;
        if (this.autoUpdate) this.update(Math.min(seconds, LONGEST_FRAME_SECONDS));
      }),
    ];
  }

  /** Bakes the scene's static bodies, in slices that keep the page responsive. */
  static bake(scene: Scene, options: NavigationOptions = {}): Promise<Navigation> {
    return StaticWorld.use(scene, options, async (world, signal) => {
      const settings = {
        bounds: world.boundsToBake(),
        moves: MOVES,
        profile: createProfile(options.profile),
        cellSize: options.cellSize,
      };
      const baked = await finishInSlices(bake(world.probe, settings), { ...options, signal });
      if (baked.graph.placeCount === 0) throw new Error('The scene has no floor that a body of this profile fits on.');
      options.onProgress?.(1);
      return new Navigation(scene, world, baked, options);
    });
  }

  /** Loads what `save` gave. Rejects if it is damaged, or is for another level, profile or cell size. */
  static load(scene: Scene, saved: Uint8Array | ArrayBuffer, options: NavigationOptions = {}): Promise<Navigation> {
    return StaticWorld.use(scene, options, async (world, signal) => {
      const contents = await decodeBake(new Uint8Array(saved), MOVES);
      signal.throwIfAborted();
      checkMatch(contents, world.fingerprint(), options);
      const navigation = new Navigation(scene, world, contents.bake, options);
      navigation.edit(() => {}, contents.staleRegions);
      return navigation;
    });
  }

  /** The bake as bytes, for `load`. Obstacles and agents are not part of it. */
  async save(): Promise<Uint8Array<ArrayBuffer>> {
    this.catchUp();
    const { world, navigator } = this;
    return encodeBake({ bake: navigator.bake, fingerprint: world.fingerprint(), staleRegions: world.obstacleBounds() });
  }

  /** Takes a node over, and puts it on the nearest ground. Its own physics bodies are carried along. */
  addAgent(node: TransformNode, options: AgentOptions = {}): NavigationAgent {
    return this.cast.add(node, options);
  }

  /** For dozens or hundreds of agents with one target. */
  addCrowd(target: Target | null = null): NavigationCrowd {
    this.catchUp();
    const crowd = new NavigationCrowd(this.cast);
    crowd.setTarget(target);
    this.cast.crowds.add(crowd);
    return crowd;
  }

  /** The route that an agent would take. A point from 0.3 m below a floor to 2 m above it means that floor. */
  findPath(from: Vector3, to: Vector3, { budget, signal }: PathOptions = {}): Promise<Path> {
    return new Promise((resolve, reject) => {
      this.catchUp();
      if (this.failure) throw this.failure;
      checkPoint('from', from);
      checkPoint('to', to);
      const options = budget === undefined ? {} : { budget: checkNumber('budget', budget, 0) };
      const cancel = (): void => pending.cancel();
      const end = (error?: Error): void => {
        if (error) reject(error);
        cancel();
      };
      this.queries.add(end);
      signal?.addEventListener('abort', cancel);
      const pending = findCourse(this.navigator, from, to, options, (course) => {
        this.queries.delete(end);
        signal?.removeEventListener('abort', cancel);
        resolve(toPath(course));
      });
      if (signal?.aborted) cancel();
      // Without a worker nothing else would run the search until the next update.
      queueMicrotask(() => this.queries.has(end) && this.navigator.service.update());
    });
  }

  /** The nearest place where an agent can stand, or null if there is none within `maxDistance` metres. */
  getClosestPoint(point: Vector3, maxDistance = Number.POSITIVE_INFINITY): Vector3 | null {
    this.catchUp();
    const closest = this.navigator.closestPoint(checkPoint('point', point), maxDistance);
    return closest ? toVector3(closest) : null;
  }

  /** A place that can be reached from a point, each as likely as any other; null if the point is not on ground. */
  getRandomReachablePoint(from: Vector3, random: () => number = Math.random): Vector3 | null {
    this.catchUp();
    const point = this.navigator.randomReachablePoint(checkPoint('from', from), random);
    return point ? toVector3(point) : null;
  }

  /**
   * Makes a node solid to agents where it stands now, by its physics shapes or else its meshes' bounding boxes.
   * Call it again after moving the node.
   */
  addObstacle(node: TransformNode): void {
    this.edit(() => this.world.addObstacle(node));
  }

  /** Lets agents through a node, even if it has a static body. Disposing of an obstacle's node does this too. */
  removeObstacle(node: TransformNode): void {
    this.edit(() => this.world.removeObstacle(node));
  }

  /** Bakes again wherever a static body or an obstacle has moved or changed, and in `region` if one is given. */
  rebake(region?: Region): void {
    const regions = region ? [{ min: checkPoint('min', region.min), max: checkPoint('max', region.max) }] : [];
    this.edit(() => this.world.followEverything(), regions);
  }

  /** Moves the agents on by this much time. Only needed when `autoUpdate` is off. */
  update(seconds: number): void {
    this.catchUp();
    this.cast.update(checkNumber('seconds', seconds, 0));
  }

  /** Disposes of the agents too, but not of their nodes. Disposing of the scene does this by itself. */
  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    for (const observer of this.observers) observer.remove(true);
    for (const end of this.queries) end();
    this.cast.dispose();
    this.navigator.service.dispose();
    this.world.dispose();
    this.onErrorObservable.clear();
  }

  /** Takes in the static bodies that have been added or disposed since the last call. */
  private catchUp(): void {
    this.edit(() => {});
  }

  private edit(change: () => void, alsoRebaked: Bounds[] = []): void {
    if (this.isDisposed) throw new Error('This Navigation has been disposed.');
    change();
    this.world.followArrivals();
    for (const region of mergeRegions([...this.world.takeChanges(), ...alsoRebaked])) this.navigator.rebake(region);
  }

  private fail(error: Error): void {
    this.failure = error;
    for (const end of this.queries) end(error);
    if (this.onErrorObservable.hasObservers()) this.onErrorObservable.notifyObservers(error);
    else Logger.Error(`${error.message}. Where workers are forbidden, bake with { worker: false }.`);
  }
}
