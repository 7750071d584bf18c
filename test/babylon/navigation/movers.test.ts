import { PhysicsMotionType, PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { StaticWorld } from '../../../src/babylon/navigation/static-world.ts';
import { at, userScene } from './support.ts';

const worldOf = (scene, options = {}) => StaticWorld.use(scene, options, async (world) => world);
const rounded = ({ x, y, z }) => [x, y, z].map((value) => Math.round(value * 100) / 100 + 0);

const KINDS = {
  'a static box': {},
  'a static mesh': { shape: PhysicsShapeType.MESH },
  'a dynamic box': { mass: 1 },
  'no body': { shape: null },
};

test.each(Object.keys(KINDS))(
  'a mover with %s follows its node, and is solid and baked as it is told',
  async (kind) => {
    const { scene, box } = await userScene();
    const crate = box([2, 2, 2], at(0, 1, 0), KINDS[kind]);
    const world = await worldOf(scene);
    const mover = world.addMover(crate);
    const seenAt = (x) => [world.probe, world.fixedProbe, mover.probe].map((probe) => probe.isInsideSolid(at(x, 1, 0)));
    expect(seenAt(0)).toEqual([true, false, true]);
    world.takeChanges();

    crate.position.x = 4;
    expect(mover.follow()).toBe(true);
    expect([seenAt(0), seenAt(4)]).toEqual([
      [false, false, false],
      [true, false, true],
    ]);
    expect([mover.pose.position, mover.bounds.min].map(rounded)).toEqual([
      [4, 1, 0],
      [3, 0, -1],
    ]);
    expect(mover.follow()).toBe(false);

    mover.isSolid = false;
    crate.position.x = -4;
    mover.follow();
    expect([seenAt(-4), world.takeChanges()]).toEqual([[false, false, true], []]);
    mover.isBaked = true;
    expect([seenAt(-4), world.takeChanges().map(({ min }) => rounded(min))]).toEqual([
      [false, true, true],
      [[-5, 0, -1]],
    ]);
    crate.position.x = 4;
    mover.follow();
    expect([seenAt(-4), world.takeChanges()]).toEqual([[false, true, false], []]);
    mover.isBaked = false;
    expect(world.takeChanges().map(({ min }) => rounded(min)[0])).toEqual([-5]);

    mover.dispose();
    world.followArrivals();
    expect(world.fixedProbe.isInsideSolid(at(4, 1, 0))).toBe(kind.includes('static'));
  },
);

test('a mover follows physics, and a leaf that swings on a hinge, whatever their layers', async () => {
  const { scene, box, node, renderUntil } = await userScene();
  const lift = box([2, 0.2, 2], at(-5, 1, 0));
  lift.physicsBody.setMotionType(PhysicsMotionType.ANIMATED);
  lift.physicsBody.setLinearVelocity(at(0, 3, 0));
  const hinge = node(at(2, 0, 0));
  const leaf = box([4, 2, 0.2], at(2, 1, 0), { prepare: (mesh) => (mesh.parent = hinge) });
  leaf.physicsBody.shape.filterMembershipMask = 2;
  const world = await worldOf(scene, { layerMask: 1 });
  const movers = [lift, hinge].map((each) => world.addMover(each));
  expect(world.probe.isInsideSolid(at(5, 1, 0))).toBe(true);
  hinge.rotation.y = Math.PI / 2;
  renderUntil(() => {
    for (const mover of movers) mover.follow();
    return lift.position.y > 2;
  });
  expect(world.probe.ray(at(-5, 9, 0), at(-5, 0, 0)).point.y).toBeCloseTo(lift.position.y + 0.1);
  expect([at(5, 1, 0), at(2, 1, -3)].map((point) => world.probe.isInsideSolid(point))).toEqual([false, true]);
});

test('a mover keeps its last good pose, and goes with its node', async () => {
  const { scene, box } = await userScene();
  const crate = box([2, 2, 2], at(0, 1, 0));
  const world = await worldOf(scene);
  const mover = world.addMover(crate);
  crate.position.x = Number.NaN;
  expect([mover.follow(), world.probe.isInsideSolid(at(0, 1, 0))]).toEqual([false, true]);
  crate.dispose();
  expect(mover.follow()).toBe(false);
  world.followArrivals();
  expect(world.probe.isInsideSolid(at(0, 1, 0))).toBe(false);
});

test('a node is ignored until the last who asked lets go, and nothing is left in Havok', async () => {
  const { scene, box } = await userScene();
  const wall = box([2, 2, 2], at(0, 1, 0));
  const havok = scene.getPhysicsEngine().getPhysicsPlugin()._hknp;
  const before = havok.HP_GetStatistics()[1];
  const world = await worldOf(scene, { meshes: [box([1, 1, 1], at(5, 0.5, 0), { shape: null })] });
  const undoes = [world.ignore(wall), world.ignore(wall)];
  const isBackAfter = (undo) => {
    undo();
    world.followArrivals();
    return world.probe.isInsideSolid(at(0, 1, 0));
  };
  expect([undoes[0], undoes[0], undoes[1]].map(isBackAfter)).toEqual([false, false, true]);
  const mover = world.addMover(box([1, 1, 1], at(-5, 0.5, 0), { shape: null }));
  mover.isBaked = mover.probe.isInsideSolid(at(-5, 0.5, 0));
  world.dispose();
  expect(havok.HP_GetStatistics()[1]).toEqual(before);
});
