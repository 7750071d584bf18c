// A program for version 0.1.0 as first released, which uses each export and option of then. Never edit it to pass.
import '@babylonjs/core/Animations/animatable.js';
import '@babylonjs/core/Physics/joinedPhysicsEngineComponent.js';
import { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { Scene } from '@babylonjs/core/scene.js';
import HavokPhysics from '@babylonjs/havok';
import {
  type AgentOptions,
  type AgentState,
  type AgentStatus,
  Navigation,
  type NavigationAgent,
  type NavigationCells,
  type NavigationCrowd,
  type NavigationOptions,
  type Path,
  type PathOptions,
  type PathStep,
  type Profile,
  VoxelMap,
  type VoxelPath,
  type WaypointOptions,
  type WaypointPath,
  WaypointTable,
} from 'hotfoot';

const at = (x: number, y: number, z: number) => new Vector3(x, y, z);
const [WEST, EAST] = [at(-8, 0, 0), at(8, 0, 0)];
const PROFILE: Profile = {
  radius: 0.35,
  height: 1.7,
  runSpeed: 5,
  acceleration: 40,
  stepHeight: 0.35,
  maxSlopeDegrees: 40,
  gravity: 18,
  jumpHeight: 1,
  reach: 2.4,
  maxDrop: 5,
  slideHeight: 0.8,
  slideLength: 5,
};

function check(claim: string, isTrue: boolean): void {
  if (!isTrue) throw new Error(`Not so: ${claim}.`);
}

/** A floor with a wall to climb across it, a patch of mud, and two taller walls that the options leave out. */
async function createLevel(wasmBinary: ArrayBuffer) {
  const scene = new Scene(new NullEngine());
  scene.enablePhysics(at(0, -9.8, 0), new HavokPlugin(false, await HavokPhysics({ wasmBinary })));
  new FreeCamera('camera', Vector3.Zero(), scene);
  const box = ({ x: width, y: height, z: depth }: Vector3, position: Vector3) => {
    const mesh = CreateBox('box', { width, height, depth }, scene);
    mesh.position = position;
    return new PhysicsAggregate(mesh, PhysicsShapeType.BOX, { mass: 0 }, scene);
  };
  box(at(20, 1, 10), at(0, -0.5, 0));
  box(at(2, 2, 10), at(0, 1, 0));
  const mud = box(at(2, 0.1, 2), at(-4, 0, 4));
  const ignored = box(at(0.2, 9, 10), at(-6, 4.5, 0));
  box(at(0.2, 9, 10), at(6, 4.5, 0)).shape.filterMembershipMask = 2;
  const world = {
    bounds: { min: at(-10, -1, -5), max: at(10, 8, 5) },
    layerMask: 1,
    ignore: [ignored.transformNode],
    speedOn: (body: unknown) => (body === mud.body ? 0.5 : 1),
    worker: false,
    signal: new AbortController().signal,
  };
  return { scene, world };
}

function nodeAt(position: Vector3): TransformNode {
  return Object.assign(new TransformNode('node'), { position: position.clone() });
}

function runUntil(navigation: Navigation, claim: string, isTrue: () => boolean): void {
  for (let tick = 0; tick < 1800 && !isTrue(); tick++) navigation.update(1 / 60);
  check(claim, isTrue());
}

async function useQueries(navigation: Navigation): Promise<void> {
  const options: PathOptions = { budget: 100_000, signal: new AbortController().signal };
  const path: Path = await navigation.findPath(WEST, EAST, options);
  const climb: PathStep | undefined = path.steps.find(({ move }) => move === 'climb');
  check('a path climbs', path.status === 'found' && climb !== undefined && climb.to.y > climb.from.y);
  check('it has points and a length', path.points[0].equalsWithEpsilon(WEST, 0.1) && path.length > 16);
  check('a budget stops it', (await navigation.findPath(WEST, EAST, { budget: 1 })).status === 'out-of-budget');
  const aborted = await navigation.findPath(WEST, EAST, { signal: AbortSignal.abort() });
  check('a signal cancels it', aborted.status === 'cancelled');
  check('the sky is off the grid', (await navigation.findPath(WEST, at(0, 50, 0))).status === 'off-grid');
  check('there is ground below', navigation.getClosestPoint(at(8, 3, 0), 5)?.equalsWithEpsilon(EAST, 0.5) === true);
  check('but none so near', navigation.getClosestPoint(at(8, 30, 0), 5) === null);
  check('a random point is a vector', navigation.getRandomReachablePoint(WEST, () => 0.5) instanceof Vector3);

  const cells: NavigationCells = navigation.cells;
  const [start = -1, end = -1] = [cells.cellAt(WEST), cells.cellAt(EAST)];
  check('a cell has a point', Vector3.Distance(cells.pointOf(start), WEST) < 0.5);
  check('and four neighbours', cells.neighboursOf(start, { diagonals: false }).length === 4);
  check('a flood gets across', cells.floodFill(start).includes(end) && cells.findPath(start, end)?.at(-1) === end);
  const search = cells.breadthFirst(start, end, { earlyExit: true });
  search.step(Number.POSITIVE_INFINITY);
  check('so does a stepped search', search.status === 'found' && search.pathTo(end)[0] === start);
}

function useAgents(navigation: Navigation): void {
  const animations = { run: new AnimationGroup('run'), jump: null };
  const options: AgentOptions = { pace: 0.9, stopDistance: 0.5, originHeight: 0.25, animations };
  const agent: NavigationAgent = navigation.addAgent(nodeAt(WEST), options);
  const told: AgentState[] = [];
  agent.onStateChangedObservable.add((state) => told.push(state));
  agent.onArrivedObservable.add(({ status }) => told.push(status));
  agent.onUnreachableObservable.add(({ status }) => told.push(status));
  agent.setTarget(nodeAt(EAST));
  runUntil(navigation, 'an agent runs', () => agent.state === 'run' && agent.velocity.length() > 1);
  runUntil(navigation, 'it arrives by a climb', () => told.includes('arrived') && told.includes('climb'));
  check('its node follows', Vector3.Distance(agent.node.position, agent.position.add(at(0, 0.25, 0))) < 0.2);

  const wall = CreateBox('wall', { width: 0.5, height: 14, depth: 12 });
  wall.position.x = 4;
  navigation.addObstacle(wall);
  agent.pace = agent.stopDistance = 1;
  agent.teleport(WEST);
  runUntil(navigation, 'an obstacle stops it', () => told.includes('unreachable'));
  navigation.removeObstacle(wall);
  navigation.rebake();
  navigation.rebake({ min: at(3, 0, -5), max: at(5, 2, 5) });
  const arrived: AgentStatus = 'arrived';
  runUntil(navigation, 'it goes on by itself', () => agent.status === arrived);
  agent.setTarget(null);
  agent.dispose();

  const crowd: NavigationCrowd = navigation.addCrowd(WEST);
  const members = [-2, 0, 2].map((z) => crowd.addAgent(nodeAt(at(-5, 0, z)), { pace: 1 }));
  crowd.setTarget(EAST);
  runUntil(navigation, 'a crowd crosses', () => members.every(({ position }) => position.x > 5));
  crowd.dispose();
}

async function useWaypoints(scene: Scene, world: WaypointOptions): Promise<void> {
  const hazards = [{ bounds: { min: at(5, -1, -5), max: at(6, 2, 5) }, damagePerSecond: 20 }];
  const profile = { radius: 0.5, height: 2 };
  const from = at(3, 0, 0);
  const placed = await WaypointTable.build(scene, { ...world, profile, hazards });
  const path: WaypointPath = placed.findPath(from, [WEST, EAST], { damageBudget: 100 });
  check('the target on this side is chosen', path.status === 'found' && path.target === 1);
  check('the fire hurts', path.damage > 0 && path.cost > 4 && path.points.length > 1);
  check('a budget forbids it', placed.findPath(from, EAST, { damageBudget: 0 }).status === 'unreachable');
  placed.dispose();
  const given = await WaypointTable.build(scene, { ...world, profile, waypoints: [from, EAST], autoPlace: false });
  check('only the given waypoints are used', given.waypoints.length === 2);
  given.dispose();
}

function useVoxels(): void {
  const materials = { wood: { durability: 5 }, water: { durability: 0, crossCost: 3 } };
  const map = new VoxelMap(at(5, 1, 1), materials);
  map.setBlock(at(1, 0, 0), 'water');
  map.setBlock(at(2, 0, 0), 'wood');
  const options = { diagonals: false, budget: 100, durabilityModifier: 2, weighByDistance: false, heuristicWeight: 1 };
  const path: VoxelPath = map.findPath(at(0, 0, 0), at(4, 0, 0), options);
  check('a way is dug', path.status === 'found' && path.length === 4 && path.cost === 16 && path.blocks.length === 3);
  check('the wood breaks', map.damageBlock(path.breaks[0], 5) && map.getBlock(at(2, 0, 0)) === 'air');
}

/** `savedThen` is what this function returned with the first release. */
export async function run(wasmBinary: ArrayBuffer, savedThen?: Uint8Array): Promise<Uint8Array> {
  const { scene, world } = await createLevel(wasmBinary);
  let progress = 0;
  const onProgress = (done: number): void => {
    progress = done;
  };
  const options: NavigationOptions = { ...world, profile: PROFILE, cellSize: 0.4, autoUpdate: false, onProgress };
  const baked = await Navigation.bake(scene, options);
  check('the bake has its options', progress === 1 && baked.profile.reach === 2.4 && !baked.autoUpdate);
  const saved = await baked.save();
  for (const navigation of [baked, await Navigation.load(scene, savedThen ?? saved, options)]) {
    navigation.onErrorObservable.add((error) => check(error.message, false));
    await useQueries(navigation);
    useAgents(navigation);
    navigation.dispose();
  }
  await useWaypoints(scene, world);
  useVoxels();
  scene.dispose();
  return saved;
}
