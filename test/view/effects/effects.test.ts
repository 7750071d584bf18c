import { TICK, vec3 } from 'hotfoot/math';
import { Effects, setEffectsLevel } from '../../../src/view/effects/effects.ts';
import { createStage, figureOf } from '../characters/stage.ts';

const RED = { r: 1, g: 0, b: 0 };

let scene;
beforeEach(async () => {
  scene = await createStage();
  setEffectsLevel('full');
});
afterEach(() => scene.getEngine().dispose());

const particles = () =>
  scene.meshes
    .filter((mesh) => mesh.name === 'particles' && mesh.isEnabled())
    .reduce((sum, mesh) => sum + mesh.thinInstanceCount, 0);

test('a burst waits while the game is paused, and then dies away', () => {
  const effects = new Effects(scene);
  effects.burst(vec3(), RED, 20);
  effects.update(0);
  expect(particles()).toBe(20);
  effects.update(2);
  expect(particles()).toBe(0);
});

test('a flood of bursts fills the pool and no more', () => {
  const effects = new Effects(scene);
  effects.burst(vec3(), RED, 10_000);
  effects.update(TICK);
  expect(particles()).toBe(256);
});

test.each([
  ['low', 35],
  ['off', 0],
])('the level %s leaves %d particles in a hundred', (level, left) => {
  setEffectsLevel(level);
  const effects = new Effects(scene);
  effects.burst(vec3(), RED, 100);
  effects.update(TICK);
  expect(particles()).toBe(left);
});

test('a runner raises dust by landing and by sliding, but not by running', async () => {
  const { play } = await figureOf(scene);
  play(5, { state: 'fall', velocity: vec3(0, -8, 6) });
  expect(particles()).toBe(0);
  play(5, { state: 'run', velocity: vec3(0, 0, 6) });
  expect(particles()).toBe(10);
  play(60);
  expect(particles()).toBe(0);
  play(40, { state: 'slide' });
  expect(particles()).toBeGreaterThan(10);
});

test('the creature sheds sand even as it stands', async () => {
  const { play } = await figureOf(scene, 'sand-creature');
  play(40);
  expect(particles()).toBeGreaterThan(10);
});
