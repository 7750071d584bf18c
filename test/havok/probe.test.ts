import { vec3 } from '../../src/core/vec3.ts';
import { addBox, addHull, addMesh } from '../support/physics/colliders.ts';
import { HavokProbe } from '../support/physics/havok-probe.ts';
import { sceneForTest } from '../support/scene.ts';
import { block, floor, insideOut, toMesh } from '../support/shapes.ts';

const CUBE = { centre: vec3(0, 0, 0), size: vec3(2, 2, 2) };
const CAPSULE = { radius: 0.3, bottom: 0.4, top: 1.8 };
const above = vec3(0.1, 5, 0.2);
const below = vec3(0.1, -5, 0.2);
let scene;
let probe;

beforeEach(async () => {
  scene = await sceneForTest();
  probe = new HavokProbe(scene);
});

afterEach(() => probe.dispose());

test('a ray reports the point, the normal and the surface', () => {
  const sand = { name: 'sand', speed: 0.7 };
  addBox(scene, CUBE, { surface: sand });
  const hit = probe.ray(above, below);
  expect(hit.fraction).toBeCloseTo(0.4);
  expect([hit.point.x, hit.point.y, hit.normal.y].map((value) => value.toFixed(2))).toEqual(['0.10', '1.00', '1.00']);
  expect(hit.surface).toBe(sand);
});

test('a capsule is placed by its feet', () => {
  addBox(scene, CUBE);
  expect(probe.sweep(CAPSULE, above, below).fraction).toBeCloseTo(0.44);
  expect(probe.nearest(CAPSULE, vec3(0, 1, 0), 1).gap).toBeCloseTo(0.4);
  expect(probe.nearest(CAPSULE, vec3(0, 1, 0), 0.3)).toBeUndefined();
});

test.each([
  ['a trigger', 0b01, true],
  ['another layer', 0b10, false],
])('no query sees %s', (_, layers, isTrigger) => {
  addBox(scene, CUBE, { layers }).body.shape.isTrigger = isTrigger;
  const masked = new HavokProbe(scene, 0b01);
  expect(masked.ray(above, below)).toBeUndefined();
  expect(masked.sweep(CAPSULE, above, below)).toBeUndefined();
  expect(masked.nearest(CAPSULE, vec3(0, 1, 0), 1)).toBeUndefined();
  expect(masked.overlaps(vec3(0, 1, 0), 1)).toBe(false);
});

test('a moved or removed collider is seen so at once', () => {
  const box = addBox(scene, CUBE);
  box.moveTo(vec3(30, 0, 0));
  expect(probe.ray(above, below)).toBeUndefined();
  expect(probe.overlaps(vec3(30, 1, 0), 0.1)).toBe(true);
  box.dispose();
  expect(probe.overlaps(vec3(30, 1, 0), 0.1)).toBe(false);
});

test('boxes, hulls and closed meshes have an inside; rooms and open meshes do not', () => {
  const cubeAt = (x) => block([x - 1, x + 1], [0, 2], [-1, 1]);
  addBox(scene, { ...CUBE, centre: vec3(0, 1, 0) });
  addHull(
    scene,
    cubeAt(5).flatMap((corners) => corners.map((corner) => vec3(...corner))),
  );
  addMesh(scene, toMesh([...floor([8, 30]), ...cubeAt(10), ...insideOut(cubeAt(15)), ...cubeAt(20).slice(1)]));
  const isInsideAt = (x) => probe.isInsideSolid(vec3(x, 1, 0));
  expect([0, 5, 10, 15, 20, 25].map(isInsideAt)).toEqual([true, true, true, false, false, false]);
});
