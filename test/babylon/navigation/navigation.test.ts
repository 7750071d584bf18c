import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { EngineStore } from '@babylonjs/core/Engines/engineStore.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { PhysicsMotionType, PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { Scene } from '@babylonjs/core/scene.js';
import { seededRandom } from '../../../src/core/random.ts';
import * as library from '../../../src/index.ts';
import { at, userScene } from './support.ts';

const { Navigation, VoxelMap, WaypointTable } = library;
const [WEST, EAST] = [at(-7, 0, 0), at(7, 0, 0)];
const BARRIER = [1, 7, 12];

const statusAcross = async (navigation) => (await navigation.findPath(WEST, EAST)).status;

test('the library exports these classes and no more', () => {
  expect(Object.keys(library).sort()).toEqual(['DEFAULT_PROFILE', 'Navigation', 'VoxelMap', 'WaypointTable']);
});

test('a path runs between the very points, and names its moves', async () => {
  const { scene, box } = await userScene();
  box([4, 1, 4], at(14, -0.5, 0));
  const progress = [];
  const navigation = await Navigation.bake(scene, { onProgress: (done) => progress.push(done) });
  const path = await navigation.findPath(at(0.1, 1, 0.2), at(14.3, 0, 0.4));
  expect(path.status).toBe('found');
  expect(path.steps.map(({ move }) => move)).toContain('jump');
  expect(Vector3.Distance(path.points[0], at(0.1, 0, 0.2))).toBeLessThan(0.02);
  expect(Vector3.Distance(path.points.at(-1), at(14.3, 0, 0.4))).toBeLessThan(0.02);
  expect(progress.at(-1)).toBe(1);
});

test('a path says why it was not found', async () => {
  const { scene } = await userScene();
  const navigation = await Navigation.bake(scene);
  expect((await navigation.findPath(WEST, at(50, 0, 0))).status).toBe('off-grid');
  expect((await navigation.findPath(WEST, EAST, { budget: 3 })).status).toBe('out-of-budget');
  expect((await navigation.findPath(WEST, EAST, { signal: AbortSignal.abort() })).status).toBe('cancelled');
  const awaited = navigation.findPath(WEST, EAST);
  navigation.dispose();
  expect((await awaited).status).toBe('cancelled');
});

test('closest and random points stay on ground that can be stood on and reached', async () => {
  const { scene, box } = await userScene();
  box(BARRIER, at(0, 3.5, 0));
  const navigation = await Navigation.bake(scene);
  expect(Math.abs(navigation.getClosestPoint(at(0, 0, 0)).x)).toBeGreaterThan(0.79);
  expect(navigation.getClosestPoint(at(30, 0, 0), 5)).toBeNull();
  const random = seededRandom(1);
  for (let i = 0; i < 50; i++) expect(navigation.getRandomReachablePoint(WEST, random).x).toBeLessThan(0);
  const { cells } = navigation;
  expect(cells.findPath(cells.cellAt(WEST), cells.cellAt(EAST))).toBeUndefined();
  expect(cells.pointOf(cells.cellAt(WEST))).toBeInstanceOf(Vector3);
});

test('dynamic and animated bodies, triggers, ignored nodes and other layers are not baked', async () => {
  const { scene, box } = await userScene();
  const barrier = (x, options) => box(BARRIER, at(x, 3.5, 0), options);
  barrier(-4, { mass: 100 });
  barrier(-2).physicsBody.setMotionType(PhysicsMotionType.ANIMATED);
  barrier(0).physicsBody.shape.isTrigger = true;
  barrier(2).physicsBody.shape.filterMembershipMask = 2;
  const navigation = await Navigation.bake(scene, { layerMask: 1, ignore: [barrier(4)] });
  expect((await navigation.findPath(WEST, EAST)).length).toBeCloseTo(14, 1);
});

test.each([
  ['no physics', { shape: null }],
  ['a dynamic body', { mass: 100 }],
])('an obstacle with %s blocks until it is moved or removed', async (_, options) => {
  const { scene, box } = await userScene();
  const navigation = await Navigation.bake(scene);
  const barrier = box(BARRIER, at(0, 3.5, 0), options);
  navigation.addObstacle(barrier);
  expect(await statusAcross(navigation)).toBe('unreachable');
  barrier.position.z = 4;
  navigation.addObstacle(barrier);
  expect((await navigation.findPath(WEST, EAST)).length).toBeGreaterThan(14.5);
  navigation.removeObstacle(barrier);
  expect((await navigation.findPath(WEST, EAST)).length).toBeCloseTo(14, 1);
});

test('static bodies are followed as they come and go, and on a rebake as they move', async () => {
  const { scene, box } = await userScene();
  const navigation = await Navigation.bake(scene);
  const barrier = box(BARRIER, at(0, 3.5, 0));
  expect(await statusAcross(navigation)).toBe('unreachable');
  barrier.position.x = 9;
  navigation.rebake(barrier.getHierarchyBoundingVectors());
  expect(await statusAcross(navigation)).toBe('found');
  barrier.position.x = 0;
  navigation.rebake();
  expect(await statusAcross(navigation)).toBe('unreachable');
  barrier.dispose();
  expect(await statusAcross(navigation)).toBe('found');
});

test('a change outside the baked bounds does no harm', async () => {
  const { scene, box } = await userScene();
  const navigation = await Navigation.bake(scene);
  for (const position of [at(-90, 0, 0), at(90, 0, 90), at(0, 90, 0)]) box([4, 1, 4], position);
  expect((await navigation.findPath(WEST, EAST)).length).toBeCloseTo(14, 1);
});

test('an agent goes round a wall that is built in its way', async () => {
  const { scene, box, node, renderUntil } = await userScene();
  const agent = (await Navigation.bake(scene)).addAgent(node(WEST.clone()));
  agent.setTarget(EAST);
  renderUntil(() => agent.position.x > -4);
  box([1, 7, 8], at(0, 3.5, 1));
  renderUntil(() => agent.position.x > 0);
  expect(agent.position.z).toBeLessThan(-3);
  renderUntil(() => agent.status === 'arrived');
});

describe.each([false, true])('mesh shapes, with useRightHandedSystem %s', (isRightHanded) => {
  const mirror = (mesh) => mesh.scaling.set(1, -1, 1);
  test.each([
    ['a solid', {}, false],
    ['a mirrored solid', { prepare: mirror }, false],
    ['a room', { sideOrientation: Mesh.BACKSIDE }, true],
    ['a mirrored room', { sideOrientation: Mesh.BACKSIDE, prepare: mirror }, true],
  ])('%s has ground inside only if it is a room', async (_, options, isRoom) => {
    const { scene, box } = await userScene({ isRightHanded });
    box([6, 6, 6], at(0, 2, 0), { shape: PhysicsShapeType.MESH, ...options });
    const navigation = await Navigation.bake(scene);
    expect(navigation.getClosestPoint(at(0, 0, 0), 1) !== null).toBe(isRoom);
  });
});

test('thin instances are baked', async () => {
  const { scene, box } = await userScene();
  const prepare = (mesh) => mesh.thinInstanceAdd([Matrix.Translation(0, 3.5, -3), Matrix.Translation(0, 3.5, 3)]);
  box([1, 7, 6], at(0, 0, 0), { prepare });
  expect(await statusAcross(await Navigation.bake(scene))).toBe('unreachable');
});

test('routes go round slow ground', async () => {
  const { scene, box } = await userScene();
  const mud = box([8, 0.04, 4], at(0, 0, 0));
  const navigation = await Navigation.bake(scene, { speedOn: (body) => (body === mud.physicsBody ? 0.2 : 1) });
  const { points } = await navigation.findPath(WEST, EAST);
  expect(Math.max(...points.map(({ z }) => Math.abs(z)))).toBeGreaterThan(2);
});

test('a scene that cannot be baked says why', async () => {
  const { scene, floor, box } = await userScene();
  await expect(Navigation.bake(new Scene(scene.getEngine()))).rejects.toThrow(/no Havok physics/);
  await expect(Navigation.bake(scene, { ignore: [floor] })).rejects.toThrow(/no static physics body/);
  await expect(Navigation.bake(scene, { profile: { hight: 2 } })).rejects.toThrow(/no "hight"/);
  await expect(Navigation.bake(scene, { bounds: { min: at(50, 0, 50), max: at(55, 5, 55) } })).rejects.toThrow(
    /no floor/,
  );
  box([5000, 1, 5000], at(0, -9, 0));
  await expect(Navigation.bake(scene)).rejects.toThrow(/5,000 × 5,000 m.*bounds option/);
});

test("an aborted bake and a disposed navigation leave the user's scene as it was", async () => {
  const { scene, box, node } = await userScene();
  box([60, 1, 60], at(0, -9, 0));
  const engine = scene.getEngine();
  const census = () => [
    scene.transformNodes.length,
    scene.getPhysicsEngine().getBodies().length,
    scene.onBeforeRenderObservable.hasObservers(),
    engine._virtualScenes.length,
    EngineStore.LastCreatedScene === scene,
  ];
  const enemy = node(at(0, 0, 0));
  const before = census();
  const stop = new AbortController();
  await expect(Navigation.bake(scene, { signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow(
    /abort/,
  );
  const navigation = await Navigation.bake(scene);
  navigation.addAgent(enemy);
  navigation.dispose();
  expect(census()).toEqual(before);
  expect(scene.getPhysicsEngine().raycast(at(0, 1, 0), at(0, -1, 0)).hasHit).toBe(true);
});

test('disposing of the scene stops a bake', async () => {
  const { scene, box } = await userScene();
  box([60, 1, 60], at(0, -9, 0));
  await expect(Navigation.bake(scene, { onProgress: () => scene.dispose() })).rejects.toThrow(
    /scene has been disposed/,
  );
});

test('a waypoint table leads a wide body round a slit, to the cheaper of two targets', async () => {
  const { scene, box } = await userScene();
  box([1, 5, 3], at(0, 2.5, -3.5));
  box([1, 5, 2], at(0, 2.5, 0));
  const table = await WaypointTable.build(scene);
  const path = table.findPath(at(-3, 0, -1.5), [at(90, 0, 0), at(8, 0, -3), at(4, 0, -1.5)]);
  expect(path).toMatchObject({ status: 'found', target: 2 });
  expect(Math.max(...path.points.map(({ z }) => z))).toBeGreaterThan(1.9);
  expect(table.findPath(WEST, at(90, 0, 0)).status).toBe('off-grid');
});

test('a voxel map goes through the door, until the wall is weaker', () => {
  const map = new VoxelMap(at(5, 1, 5), { stone: { durability: 50 }, wood: { durability: 5 } });
  for (let z = 0; z < 5; z++) map.setBlock(at(2, 0, z), z === 4 ? 'wood' : 'stone');
  const breaks = () => map.findPath(at(0, 0, 0), at(4, 0, 0)).breaks.map((block) => map.getBlock(block));
  expect(breaks()).toEqual(['wood']);
  expect(map.damageBlock(at(2, 0, 0), 49)).toBe(false);
  expect(breaks()).toEqual(['stone']);
});
