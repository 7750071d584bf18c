// Real Node workers, on the script that the package carries.
import { Worker } from 'node:worker_threads';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateCylinder } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { PhysicsShapeHeightField } from '@babylonjs/core/Physics/v2/physicsShape.js';
import { jest } from '@jest/globals';
import { Navigation } from 'hotfoot';
import { havokOf } from '../../src/babylon/physics/havok-plugin.ts';
import { useBakeWorkers } from '../support/bake-workers.ts';
import { addMesh } from '../support/physics/colliders.ts';
import { sceneForTest } from '../support/scene.ts';
import { block, jumble, toMesh } from '../support/shapes.ts';

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function until(holds) {
  while (!holds()) await pause(5);
}

function solid(mesh, type, ...position) {
  mesh.position.set(...position);
  return new PhysicsAggregate(mesh, type, { mass: 0 }, mesh.getScene());
}

/** A mesh yard, a floor with a box and a cylinder, and a height field, side by side. */
async function mixedScene() {
  const scene = await sceneForTest();
  addMesh(scene, toMesh(jumble(3, 8).flat()));
  solid(CreateBox('floor', { width: 30, height: 1, depth: 10 }, scene), PhysicsShapeType.BOX, 23, -0.5, 0);
  solid(CreateBox('ledge', { size: 2 }, scene), PhysicsShapeType.BOX, 15, 1, 0);
  solid(CreateCylinder('drum', { diameter: 3, height: 1.5 }, scene), PhysicsShapeType.CYLINDER, 31.5, 0.75, 0);
  const hills = Object.assign(new TransformNode('hills', scene), { position: new Vector3(43, 0, 0) });
  const heights = Float32Array.from({ length: 36 }, (_, index) => 0.4 * Math.sin(index));
  new PhysicsBody(hills, 0, false, scene).shape = new PhysicsShapeHeightField(10, 10, 6, 6, heights, scene);
  return scene;
}

const bake = (scene, options) => Navigation.bake(scene, { autoUpdate: false, ...options });

/** A small bake may be over before a worker has started, so a first navigation starts them. */
async function bakeWithReady(scene, bakeWorkers, options = {}) {
  const { jobs } = (await bake(scene, { bakeWorkers, bounds: { min: Vector3.Zero(), max: Vector3.One() } })).level;
  jobs.expect(bakeWorkers);
  await until(() => jobs.room === 2 * bakeWorkers);
  return bake(scene, { bakeWorkers, ...options });
}

let pools = 0;

/** Workers that run `preamble` first. A pool is for one set of Havok's functions, so this adds one on both sides. */
function useOwnPool(scene, preamble = '') {
  const name = `HP_Test${pools++}`;
  const havok = havokOf(scene);
  havok[name] = true;
  scene.onDisposeObservable.add(() => delete havok[name]);
  useBakeWorkers(`
    const keys = Object.keys;
    Object.keys = (object) => (object?.HP_World_Create ? [...keys(object), '${name}'] : keys(object));
    ${preamble}`);
}

let savedWithNone;

beforeAll(async () => {
  useBakeWorkers();
  const navigation = await bake(await mixedScene(), { bakeWorkers: 0 });
  expect(navigation.statistics.jobsInWorkers).toBe(0);
  savedWithNone = Buffer.from(await navigation.save());
});

afterEach(() => {
  useBakeWorkers();
  jest.restoreAllMocks();
});

const isAsWithNone = async (navigation) => savedWithNone.equals(await navigation.save());

test.each([1, 3])('with %i workers, a bake has the same bytes as with none', async (count) => {
  const navigation = await bakeWithReady(await mixedScene(), count);
  expect(navigation.statistics.jobsInWorkers).toBeGreaterThan(1);
  expect(await isAsWithNone(navigation)).toBe(true);
});

test('a mesh is posted to a worker once, and freed there when it leaves the level', async () => {
  const scene = await sceneForTest();
  solid(CreateBox('floor', { width: 70, height: 1, depth: 4 }, scene), PhysicsShapeType.BOX, 0, -0.5, 0);
  const kerb = addMesh(scene, toMesh(block([-34, 34], [0, 0.2], [1, 2])));
  const post = jest.spyOn(Worker.prototype, 'postMessage');
  const navigation = await bakeWithReady(scene, 1);
  const count = (wanted) => post.mock.calls.filter(([{ kind }]) => kind === wanted).length;
  const kept = count('keep');
  expect(count('job')).toBeGreaterThan(2 * kept);
  expect([kept > 0, count('free')]).toEqual([true, 0]);
  kerb.dispose();
  await navigation.whenSettled();
  expect(count('free')).toBeGreaterThan(0);
  scene.dispose();
  expect(count('free')).toBe(kept);
});

test.each([
  ['throws', 'throw new Error("out of memory")', /out of memory/],
  ['exits', 'process.exit(1)', /it stopped/],
])('a worker that %s in a job is told once, and costs nothing', async (_, crash, message) => {
  const scene = await mixedScene();
  useOwnPool(scene, `addEventListener('message', ({ data }) => { if (data.kind === 'job') ${crash}; })`);
  const navigation = await bakeWithReady(scene, 2);
  const errors = [];
  navigation.onErrorObservable.add((error) => errors.push(error.message));
  expect(await isAsWithNone(navigation)).toBe(true);
  await pause(20);
  expect(errors).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['cannot start', 'throw new Error("forbidden")'],
  ['has another Havok', 'Object.keys = keys'],
])('a worker that %s is passed over in silence', async (_, preamble) => {
  const scene = await mixedScene();
  useOwnPool(scene, preamble);
  const navigation = await bake(scene, { bakeWorkers: 1 });
  const onError = jest.fn();
  navigation.onErrorObservable.add(onError);
  navigation.level.jobs.expect(1);
  await until(() => !navigation.level.jobs.hasWorkers);
  expect([await isAsWithNone(navigation), navigation.statistics.jobsInWorkers]).toEqual([true, 0]);
  expect(onError).not.toHaveBeenCalled();
});

test('worker: false means none, and wrong options are named', async () => {
  const scene = await sceneForTest();
  solid(CreateBox('floor', { size: 3 }, scene), PhysicsShapeType.BOX, 0, 0, 0);
  expect((await bake(scene, { worker: false })).level.jobs.hasWorkers).toBe(false);
  for (const bakeWorkers of [-1, 1.5, '2', null, Number.NaN, 1000]) {
    await expect(bake(scene, { bakeWorkers })).rejects.toThrow(/^bakeWorkers must be/);
  }
  for (const havokWasm of ['', 3, {}, null]) await expect(bake(scene, { havokWasm })).rejects.toThrow(/^havokWasm/);
});

test('a heap of new rocks is turned into plain data a rock at a time, and one may go meanwhile', async () => {
  const scene = await sceneForTest();
  solid(CreateBox('floor', { width: 12, height: 1, depth: 12 }, scene), PhysicsShapeType.BOX, 0, -0.5, 0);
  const navigation = await bakeWithReady(scene, 1);
  const rocks = Array.from({ length: 12 }, (_, index) => {
    const rock = CreateCylinder('rock', { diameter: 1 + index / 20, height: 1, tessellation: 5 }, scene);
    return solid(rock, PhysicsShapeType.CONVEX_HULL, index / 2 - 3, 0.5, index % 2).transformNode;
  });
  const { baker } = navigation.world.rebaker;
  const build = jest.spyOn(havokOf(scene), 'HP_Shape_CreateConvexHull');
  const buildsByStep = [];
  const step = baker.step.bind(baker);
  baker.step = (stage) => {
    const before = build.mock.calls.length;
    const hasStepped = step(stage);
    if (build.mock.calls.length > before) buildsByStep.push(build.mock.calls.length - before);
    return hasStepped;
  };
  const settled = navigation.whenSettled();
  while (buildsByStep.length === 0) baker.step('all');
  rocks.pop().dispose();
  navigation.update(0);
  await settled;
  await navigation.whenSettled();

  expect(buildsByStep.length).toBeGreaterThanOrEqual(rocks.length);
  // A rock takes a few guesses.
  expect(Math.max(...buildsByStep)).toBeLessThan(10);
  const fresh = await bake(scene, { bakeWorkers: 0 });
  expect(Buffer.from(await navigation.save()).equals(await fresh.save())).toBe(true);
});
