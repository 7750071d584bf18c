import { TICK, vec3 } from 'hotfoot/math';
import { createBody } from '../../../src/core/motor/body.ts';
import { loadFigures } from '../../../src/view/characters/load-figures.ts';
import { LOOKS } from '../../../src/view/characters/looks.ts';
import { createStage, navigationOf } from './stage.ts';

let scene;
beforeEach(async () => {
  scene = await createStage();
});
afterEach(() => scene.getEngine().dispose());

async function chasers(nearCount = 8) {
  return (await loadFigures(await navigationOf(scene), LOOKS.chaser, nearCount)).crowd;
}

function draw(crowd, bodies, actionOf = () => undefined) {
  crowd.members = bodies.map((body, index) => ({ body, action: actionOf(index) }));
  crowd.update(TICK);
}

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
  const figures = crowd.meshes.filter((mesh) => mesh.name === 'body' && mesh.isEnabled());
  const matrices = far._thinInstanceDataStorage.matrixData;
  const farCount = far.isEnabled() ? far.thinInstanceCount : 0;
  return {
    near: ascending(figures.map((mesh) => mesh.computeWorldMatrix(true).getTranslation().x)),
    far: ascending(Array.from({ length: farCount }, (_, index) => matrices[index * 16 + 12])),
  };
}

test('the nearest are drawn in full and the rest as instances, as the list changes', async () => {
  const crowd = await chasers(2);
  const bodies = runners(5);
  draw(crowd, bodies);
  expect(drawn(crowd)).toEqual({ near: [1, 2], far: [3, 4, 5] });
  draw(crowd, bodies.slice(0, 4).reverse());
  expect(drawn(crowd)).toEqual({ near: [2, 3], far: [4, 5] });
  draw(crowd, []);
  expect(drawn(crowd)).toEqual({ near: [], far: [] });
});

test('one that strikes takes a figure from one that is a little nearer', async () => {
  const crowd = await chasers(1);
  draw(crowd, runners(3), (index) => (index === 1 ? { name: 'grab', progress: 0.2 } : undefined));
  expect(drawn(crowd)).toEqual({ near: [2], far: [1, 3] });
});

test('a thousand take no more meshes than twenty', async () => {
  const crowd = await chasers();
  const enabledWith = (count) => {
    draw(crowd, runners(count));
    return scene.meshes.filter((mesh) => mesh.isEnabled()).length;
  };
  const withTwenty = enabledWith(20);
  expect(enabledWith(1000)).toBe(withTwenty);
  expect(drawn(crowd).far).toEqual(Array.from({ length: 992 }, (_, index) => index + 9));
});

test('a chaser that is jostled to and fro keeps its facing, but turns at once to strike', async () => {
  const crowd = await chasers(1);
  const body = { ...createBody(vec3()), state: 'run', velocity: vec3(0, 0, 1) };
  let heading;
  crowd.onDrawnObservable.add(({ playing }) => {
    heading = playing.heading;
  });
  draw(crowd, [body]);
  for (let tick = 0; tick < 60; tick++) {
    body.heading = tick % 12 < 6 ? 1 : -1;
    draw(crowd, [body]);
    expect(Math.abs(heading)).toBeLessThan(0.2);
  }
  for (let tick = 0; tick < 15; tick++) draw(crowd, [body], () => ({ name: 'grab', progress: 0.2 }));
  expect(heading).toBeCloseTo(body.heading, 1);
});
