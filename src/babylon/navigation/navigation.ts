import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Observable, type Observer } from '@babylonjs/core/Misc/observable.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Navigator } from '../../core/agents/navigator/navigator.ts';
import { World } from '../../core/agents/world.ts';
import { Coverage } from '../../core/bake/jobs/coverage.ts';
import type { Profile } from '../../core/motor/profile.ts';
import type { Move } from '../../core/moves/move.ts';
import { TICK } from '../../core/time.ts';
import type { Bounds, Vec3 } from '../../core/vec3.ts';
import type { Probe } from '../../core/world/probe.ts';
import { DEFAULT_TYPE } from './agent-types.ts';
import { checkBoolean, checkBounds, checkNumber, checkPoint, toVector3 } from './arguments.ts';
import { bakeLevel, loadLevel, saveLevel } from './baking.ts';
import type { Noise } from './bodies/behaviour.ts';
import { Bodies } from './bodies/bodies.ts';
import { checkAgentOptions, NavigationAgent } from './bodies/navigation-agent.ts';
import { NavigationCrowd } from './bodies/navigation-crowd.ts';
import { NavigationPlayer } from './bodies/navigation-player.ts';
import { makeNoise } from './bodies/senses.ts';
import { type AreaOptions, NavigationArea } from './features/navigation-area.ts';
import { NavigationBlocks } from './features/navigation-blocks.ts';
import { type DoorOptions, NavigationDoor } from './features/navigation-door.ts';
import type { NavigationFeature } from './features/navigation-feature.ts';
import { type JumpPadOptions, NavigationJumpPad } from './features/navigation-jump-pad.ts';
import { addLadder } from './features/navigation-ladder.ts';
import { type LinkOptions, NavigationLink } from './features/navigation-link.ts';
import { NavigationObstacle, type ObstacleOptions } from './features/navigation-obstacle.ts';
import { NavigationPlatform, type PlatformOptions } from './features/navigation-platform.ts';
import { BabylonCells, type NavigationCells } from './navigation-cells.ts';
import type {
  AgentOptions,
  BlocksOptions,
  BodyOptions,
  CrowdOptions,
  Ladder,
  NavigationOptions,
  QueryOptions,
  Target,
  TypeOption,
} from './options.ts';
import type { Path, PathOptions } from './path.ts';
import { PathQueries } from './path-queries.ts';
import { type BuildLevel, type PreparedLevel, prepareLevel } from './planners.ts';
import { travellerOf } from './route-wishes.ts';
import { startService } from './service.ts';
import { StaticWorld } from './static-world.ts';
import { checkStreaming } from './streaming.ts';
import { Upkeep } from './upkeep.ts';
import { UserMove } from './user-move.ts';
import type { VoxelMap } from './voxel-map.ts';

/** After a longer frame, as on return to a hidden tab, agents do not hurry to catch up. */
const LONGEST_FRAME_SECONDS = 0.25;
/** Anything longer is a time in milliseconds or a time stamp, and would block the page. */
const LONGEST_UPDATE_SECONDS = 600;
const DEFAULT_NOISE_RANGE = 10;

export interface NavigationStatistics {
  /** How long the bake or the load took, with its pauses. */
  bakeMs: number;
  /** How many searches have been answered, and the time that was spent waiting for them. */
  searches: number;
  waitedMs: number;
  /** How many jobs of baking have been done in workers, and how many in this thread. */
  jobsInWorkers: number;
  jobsHere: number;
}

/** Finds and runs routes, with jumps, climbs, drops and slides, over the static Havok bodies of a scene. */
export class Navigation {
  /** Told of faults that it carries on from, such as a worker that fails. With no observer they are logged. */
  readonly onErrorObservable = new Observable<Error>();
  /** Told after each tick of 1/60 s, for rules that should not depend on the frame rate. */
  readonly onTickObservable = new Observable<Navigation>();
  /** Told each noise, whoever hears it. */
  readonly onNoiseObservable = new Observable<Noise>();
  readonly onDisposeObservable = new Observable<Navigation>();
  /** Whether agents move on each `scene.render()`. Otherwise call `update`. */
  autoUpdate: boolean;
  readonly scene: Scene;
  readonly profile: Profile;
  /** The grid itself, with breadth-first search and flood fill. */
  readonly cells: NavigationCells;
  /** Rays, sweeps and overlaps on the level as agents meet it. */
  readonly probe: Probe;
  /** @internal */
  readonly level: StaticWorld;
  /** @internal */
  readonly world: World;
  /** @internal */
  readonly features = new Set<NavigationFeature>();
  /** @internal */
  readonly bodies: Bodies;
  /** @internal Characters look for their rungs. */
  readonly ladders = new Set<TransformNode>();
  /** @internal */
  readonly upkeep: Upkeep;
  private readonly coverage: Coverage | undefined;
  private readonly queries = new PathQueries();
  private readonly observers: Array<Observer<Scene>>;
  private bakeMs = 0;

  private constructor(scene: Scene, level: StaticWorld, baked: PreparedLevel, options: NavigationOptions) {
    this.autoUpdate = options.autoUpdate ?? true;
    this.scene = scene;
    this.level = level;
    this.probe = level.probe;
    const [{ moves }] = baked.bakes.values();
    const streaming = options.streaming && { options: options.streaming, coverage: new Coverage() };
    this.coverage = streaming?.coverage;
    this.world = new World({
      probe: level.probe,
      fixedProbe: level.fixedProbe,
      bakes: baked.bakes,
      surveys: baked.surveys,
      moves: moves as readonly Move[],
      service: startService(options),
      runner: level.jobs,
      coverage: this.coverage,
      saved: baked.saved,
    });
    this.world.service.onFailure = this.reportError;
    this.world.onError = this.reportError;
    Object.assign(this.world.rebaker.baker.dealer.totals, baked.jobs);
    this.upkeep = new Upkeep(level, this.world, this.features, streaming);
    level.jobs.onCrash(this.reportError);
    for (const move of moves) if (move instanceof UserMove) move.navigation = this;
    const navigator = this.navigatorAsItIs();
    this.profile = navigator.profile;
    this.cells = new BabylonCells(navigator, this.upkeep, this.world);
    this.bodies = new Bodies(this);
    this.observers = [
      scene.onDisposeObservable.add(() => this.dispose()),
      scene.onBeforeRenderObservable.add(() => {
        // An engine with no render loop measures no time, so each of its frames is one tick.
        const seconds = scene.getEngine().getDeltaTime() / 1000 || TICK;
        if (this.autoUpdate) this.update(Math.min(seconds, LONGEST_FRAME_SECONDS));
      }),
    ];
    this.upkeep.edit(undefined, baked.staleRegions);
    // Waypoints are surveyed after the bake, without the blocks, and learn of them by a rebake.
    const bakedMaps = baked.surveys?.size ? undefined : baked.bakedMaps;
    for (const each of options.blocks ?? []) new NavigationBlocks(this, each.map, each, bakedMaps?.has(each.map));
  }

  /** Bakes the scene's static bodies, in workers, or else in slices that keep the page responsive. */
  static bake(scene: Scene, options: NavigationOptions = {}): Promise<Navigation> {
    return Navigation.create(scene, options, bakeLevel);
  }

  /** Loads what `save` gave. Rejects if it is damaged, or is for another level, profile or cell size. */
  static load(scene: Scene, saved: Uint8Array | ArrayBuffer, options: NavigationOptions = {}): Promise<Navigation> {
    return Navigation.create(scene, options, (level, asked, signal) => loadLevel(level, saved, asked, signal));
  }

  private static create(scene: Scene, options: NavigationOptions, build: BuildLevel): Promise<Navigation> {
    const start = performance.now();
    return StaticWorld.use(scene, options, async (level, signal) => {
      checkStreaming(options);
      // A streamed world is baked only once it has a navigation.
      const building = options.streaming ? { ...options, onProgress: undefined } : options;
      const navigation = new Navigation(scene, level, await prepareLevel(level, building, signal, build), options);
      await navigation.upkeep.finishOpening({ onProgress: options.onProgress, signal }).catch((error: unknown) => {
        navigation.dispose();
        throw error;
      });
      navigation.bakeMs = performance.now() - start;
      return navigation;
    });
  }

  get agents(): NavigationAgent[] {
    return [...this.bodies.agents];
  }

  get players(): NavigationPlayer[] {
    return [...this.bodies.players];
  }

  /** Those of the `blocks` option, and then those that were added. */
  get blocks(): NavigationBlocks[] {
    return [...this.features].filter((feature) => feature instanceof NavigationBlocks);
  }

  /** The names of the agent types. The first is `default`, which the `profile` option describes. */
  get types(): string[] {
    return [...this.world.navigators.keys()];
  }

  get statistics(): NavigationStatistics {
    const { service, rebaker } = this.world;
    const { answers: searches, waitedMs } = service.totals;
    const { inWorkers: jobsInWorkers, here: jobsHere } = rebaker.baker.dealer.totals;
    return { bakeMs: this.bakeMs, searches, waitedMs, jobsInWorkers, jobsHere };
  }

  /** The whole profile of an agent type. */
  profileOf(type?: string): Profile {
    return { ...this.navigatorAsItIs(type).profile };
  }

  /** The bake as bytes, for `load`. Obstacles and agents are not part of it. */
  async save(): Promise<Uint8Array<ArrayBuffer>> {
    this.catchUp();
    this.world.rebaker.finish('all');
    const bakes = new Map(Array.from(this.world.navigators, ([name, { bake }]) => [name, bake]));
    return saveLevel(this.level, bakes, this.coverage);
  }

  /** Takes a node over, and puts it on the nearest ground. Its own physics bodies are carried along. */
  addAgent(node: TransformNode, options: AgentOptions = {}): NavigationAgent {
    checkAgentOptions(options);
    const navigator = this.navigatorAsItIs(options.type);
    return this.bodies.add(node, navigator, options, (setup) => {
      return new NavigationAgent(setup, this.world.addAgent(navigator, setup.feet), options);
    });
  }

  /** The same for a node that a person steers. */
  addPlayer(node: TransformNode, options: BodyOptions = {}): NavigationPlayer {
    const navigator = this.navigatorAsItIs(options.type);
    return this.bodies.add(node, navigator, options, (setup) => new NavigationPlayer(setup, options));
  }

  /** For dozens or hundreds of agents with one target. */
  addCrowd(target: Target | null = null, options: CrowdOptions = {}): NavigationCrowd {
    return new NavigationCrowd(this, target, options);
  }

  /** Makes the space of a node's meshes, or a box, dear, slow or harmful. Several areas may share a name. */
  addArea(name: string, where: TransformNode | Bounds, options: AreaOptions = {}): NavigationArea {
    this.catchUp();
    return new NavigationArea(this, name, where, options);
  }

  /** The doorway is where the node stands now, by its physics shapes or else its meshes' bounding boxes. */
  addDoor(node: TransformNode, options: DoorOptions = {}): NavigationDoor {
    this.catchUp();
    return new NavigationDoor(this, node, options);
  }

  /** A ferry or a lift, which you move in any way. Agents wait for it, board it, ride and get off. */
  addPlatform(node: TransformNode, options: PlatformOptions): NavigationPlatform {
    this.catchUp();
    return new NavigationPlatform(this, node, options);
  }

  /** Makes a map's blocks solid, and follows its edits. Agents with a `digRate` may dig through them. */
  addBlocks<Name extends string>(map: VoxelMap<Name>, options: BlocksOptions = {}): NavigationBlocks<Name> {
    this.catchUp();
    return new NavigationBlocks(this, map, options);
  }

  /** For what no geometry shows, such as a teleporter or a zip line. */
  addLink(options: LinkOptions): NavigationLink {
    this.catchUp();
    return new NavigationLink(this, options);
  }

  /** Launches whoever takes it at a velocity. The landing is found by flying there, and again after each edit. */
  addJumpPad(where: TransformNode | Bounds, options: JumpPadOptions): NavigationJumpPad {
    this.catchUp();
    return new NavigationJumpPad(this, where, options);
  }

  /** A noise carries `range` metres along routes, and not through walls or shut doors. Agents that it reaches hear it. */
  makeNoise(point: Vec3, { range = DEFAULT_NOISE_RANGE }: { range?: number } = {}): void {
    makeNoise(this, point, range);
  }

  /** The route that an agent would take. A point from 0.3 m below a floor to 2 m above it means that floor. */
  async findPath(from: Vec3, to: Vec3, options: PathOptions = {}): Promise<Path> {
    const navigator = this.navigatorAsItIs(options.type);
    return this.queries.find(navigator, from, to, options, this.upkeep.whenEdited());
  }

  /** Whether `findPath` would find a route. It answers at once, from what is connected to what. */
  canReach(from: Vec3, to: Vec3, options: QueryOptions = {}): boolean {
    const navigator = this.navigatorAsItIs(options.type);
    this.upkeep.finishGround();
    const trip = [checkPoint('from', from), checkPoint('to', to), travellerOf(options)] as const;
    if (navigator.canReach(...trip)) return true;
    if (this.world.rebaker.baker.isDone('edits')) return false;
    // A recent edit may have made a way whose links are not found yet.
    this.world.settle();
    return navigator.canReach(...trip);
  }

  /** The nearest place where an agent can stand, or null if there is none within `maxDistance` metres. */
  getClosestPoint(point: Vec3, maxDistance = Number.POSITIVE_INFINITY, options: TypeOption = {}): Vector3 | null {
    this.upkeep.finishGround();
    const closest = this.navigatorAsItIs(options.type).closestPoint(checkPoint('point', point), maxDistance);
    return closest ? toVector3(closest) : null;
  }

  /** A place that can be reached from a point, each as likely as any other; null if the point is not on ground. */
  getRandomReachablePoint(from: Vec3, random: () => number = Math.random, options: QueryOptions = {}): Vector3 | null {
    const point = this.navigatorOf(options.type).randomReachablePoint(
      checkPoint('from', from),
      random,
      travellerOf(options),
    );
    return point ? toVector3(point) : null;
  }

  /**
   * Makes a node solid to agents where it stands now, by its physics shapes or else its meshes' bounding boxes.
   * Call it again after moving the node, or have it `follow` the node.
   */
  addObstacle(node: TransformNode, { follow = false }: ObstacleOptions = {}): NavigationObstacle {
    return NavigationObstacle.place(this, node, checkBoolean('follow', follow));
  }

  /** Lets agents through a node, even if it has a static body. Disposing of an obstacle's node does this too. */
  removeObstacle(node: TransformNode): void {
    NavigationObstacle.of(this, node)?.dispose();
    this.upkeep.edit(() => this.level.removeObstacle(node));
  }

  /** Makes a node a ladder where it stands now. Agents and players climb it, up and down, to the floor at its head. */
  addLadder(node: TransformNode): Ladder {
    return addLadder(this, node);
  }

  /** Bakes again wherever a static body or an obstacle has moved or changed, and in `region` if one is given. */
  rebake(region?: Bounds): void {
    const regions = region ? [{ min: checkPoint('min', region.min), max: checkPoint('max', region.max) }] : [];
    this.upkeep.edit(() => this.level.followEverything(), regions);
  }

  /** With `streaming`: bakes the ground within the bounds, at all heights. It stays until `unloadRegion`. */
  loadRegion(bounds: Bounds): Promise<void> {
    return this.upkeep.loadRegion(checkBounds('bounds', bounds));
  }

  /** Frees the ground within the bounds, except what is near one of `streaming.around`. Agents there wait for it. */
  unloadRegion(bounds: Bounds): void {
    this.upkeep.unloadRegion(checkBounds('bounds', bounds));
  }

  /** Resolves once every change so far is baked, and every search that was asked for is answered. */
  whenSettled(): Promise<void> {
    return this.upkeep.whenSettled();
  }

  /** Moves the agents on by this much time, up to ten minutes. Only needed when `autoUpdate` is off. */
  update(seconds: number): void {
    checkNumber('seconds', seconds, 0, LONGEST_UPDATE_SECONDS);
    this.catchUp();
    this.bodies.update(seconds);
  }

  /** Disposes of the agents too, but not of their nodes. Disposing of the scene does this by itself. */
  dispose(): void {
    if (this.upkeep.isDisposed) return;
    // First, so that their going rebakes nothing.
    this.world.blocks.dispose();
    this.onDisposeObservable.notifyObservers(this);
    this.upkeep.dispose();
    for (const observer of this.observers) observer.remove(true);
    this.queries.cancelAll();
    this.bodies.dispose();
    this.world.service.dispose();
    this.level.dispose();
    for (const member of Object.values(this)) if (member instanceof Observable) member.clear();
  }

  /** @internal The core's view of the level for one agent type, brought up to date. */
  navigatorOf(type?: string): Navigator {
    this.upkeep.finishEdits();
    return this.navigatorAsItIs(type);
  }

  /** @internal The same, but workers may still be baking the latest edits. */
  navigatorAsItIs(type: string = DEFAULT_TYPE): Navigator {
    this.catchUp();
    const navigator = this.world.navigators.get(type);
    if (navigator) return navigator;
    throw new RangeError(`There is no agent type "${type}". There are: ${this.types.join(', ')}.`);
  }

  /** @internal Takes in the static bodies that have been added or disposed since the last call. */
  catchUp(): void {
    this.upkeep.edit();
  }

  /** @internal */
  readonly reportError = (error: Error): void => {
    if (this.onErrorObservable.hasObservers()) this.onErrorObservable.notifyObservers(error);
    else Logger.Error(error.message);
  };
}
