import '@babylonjs/core/Meshes/instancedMesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { CreateLines } from '@babylonjs/core/Meshes/Builders/linesBuilder.js';
import { Navigation } from 'hotfoot';
import { seededRandom } from 'hotfoot/math';
import { at, userScene } from './support.ts';

const [WEST, EAST] = [at(-7, 0, 0), at(7, 0, 0)];
const WALL = [2, 6, 12];

const statusAcross = async (navigation) => (await navigation.findPath(WEST, EAST)).status;

/** No bodies: a ground mesh under a root node. */
async function bareScene(hand) {
  const user = await userScene(hand);
  user.floor.dispose();
  const root = user.node(at(0, 0, 0));
  CreateGround('ground', { width: 20, height: 10 }, user.scene).parent = root;
  const mesh = (size, position, parent = root) => Object.assign(user.box(size, position, { shape: null }), { parent });
  return { ...user, root, mesh };
}

describe.each([{ isRightHanded: false }, { isRightHanded: true }])('right-handed: $isRightHanded', (hand) => {
  test('an agent climbs over a wall in a scene with no bodies', async () => {
    const { scene, root, mesh, node, renderUntil } = await bareScene(hand);
    mesh([2, 2, 10], at(0, 1, 0));
    const agent = (await Navigation.bake(scene, { meshes: [root] })).addAgent(node(WEST.clone()));
    const states = new Set();
    agent.onStateChangedObservable.add((state) => states.add(state));
    agent.setTarget(EAST);
    renderUntil(() => agent.status === 'arrived');
    expect(states).toContain('climb');
    expect(scene.getPhysicsEngine().getBodies()).toEqual([]);
  });

  test('meshes and instances are solid where they are drawn, however they are mirrored and sheared', async () => {
    const { scene, root, mesh, node } = await bareScene(hand);
    const random = seededRandom(3);
    const stretch = () => at(...[0, 1, 2].map(() => (0.7 + random()) * (random() < 0.3 ? -1 : 1)));
    const turn = () => Quaternion.FromEulerAngles(random(), 6 * random(), random());
    const pose = (each, position) => Object.assign(each, { position, scaling: stretch(), rotationQuaternion: turn() });
    const matrices = Array.from({ length: 18 }, (_, index) => {
      const parent = Object.assign(pose(node(at(0, 0, 0)), at(30 * (index + 1), 0, 0)), { parent: root });
      const box = pose(mesh([2, 2, 2], at(0, 0, 0), parent), at(1, 0, 0));
      if (index % 3 === 0) return box.computeWorldMatrix(true);
      if (index % 3 === 1)
        return pose(box.createInstance('outside the root'), at(30 * index, 0, 50)).computeWorldMatrix(true);
      const thin = Matrix.Compose(stretch(), turn(), at(0, 2, 0));
      box.thinInstanceAdd(thin);
      return thin.multiply(box.computeWorldMatrix(true));
    });
    const { probe } = await Navigation.bake(scene, { meshes: [root], bounds: { min: at(0, -1, 0), max: at(2, 1, 2) } });
    for (const matrix of matrices) {
      const [inside, outside] = [0.95, 1.05].map((x) => Vector3.TransformCoordinates(at(x, 0.9, -0.9), matrix));
      expect([probe.isInsideSolid(inside), probe.isInsideSolid(outside)]).toEqual([true, false]);
      expect(probe.ray(outside, inside).fraction).toBeCloseTo(0.5, 1);
    }
  });
});

test('meshes that come and go are followed at once, and those that move or change on rebake', async () => {
  const { scene, root, mesh } = await bareScene();
  const navigation = await Navigation.bake(scene, { meshes: [root] });
  const wall = mesh(WALL, at(0, 3, 0));
  expect(await statusAcross(navigation)).toBe('unreachable');
  wall.position.z = 20;
  navigation.rebake();
  expect(await statusAcross(navigation)).toBe('found');
  const instance = Object.assign(wall.createInstance('instance'), { position: at(0, 3, 0) });
  expect(await statusAcross(navigation)).toBe('unreachable');
  instance.dispose();
  expect(await statusAcross(navigation)).toBe('found');
  wall.bakeTransformIntoVertices(Matrix.Translation(0, 0, -20));
  navigation.rebake();
  expect(await statusAcross(navigation)).toBe('unreachable');
  navigation.removeObstacle(wall);
  expect(await statusAcross(navigation)).toBe('found');
});

test("what is disabled, ignored, dynamic, nowhere, a line or an agent's is left out", async () => {
  const { scene, root, mesh, box } = await bareScene();
  mesh(WALL, at(-3, 3, 0)).setEnabled(false);
  const pattern = mesh(WALL, at(0, 3, 0), null);
  pattern.setEnabled(false);
  pattern.createInstance('far').position.z = 30;
  mesh(WALL, at(Number.NaN, 3, 0));
  mesh(WALL, at(1, 3, 0)).scaling.setAll(0);
  const ignored = mesh(WALL, at(3, 3, 0));
  box(WALL, at(5, 3, 0), { mass: 1 }).parent = root;
  CreateLines('lines', { points: [at(0, 0, -30), at(0, 0, 30), at(0, 30, 0)] }, scene).parent = root;
  const navigation = await Navigation.bake(scene, { meshes: [root, pattern], ignore: [ignored] });
  navigation.addAgent(mesh([1, 6, 12], at(-5, 3, 0)));
  expect(await statusAcross(navigation)).toBe('found');
  expect(navigation.probe.isInsideSolid(at(0, 3, 30))).toBe(true);
});

test('a saved bake knows its meshes', async () => {
  const saveOrLoad = async (wallX, saved) => {
    const { scene, root, mesh } = await bareScene();
    mesh(WALL, at(wallX, 3, 0));
    return saved
      ? Navigation.load(scene, saved, { meshes: [root] })
      : (await Navigation.bake(scene, { meshes: [root] })).save();
  };
  const saved = await saveOrLoad(0);
  expect(await statusAcross(await saveOrLoad(0, saved))).toBe('unreachable');
  await expect(saveOrLoad(1, saved)).rejects.toThrow(/another level/);
});

test('anything but a list of nodes is refused', async () => {
  const { scene, root } = await bareScene();
  await expect(Navigation.bake(scene, { meshes: root })).rejects.toThrow(/meshes must be an array/);
  await expect(Navigation.bake(scene, { meshes: [root, null] })).rejects.toThrow(/meshes\[1\] must be/);
  await expect(Navigation.bake(scene, { meshes: [root], ignore: root })).rejects.toThrow(/ignore must be an array/);
  await expect(Navigation.bake(scene, { meshes: [] })).rejects.toThrow(/no static physics body/);
});
