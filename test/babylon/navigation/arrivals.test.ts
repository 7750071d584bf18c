import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { PhysicsShapeBox } from '@babylonjs/core/Physics/v2/physicsShape.js';
import { seededRandom } from 'hotfoot/math';
import { StaticWorld } from '../../../src/babylon/navigation/static-world.ts';
import { havokOf } from '../../../src/babylon/physics/havok-plugin.ts';
import { at, userScene } from './support.ts';

const copyOf = (scene, options = {}) => StaticWorld.use(scene, options, async (world) => world);
const isSolidAt = (world, x) => world.probe.ray(at(x, 9, 20), at(x, -9, 20)) !== undefined;

test.each([1, 2, 3])('the copy follows bodies and meshes that come and go in any order (seed %d)', async (seed) => {
  const { scene, box, node } = await userScene();
  const root = node(at(0, 0, 0));
  const world = await copyOf(scene, { meshes: [root] });
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const shape = PhysicsShapeBox.FromMesh(box([1, 1, 1], at(0, 0, 0), { shape: null }));
  const slots = Array.from({ length: 8 }, (_, index) => ({ x: 2 * index, isSolid: false }));
  const bare = (x, prepare) => box([1, 1, 1], at(x, 0, 20), { shape: null, prepare });
  const makers = [
    (x) => ({ mesh: box([1, 1, 1], at(x, 0, 20)), isSolid: true }),
    (x) => ({ mesh: bare(x, (mesh) => Object.assign(mesh, { parent: root })), isSolid: true }),
    (x) => {
      const mesh = bare(x);
      return { mesh, body: new PhysicsBody(mesh, PhysicsMotionType.STATIC, false, scene) };
    },
  ];
  for (let step = 0; step < 300; step++) {
    const slot = pick(slots);
    if (!slot.mesh) Object.assign(slot, pick(makers)(slot.x));
    else if (slot.body && !slot.isSolid) [slot.body.shape, slot.isSolid] = [shape, true];
    else if (random() < 0.2 && slot.wasSeen) scene.removeMesh(slot.mesh);
    else {
      slot.mesh.dispose();
      Object.assign(slot, { mesh: undefined, body: undefined, isSolid: false, wasSeen: false });
    }
    if (random() < 0.6) continue;
    world.followArrivals();
    expect(slots.map(({ x }) => isSolidAt(world, x))).toEqual(slots.map(({ isSolid }) => isSolid));
    for (const each of slots) each.wasSeen = each.isSolid;
  }
  world.dispose();
});

test('no body is looked at while none comes or goes', async () => {
  const { scene, floor } = await userScene();
  const world = await copyOf(scene);
  let looks = 0;
  Object.defineProperty(floor.physicsBody, 'isDisposed', { get: () => ++looks < 0 });
  world.followArrivals();
  expect(looks).toBe(0);
  world.dispose();
});

test('Havok holds no more after 20 km of bodies than after the first few', async () => {
  const { scene, box, floor } = await userScene();
  floor.dispose();
  const world = await copyOf(scene);
  const trail = [];
  const counts = [];
  for (let x = 0; x < 20000; x += 100) {
    trail.push(box([1, 1, 1], at(x, 0, 20)));
    if (trail.length > 3) trail.shift().dispose();
    world.followArrivals();
    expect(isSolidAt(world, x)).toBe(true);
    const [bodies, shapes, , , worlds] = havokOf(scene).HP_GetStatistics()[1];
    counts.push(bodies + shapes + worlds);
  }
  expect(Math.max(...counts.slice(100))).toBeLessThanOrEqual(Math.max(...counts.slice(0, 100)));
  world.dispose();
});
