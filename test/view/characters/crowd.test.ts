import { TICK, vec3 } from 'hotfoot/math';
import { createBody } from '../../../src/core/motor/body.ts';
import { Crowd, loadModel } from '../../../src/view/characters/index.ts';
import { census, createStage } from './stage.ts';

let scene;
let model;
beforeEach(async () => {
  scene = await createStage();
  model = await loadModel(scene, 'chaser');
});
afterEach(() => scene.getEngine().dispose());

/** Runners at 1, 2, 3... metres from the camera, the furthest first. */
const runners = (count) =>
  Array.from({ length: count }, (_, index) => ({
    ...createBody(vec3(count - index, 0, 0)),
    state: 'run',
    velocity: vec3(0, 0, 6),
  }));

const ascending = (numbers) => numbers.sort((a, b) => a - b);

function drawn(crowd) {
  const far = crowd.meshes.at(-1);
  const figures = crowd.meshes.slice(0, -1).filter((mesh) => mesh.isEnabled());
  const matrices = far._thinInstanceDataStorage.matrixData;
  const farCount = far.isEnabled() ? far.thinInstanceCount : 0;
  return {
    near: ascending(figures.map(({ position }) => position.x)),
    far: ascending(Array.from({ length: farCount }, (_, index) => matrices[index * 16 + 12])),
  };
}

test('the nearest are drawn in full and the rest as instances, as the list changes', () => {
  const crowd = new Crowd(scene, model, 2);
  const bodies = runners(5);
  crowd.update(bodies, 1, TICK);
  expect(drawn(crowd)).toEqual({ near: [1, 2], far: [3, 4, 5] });
  crowd.update(bodies.slice(0, 4).reverse(), 1, TICK);
  expect(drawn(crowd)).toEqual({ near: [2, 3], far: [4, 5] });
  crowd.update([], 1, TICK);
  expect(drawn(crowd)).toEqual({ near: [], far: [] });
});

test('one that strikes takes a figure from one that is a little nearer', () => {
  const crowd = new Crowd(scene, model, 1);
  crowd.update(runners(3), 1, TICK, (index) => (index === 1 ? { name: 'grab', progress: 0.2 } : undefined));
  expect(drawn(crowd)).toEqual({ near: [2], far: [1, 3] });
});

test('a thousand take no more meshes than twenty', () => {
  const crowd = new Crowd(scene, model);
  const enabledWith = (count) => {
    crowd.update(runners(count), 1, TICK);
    return scene.meshes.filter((mesh) => mesh.isEnabled()).length;
  };
  const withTwenty = enabledWith(20);
  expect(enabledWith(1000)).toBe(withTwenty);
  expect(drawn(crowd).far).toEqual(Array.from({ length: 992 }, (_, index) => index + 9));
});

test('an instance shows the pose that a full character would', () => {
  const [body] = runners(1);
  const crowd = new Crowd(scene, model, 0);
  const inFull = new Crowd(scene, model, 1);
  const [far] = crowd.meshes;
  const { metres } = model.clips.get('run').drive;
  // A quarter of the cycle, which is a whole number of baked frames.
  const seconds = metres / 4 / body.velocity.z;
  crowd.update([body], 1, seconds);
  inFull.update([body], 1, seconds);

  const [row] = far._userThinInstanceBuffersStorage.data.bakedVertexAnimationSettingsInstanced;
  const rowFloats = model.joints.length * 16;
  const baked = far.bakedVertexAnimationManager.texture.getInternalTexture()._bufferView;
  const posed = inFull.meshes[0].skeleton.getTransformMatrices(null);
  for (let index = 0; index < rowFloats; index++) expect(baked[row * rowFloats + index]).toBeCloseTo(posed[index], 3);
});

test('disposing leaves the scene as it was', () => {
  const before = census(scene);
  const crowd = new Crowd(scene, model);
  crowd.update(runners(200), 1, TICK);
  expect(census(scene)).not.toEqual(before);
  crowd.dispose();
  expect(census(scene)).toEqual(before);
});

test('a chaser that is jostled to and fro keeps its facing, but turns at once to strike', () => {
  const crowd = new Crowd(scene, model, 1);
  const body = { ...createBody(vec3()), state: 'run', velocity: vec3(0, 0, 1) };
  const { rotation } = crowd.meshes[0];
  crowd.update([body], 1, TICK);
  for (let tick = 0; tick < 60; tick++) {
    body.heading = tick % 12 < 6 ? 1 : -1;
    crowd.update([body], 1, TICK);
    expect(Math.abs(rotation.y)).toBeLessThan(0.2);
  }
  for (let tick = 0; tick < 15; tick++) crowd.update([body], 1, TICK, () => ({ name: 'grab', progress: 0.2 }));
  expect(rotation.y).toBeCloseTo(body.heading, 1);
});
