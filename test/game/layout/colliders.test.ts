import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import fc from 'fast-check';
import { along, vec3 } from 'hotfoot/math';
import { RUNNER } from '../../../src/core/motor/profile.ts';
import { addLayoutColliders, surfaceOf } from '../../../src/game/layout/colliders.ts';
import { DIRECTIONS, SIDES, span } from '../../../src/game/layout/frame.ts';
import {
  arch,
  awning,
  dome,
  ground,
  ladder,
  patchwork,
  ramp,
  stairs,
  tunnel,
  wall,
} from '../../../src/game/layout/pieces.ts';
import { SAND } from '../../../src/game/layout/surfaces.ts';
import { HavokProbe } from '../../support/physics/havok-probe.ts';
import { sceneForTest } from '../../support/scene.ts';

const SQUARE = [-2, 2];
const STANDING = { radius: RUNNER.radius, bottom: 0.05, top: RUNNER.height };
const SLIDING = { ...STANDING, top: RUNNER.slideHeight };
let scene;
let probe;

beforeEach(async () => {
  scene = await sceneForTest();
  probe = new HavokProbe(scene);
});

afterEach(() => probe.dispose());

const towards = (side, metres) => along(vec3(), DIRECTIONS[side], metres);
const floorAt = ({ x, z }) => probe.ray(vec3(x, 20, z), vec3(x, -20, z));
const surfaceNameAt = ({ x, z }) =>
  surfaceOf(scene.getPhysicsEngine().raycast(new Vector3(x, 20, z), new Vector3(x, -20, z)).body).name;
const passes = (shape, side) => !probe.sweep(shape, towards(side, -4), towards(side, 4));

describe.each(SIDES)('facing %s', (side) => {
  test.each([
    ['stairs', stairs],
    ['a ramp', ramp],
  ])('%s rise that way', (_, make) => {
    addLayoutColliders(scene, [make(SQUARE, SQUARE, 2, side)]);
    expect(floorAt(towards(side, -1.9)).point.y).toBeLessThan(0.3);
    expect(floorAt(towards(side, 1.9)).point.y).toBeGreaterThan(1.9);
  });

  test.each([
    ['a tunnel', tunnel, false],
    ['an awning', awning, false],
    ['an arch', arch, true],
  ])('%s lets the right bodies through', (_, make, upright) => {
    addLayoutColliders(scene, [make(SQUARE, SQUARE, 3, side)]);
    expect(passes(SLIDING, side)).toBe(true);
    expect(passes(STANDING, side)).toBe(upright);
  });

  test('a ladder lies flat on its wall, up to the roof', () => {
    addLayoutColliders(scene, [wall(SQUARE, SQUARE, 5), ladder(towards(side, 2), 5, side)]);
    expect(floorAt(towards(side, 2.05)).point.y).toBeCloseTo(5);
    expect(surfaceNameAt(towards(side, 2.05))).toBe('ladder');
    expect(floorAt(towards(side, 2.15))).toBeUndefined();
  });
});

test('a patch of ground has its own surface', () => {
  addLayoutColliders(scene, patchwork(ground([-9, 9], [-9, 9]), ground(SQUARE, SQUARE, SAND)));
  expect([0, 5].map((x) => surfaceNameAt(vec3(x, 0, 0)))).toEqual(['sand', 'paving']);
});

test('a patchwork covers its first piece exactly once', () => {
  const range = fc.uniqueArray(fc.nat(20), { minLength: 2, maxLength: 2 }).map((ends) => ends.sort((a, b) => a - b));
  const covers = (patches) => {
    const laid = patchwork(ground([0, 20], [0, 20]), ...patches.map(([x, z]) => ground(x, z)));
    expect(laid.reduce((area, { x, z }) => area + span(x) * span(z), 0)).toBe(400);
  };
  fc.assert(fc.property(fc.array(fc.tuple(range, range)), covers), { seed: 1 });
});

test('disposing leaves no body behind', () => {
  addLayoutColliders(scene, [arch(SQUARE, SQUARE, 3, 'east'), dome(vec3(0, 3, 0), 3)]).dispose();
  expect(floorAt(vec3())).toBeUndefined();
  expect(scene.transformNodes).toHaveLength(0);
});

test('a range that runs backwards is refused before anything is built', () => {
  const pieces = [wall(SQUARE, SQUARE, 2), wall([3, 1], SQUARE, 2)];
  expect(() => addLayoutColliders(scene, pieces)).toThrow(/wall at x \[3,1\]/);
  expect(scene.transformNodes).toHaveLength(0);
});
