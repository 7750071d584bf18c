import { SAND_CREATURE } from '../../../../src/core/motor/profile.ts';
import { Beam } from '../../../../src/core/search/waypoints/beam.ts';
import { vec3 } from '../../../../src/core/vec3.ts';
import { addBox } from '../../../support/physics/colliders.ts';
import { HavokProbe } from '../../../support/physics/havok-probe.ts';
import { barrier, block, door, floor } from '../../../support/shapes.ts';
import { FIXED, MOVING, world } from './support.ts';

const hall = floor([-8, 8]);
const banks = [floor([-8, -1]), floor([1, 8])];
const [west, east] = [vec3(-5, 0, 0), vec3(5, 0, 0)];
const WALL = { centre: vec3(0, 2, 0), size: vec3(1, 4, 6) };

test.each([
  ['open floor', [hall]],
  ['a door 2.1 m wide', [hall, door([0, 1], [-1.05, 1.05])]],
  ['a lintel at 3.1 m', [hall, barrier([0, 1], 3.1)]],
  ['a kerb', [hall, block([0, 1], [0, 0.3], [-3, 3])]],
  ['a bridge', [...banks, floor([-1, 1], 0, [-1, 1])]],
])('a beam passes %s', async (_, solids) => {
  const { probe } = await world(solids);
  expect(new Beam(probe, SAND_CREATURE).cast(west, east)).toBe(10);
});

test.each([
  ['a thin post between its middle and its edge', [hall, block([0, 0.05], [0, 5], [0.5, 0.55])]],
  ['a low lintel', [hall, barrier([0, 0.2], 2.7)]],
  ['a door 1.9 m wide', [hall, door([0, 1], [-0.95, 0.95])]],
  ['a knee-high wall', [hall, block([0, 0.2], [0, 0.6], [-3, 3])]],
  ['a pit', banks],
  ['a pit between its edges', [...banks, floor([-1, 1], 0, [-3, -0.7]), floor([-1, 1], 0, [0.7, 3])]],
  ['a plank narrower than its stance', [...banks, floor([-1, 1], 0, [-0.2, 0.2])]],
])('a beam is broken by %s', async (_, solids) => {
  const { probe } = await world(solids);
  expect(new Beam(probe, SAND_CREATURE).cast(west, east)).toBe(Infinity);
});

test('a beam ignores triggers and other layers', async () => {
  const { scene, probe } = await world([hall]);
  const wall = addBox(scene, WALL, { layers: MOVING });
  expect(new Beam(probe, SAND_CREATURE).cast(west, east)).toBe(Infinity);
  expect(new Beam(new HavokProbe(scene, FIXED), SAND_CREATURE).cast(west, east)).toBe(10);
  wall.body.shape.isTrigger = true;
  expect(new Beam(probe, SAND_CREATURE).cast(west, east)).toBe(10);
});

test('slow ground adds to the cost', async () => {
  const { scene, probe } = await world(banks);
  addBox(scene, { centre: vec3(0, -0.5, 0), size: vec3(2, 1, 6) }, { surface: { name: 'quicksand', speed: 0.25 } });
  const slow = new Beam(probe, SAND_CREATURE).cast(west, east);
  expect(Math.abs(slow - 16)).toBeLessThan(1.6);
});
