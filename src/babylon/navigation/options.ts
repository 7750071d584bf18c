import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { Profile } from '../../core/motor/profile.ts';
import type { Bounds, Vec3 } from '../../core/vec3.ts';
import type { Move } from '../moves/move.ts';
import type { VoxelMap } from './voxel-map.ts';

/** An axis-aligned box in the world, as `getHierarchyBoundingVectors` gives. */
export interface Region {
  min: Vector3;
  max: Vector3;
}

export interface SurfaceOptions {
  /** Any name. Agents and players climb an upright surface that is named `ladder`. */
  name?: string;
  /** The share of its speed that an agent keeps here, above 0 and at most 1. */
  speed?: number;
}

export interface Ladder {
  readonly node: TransformNode;
  /** Makes the node what it was before. Disposing of the node does this too. */
  dispose(): void;
}

export interface BlocksOptions {
  /** Where the lowest corner of block (0, 0, 0) lies. The world's origin by default. */
  origin?: Vec3;
  /** The side of a block, in metres. 1 by default. */
  blockSize?: number;
}

/** Which of a scene's bodies make the level. Dynamic and animated bodies, and triggers, never do. */
export interface WorldOptions {
  /** The part of the scene to cover. All its static bodies by default. */
  bounds?: Bounds;
  /** Meshes whose triangles are solid though they have no bodies, with their descendants and instances. */
  meshes?: readonly TransformNode[];
  /**
   * Maps to add at once, as `addBlocks` would, but baked in slices with the rest. With this option, even if it is
   * empty, the scene needs no other ground.
   */
  blocks?: ReadonlyArray<BlocksOptions & { map: VoxelMap }>;
  /** Only shapes whose `filterMembershipMask` shares a bit with this count. */
  layerMask?: number;
  /** Nodes that are left out, with their descendants. */
  ignore?: readonly TransformNode[];
  /** The share of its speed that an agent keeps on a body, above 0 and at most 1. Routes go round slow ground. */
  speedOn?: (body: PhysicsBody) => number;
  /** What a body is made of, for footsteps and the like. A `speed` given here takes the place of `speedOn`'s. */
  surfaceOf?: (body: PhysicsBody) => SurfaceOptions | null | undefined;
  /** Whether searches and bakes run in workers. They do by default, wherever there are workers. */
  worker?: boolean;
  /** The most workers that bakes use, or 0 for none, whatever `worker` says. By default one for each core, up to 8. */
  bakeWorkers?: number;
  /** The address or the bytes of `HavokPhysics.wasm`, for bake workers. By default, what the page or Node has loaded. */
  havokWasm?: string | URL | ArrayBuffer | Uint8Array;
}

export interface ProgressOptions {
  /** Told the share that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** How an agent type finds its routes. */
export interface PlannerOptions {
  /** `grid`, the default, searches for each route. `waypoints` looks routes up in a table, for bodies that only run. */
  planner?: 'grid' | 'waypoints';
  /** For the `waypoints` planner: your own, besides those that are placed automatically. */
  waypoints?: readonly Vec3[];
}

/** Changes to the runner, and a planner. */
export interface AgentTypeOptions extends Partial<Profile>, PlannerOptions {}

/** Which ground of a large world is baked at any time. */
export interface StreamingOptions {
  /** The ground near these is kept loaded. The list is read on every update. With none, call `loadRegion`. */
  around?: readonly Target[];
  /** In metres, seen from above. 80 by default. */
  radius?: number;
}

/** Its `planner` and `waypoints` are those of the type that `profile` describes. */
export interface NavigationOptions extends WorldOptions, ProgressOptions, PlannerOptions {
  /** The agents' size and what they can do, as changes to a 1.8 m runner. */
  profile?: Partial<Profile>;
  /** More kinds of agent, by name, each as changes to the runner. */
  agentTypes?: Record<string, AgentTypeOptions>;
  /** Bakes only the ground that is wanted, as it is wanted. The level may then be of any size, or empty. */
  streaming?: StreamingOptions;
  /** Moves besides the built-in ones. */
  moves?: readonly Move[];
  /** How much dearer a metre among obstacles is than one in the open. 0.6 by default. */
  obstaclePenalty?: number;
  /** How many cells that penalty spreads from an obstacle. 2 by default. */
  blurCells?: number;
  /** The side of a grid cell, in metres. 0.5 by default. */
  cellSize?: number;
  /** Whether agents move on each `scene.render()`, as they do by default. Otherwise call `update`. */
  autoUpdate?: boolean;
}

/** What a body is doing. `jump` is rising and `fall` is descending. Later versions may add states. */
export type AgentState = 'idle' | 'run' | 'jump' | 'fall' | 'climb' | 'slide' | (string & {});

/** A point, or a node. Either is read on every update, so it may move. */
export type Target = Vector3 | Vec3 | TransformNode;

/** Ground within `radius` metres of the point costs extra, and the more the closer it is. */
export interface Spot {
  point: Vec3;
  radius: number;
}

export interface TypeOption {
  /** One of the bake's `agentTypes`. Without it, the bake's `profile`. */
  type?: string;
}

/** What makes the same world cost one agent more than another. */
export interface RouteWishes {
  /** By the name of an area, its cost instead of the area's own. */
  areaCosts?: Readonly<Record<string, number>>;
  /** The most damage that a route may do. There is no limit by default. */
  damageBudget?: number;
}

export interface QueryOptions extends TypeOption, RouteWishes {}

export interface CrowdOptions extends TypeOption, Pick<RouteWishes, 'areaCosts'> {}

export interface BodyOptions extends TypeOption {
  /** What to play in each state. They cross-fade, and a state without one borrows the most similar. */
  animations?: Partial<Record<AgentState, AnimationGroup | null>>;
  /** How far the node's origin is above its feet. By default this is measured from its meshes. */
  originHeight?: number;
}

export interface AgentOptions extends BodyOptions, RouteWishes {
  /** The share of the profile's run speed at which it runs, from 0 to 1. */
  pace?: number;
  /** How many metres from the target it stops. The profile's radius by default. */
  stopDistance?: number;
}
