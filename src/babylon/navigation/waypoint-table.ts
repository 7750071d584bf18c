import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Observer } from '@babylonjs/core/Misc/observable.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Features } from '../../core/agents/navigator/features.ts';
import { CrossingFinder } from '../../core/agents/planners/waypoint-crossings.ts';
import { WaypointNetwork } from '../../core/agents/planners/waypoint-network.ts';
import { proofShapes } from '../../core/motor/body-shapes.ts';
import { createProfile, type Profile, SAND_CREATURE } from '../../core/motor/profile.ts';
import { survey } from '../../core/search/waypoints/survey/survey.ts';
import { finishInSlices } from '../../core/task.ts';
import { clamp, type Vec3, vec3 } from '../../core/vec3.ts';
import type { NavService } from '../../core/worker/nav-service.ts';
import { boxOf } from '../../core/world/area.ts';
import { checkPoint, toVector3 } from './arguments.ts';
import type { ProgressOptions, Region, WorldOptions } from './options.ts';
import { travellerOf } from './route-wishes.ts';
import { startService } from './service.ts';
import { StaticWorld } from './static-world.ts';

export interface WaypointOptions extends WorldOptions, ProgressOptions {
  /** The body that has to fit, as changes to one 2 m wide and 3 m tall. It only runs. */
  profile?: Partial<Profile>;
  /** Waypoints of your own. */
  waypoints?: readonly Vector3[];
  /** Whether waypoints are also placed automatically, as they are by default. */
  autoPlace?: boolean;
  /** Places that hurt a body whose feet are in them. */
  hazards?: ReadonlyArray<{ bounds: Region; damagePerSecond: number }>;
}

export interface WaypointPath {
  status: 'found' | 'unreachable' | 'off-grid';
  /** The position in your list of the target that is cheapest to reach; -1 if none is. */
  target: number;
  /** From the start to that target. The body can run straight from each point to the next. */
  points: Vector3[];
  /** In metres of plain ground. */
  cost: number;
  damage: number;
}

/** A hazard without end is cut off this many metres from the origin. */
const FARTHEST = 1e7;

/** Routes for a wide body on a level that does not change, looked up at once in a table that is filled in advance. */
export class WaypointTable {
  readonly waypoints: readonly Vector3[];
  /** The straight runs between waypoints, by their positions in `waypoints`. Each direction is listed. */
  readonly links: ReadonlyArray<{ readonly from: number; readonly to: number }>;
  private readonly network: WaypointNetwork;
  private readonly disposables: Array<{ dispose(): void }>;
  private readonly sceneObserver: Observer<Scene>;

  private constructor(scene: Scene, world: StaticWorld, service: NavService, network: WaypointNetwork) {
    this.network = network;
    this.waypoints = network.graph.points.map(toVector3);
    this.links = network.graph.links.map(({ from, to }) => ({ from, to }));
    this.disposables = [network, service, world];
    this.sceneObserver = scene.onDisposeObservable.add(() => this.dispose());
  }

  /** Places and links waypoints among the scene's static bodies. */
  static build(scene: Scene, options: WaypointOptions = {}): Promise<WaypointTable> {
    return StaticWorld.use(scene, options, async (world, signal) => {
      const { waypoints, hazards, autoPlace = true, onProgress } = options;
      const profile = createProfile(options.profile, SAND_CREATURE);
      const bounds = autoPlace ? world.boundsToBake() : undefined;
      const { probe } = world;
      const features = featuresOf(hazards);
      const { kindAlong } = new CrossingFinder(features, profile, proofShapes(profile).standing, 0);
      const surveyed = await finishInSlices(survey({ probe, profile, bounds, waypoints, kindAlong }), {
        onProgress,
        signal,
      });
      const service = startService(options);
      // Without its tables the network searches, and gives the same routes.
      service.onFailure = (): void => {};
      const network = new WaypointNetwork(surveyed, { probe, profile, features, service });
      service.update();
      return new WaypointTable(scene, world, service, network);
    });
  }

  /** The fastest way to a target, or to whichever of several is the cheapest, that does no more than `damageBudget`. */
  findPath(from: Vector3, to: Vector3 | readonly Vector3[], options: { damageBudget?: number } = {}): WaypointPath {
    if (this.disposables.length === 0) throw new Error('This WaypointTable has been disposed.');
    const { network } = this;
    const start = network.placeFor(checkPoint('from', from));
    const goals = [to].flat().flatMap((target, index) => {
      const place = network.placeFor(checkPoint('to', target));
      return place ? { place, index } : [];
    });
    if (!start || goals.length === 0) return noPath('off-grid');
    const places = goals.map(({ place }) => place);
    const route = network.findRoute(start, places, travellerOf({ damageBudget: options.damageBudget }));
    if (!route) return noPath('unreachable');
    const points = [start, ...route.hops.map(({ point }) => point)].map(toVector3);
    return { status: 'found', target: goals[route.target].index, points, cost: route.cost, damage: route.damage };
  }

  dispose(): void {
    this.sceneObserver.remove(true);
    for (const thing of this.disposables.splice(0)) thing.dispose();
  }
}

function featuresOf(hazards: WaypointOptions['hazards'] = []): Features {
  const near = ({ x, y, z }: Vec3): Vec3 => vec3(...[x, y, z].map((value) => clamp(value, -FARTHEST, FARTHEST)));
  const features = new Features();
  for (const { bounds, damagePerSecond } of hazards) {
    const boxes = [boxOf({ min: near(bounds.min), max: near(bounds.max) })];
    features.areas.push({ name: 'hazard', boxes, cost: 1, speed: 1, damagePerSecond });
  }
  return features;
}

function noPath(status: WaypointPath['status']): WaypointPath {
  return { status, target: -1, points: [], cost: 0, damage: 0 };
}
