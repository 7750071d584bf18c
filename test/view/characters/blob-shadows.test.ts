import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { vec3 } from 'hotfoot/math';
import { createBody } from '../../../src/core/motor/body.ts';
import { BlobShadows } from '../../../src/view/characters/blob-shadows.ts';
import { addMesh } from '../../support/physics/colliders.ts';
import { HavokProbe } from '../../support/physics/havok-probe.ts';
import { floor, slope, toMesh } from '../../support/shapes.ts';
import { createStage } from './stage.ts';

let scene;
let probe;
let shadows;
beforeEach(async () => {
  scene = await createStage();
  addMesh(scene, toMesh(floor([-10, 0])));
  addMesh(scene, toMesh(slope([0, 4], 2)));
  probe = new HavokProbe(scene);
  shadows = new BlobShadows(scene);
});
afterEach(() => {
  probe.dispose();
  scene.getEngine().dispose();
});

test.each([
  ['a floor', -5, () => 0],
  ['a slope', 2, (x) => x / 2],
])('the spot of a body in the air lies on %s below it', (_, x, heightAt) => {
  shadows.add(probe, createBody(vec3(x, 3, 0)), 1, 1);
  shadows.flush();
  const [matrix] = shadows.mesh.thinInstanceGetWorldMatrices();
  expect(matrix.getTranslation().x).toBeCloseTo(x);
  for (const corner of [new Vector3(0.5, 0.5, 0), new Vector3(-0.5, 0.5, 0), new Vector3(0.5, -0.5, 0)]) {
    const point = Vector3.TransformCoordinates(corner, matrix);
    expect(Vector3.Distance(point, matrix.getTranslation())).toBeCloseTo(Math.SQRT1_2);
    expect(point.y - heightAt(point.x)).toBeCloseTo(0.04);
  }
});

test('a whole crowd is one mesh, with no spot for a body over a chasm', () => {
  for (let index = 0; index < 100; index++) shadows.add(probe, createBody(vec3(-1 - index / 20, 0, 0)), 1, 1);
  shadows.add(probe, createBody(vec3(20, 0, 0)), 1, 1);
  shadows.flush();
  expect(shadows.mesh.thinInstanceCount).toBe(100);
  shadows.flush();
  expect(shadows.mesh.isEnabled()).toBe(false);
});
