import { havokOf } from '../../src/babylon/physics/havok-plugin.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { IDENTITY } from '../../src/core/world/geometry/pose.ts';
import { PLAIN_SURFACE } from '../../src/core/world/probe.ts';
import { acquireShape, releaseShape } from '../../src/havok/shapes.ts';
import { HavokWorld } from '../../src/havok/world.ts';
import { sceneForTest } from '../support/scene.ts';

const CAPSULE = { radius: 0.5, bottom: -1, top: 1 };
let havok;
let world;

beforeEach(async () => {
  havok = havokOf(await sceneForTest());
  world = new HavokWorld(havok);
});

afterEach(() => world.dispose());

const poseAt = (x) => ({ ...IDENTITY, position: vec3(x, 0, 0) });
const addAt = (x, shape = { kind: 'box', size: vec3(2, 2, 2) }) =>
  world.add({ shape, pose: poseAt(x), surface: PLAIN_SURFACE });
const topAt = (x) => world.probe.ray(vec3(x, 5, 0), vec3(x, -5, 0))?.point.y;

function countsInHavok() {
  const [bodies, shapes, , , worlds] = havok.HP_GetStatistics()[1];
  return { bodies, shapes, worlds };
}

test.each([5, 1024, 1100, 3072, 300000.01, 4e6])('a long cast meets the first of two boxes at %d m', (x) => {
  addAt(x + 3000);
  addAt(x);
  const [from, to] = [vec3(-700, 0, 0), vec3(1e7, 0, 0)];
  const { point, fraction } = world.probe.ray(from, to);
  expect(point.x).toBeCloseTo(x - 1, 2);
  expect(from.x + fraction * (to.x - from.x)).toBeCloseTo(x - 1, 2);
  expect(from.x + world.probe.sweep(CAPSULE, from, to).fraction * (to.x - from.x)).toBeCloseTo(x - 1.5, 1);
  expect(world.probe.ray(to, from).point.x).toBeCloseTo(x + 3001, 2);
});

test('a query of long reach sees into the next region', () => {
  addAt(2000);
  expect(world.probe.gap(vec3(1000, 0, 0), 1500)).toBeCloseTo(999, 1);
  expect(world.probe.gap(vec3(1000, 0, 0), 500)).toBe(500);
});

test('a query at no place finds nothing', () => {
  addAt(0);
  expect([topAt(Number.NaN), topAt(Infinity)]).toEqual([undefined, undefined]);
  expect(world.probe.overlaps(vec3(Number.NaN, 0, 0), 1)).toBe(false);
});

test('a solid is found all along a journey, and leaves nothing behind it', () => {
  const collider = addAt(0);
  const before = countsInHavok();
  for (let x = 0; x < 30000; x += 97) {
    collider.moveTo(poseAt(x));
    expect([topAt(x), topAt(x - 97)]).toEqual([expect.closeTo(1), undefined]);
  }
  expect(countsInHavok().worlds).toBeLessThanOrEqual(before.worlds + 2);
  expect(countsInHavok()).toMatchObject({ bodies: before.bodies, shapes: before.shapes });
});

test('a vast floor is found everywhere, in a bounded number of worlds', () => {
  const before = countsInHavok();
  addAt(0, { kind: 'box', size: vec3(4e5, 2, 4e5) });
  for (let x = -1.5e5; x < 1.5e5; x += 3000) expect(topAt(x)).toBeCloseTo(1, 1);
  expect(countsInHavok().worlds - before.worlds).toBeLessThan(40);
});

test('a shared shape outlives its maker, even while its collider is disabled', () => {
  const own = { kind: 'box', size: vec3(2, 4, 2) };
  const collider = addAt(0, { kind: 'opaque', sharedId: acquireShape(havok, own)[0] });
  collider.setEnabled(false);
  releaseShape(havok, own);
  addAt(9);
  collider.setEnabled(true);
  expect(topAt(0)).toBeCloseTo(2);
});
