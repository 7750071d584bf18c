import { Matrix, Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { PhysicsMotionType, PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import {
  PhysicsShape,
  PhysicsShapeBox,
  PhysicsShapeContainer,
  PhysicsShapeMesh,
} from '@babylonjs/core/Physics/v2/physicsShape.js';
import { Navigation } from 'hotfoot';
import { seededRandom } from 'hotfoot/math';
import { randomBodies } from './random-bodies.ts';
import { at, userScene } from './support.ts';

const HANDS = [{ isRightHanded: false }, { isRightHanded: true }];
const [WEST, EAST] = [at(-7, 0, 0), at(7, 0, 0)];
/** For tests that ask only the probe, and so need little baked. */
const CORNER = { min: at(-10, -1, -5), max: at(-8, 1, -3) };

const BALL = { radius: 0.1, bottom: -0.1, top: 0.1 };

const statusAcross = async (navigation) => (await navigation.findPath(WEST, EAST)).status;

function give(node, shape) {
  new PhysicsBody(node, PhysicsMotionType.STATIC, false, node.getScene()).shape = shape;
}

describe.each(HANDS)('right-handed: $isRightHanded', (hand) => {
  test("the floor that is found is the one that a ray finds in the user's own world", async () => {
    let raised = 0;
    for (let seed = 1; seed <= 18; seed++) {
      const { scene } = await userScene(hand);
      const random = seededRandom(seed);
      const makers = Object.entries(randomBodies(scene, random));
      const [kind, make] = makers[seed % makers.length];
      make();
      make();
      scene.render();
      // One level in four is baked whole. As that number is not a factor of the kinds', each kind has its turn.
      const isWhole = seed % 4 === 0;
      const profile = { jumpHeight: 0, reach: 0, slideLength: 0 };
      const navigation = await Navigation.bake(scene, {
        profile,
        bounds: isWhole ? undefined : { ...CORNER, max: at(-8, 9, 5) },
      });
      const truth = (x, top, z, bottom) => {
        const { hasHit, hitPointWorld } = scene.getPhysicsEngine().raycast(at(x, top, z), at(x, bottom, z));
        return hasHit ? hitPointWorld.y : undefined;
      };
      const faults = [];
      for (let sample = 0; sample < 150; sample++) {
        const [x, z] = [random() * 18 - 9, random() * 18 - 9];
        const [expected, found] = [truth(x, 30, z, -30), navigation.probe.ray(at(x, 30, z), at(x, -30, z))?.point.y];
        if (expected !== found && !(Math.abs(expected - found) < 0.01)) {
          // A convex shape that is sheared becomes a mesh, which lies a little within it.
          if (kind !== 'container' || !navigation.probe.overlaps(at(x, expected ?? found, z), 0.06))
            faults.push({ x, z, expected, found });
        }
        if (found !== undefined && !navigation.probe.sweep(BALL, at(x, 30, z), at(x, found, z)))
          faults.push({ fallsThrough: [x, found, z] });
        if (expected > 0.1) raised++;
        if (!isWhole) continue;
        const feet = navigation.getClosestPoint(at(x, expected ?? 0, z));
        if (truth(feet.x, feet.y + 0.45, feet.z, feet.y - 0.45) === undefined) faults.push({ floating: feet });
      }
      expect({ seed, kind, faults: faults.slice(0, 2) }).toEqual({ seed, kind, faults: [] });
    }
    expect(raised).toBeGreaterThan(100);
  });

  test('a closed mesh is solid inside, however deep in containers, turned, stretched and mirrored', async () => {
    const random = seededRandom(5);
    const between = (low, high) => low + random() * (high - low);
    const { scene, box, node } = await userScene(hand);
    for (let index = 0; index < 24; index++) {
      const mesh = box([2, 3, 4], at(0, 0, 0), { shape: null });
      mesh.bakeTransformIntoVertices(Matrix.Translation(0.5, 0.3, -0.4));
      let shape = new PhysicsShapeMesh(mesh, scene);
      if (index % 2) mesh.dispose();
      for (let depth = 0; depth <= index % 3; depth++) {
        const container = new PhysicsShapeContainer(scene);
        const scale = at(...[0, 1, 2].map(() => between(0.7, 1.4) * (random() < 0.3 ? -1 : 1)));
        container.addChild(shape, at(between(-1, 1), 0, 0), Quaternion.FromEulerAngles(random(), random(), 0), scale);
        if (index % 4 === 0) shape.dispose();
        shape = container;
      }
      give(node(at(30 * (index + 1), 0, 0)), shape);
    }
    const { probe } = await Navigation.bake(scene, { bounds: CORNER });
    const physics = scene.getPhysicsEngine();
    let inside = 0;
    for (let sample = 0; sample < 2400; sample++) {
      const point = at(30 * ((sample % 24) + 1) + between(-3, 3), between(-3, 3), between(-3, 3));
      if (probe.overlaps(point, 0.02)) continue;
      const isBetweenFaces = [20, -20].every((y) => physics.raycast(point, at(point.x, y, point.z)).hasHit);
      expect([sample, probe.isInsideSolid(point)]).toEqual([sample, isBetweenFaces]);
      if (!isBetweenFaces) continue;
      expect([sample, probe.sweep(BALL, at(point.x, 20, point.z), point) !== undefined]).toEqual([sample, true]);
      inside++;
    }
    expect(inside).toBeGreaterThan(100);
  });

  test.each([
    ['a solid', Mesh.FRONTSIDE, false],
    ['a room', Mesh.BACKSIDE, true],
  ])('a closed mesh in a container is %s if it is drawn as one', async (_, sideOrientation, hasFloor) => {
    const { scene, box, node } = await userScene(hand);
    const container = new PhysicsShapeContainer(scene);
    container.addChild(new PhysicsShapeMesh(box([6, 6, 6], at(0, 0, 0), { shape: null, sideOrientation }), scene));
    give(node(at(0, 2.9, 0)), container);
    expect((await Navigation.bake(scene)).getClosestPoint(at(0, 0, 0), 1) !== null).toBe(hasFloor);
  });
});

test('a mirrored wall with its origin at its base stands the right way up', async () => {
  const { scene, box } = await userScene();
  box([1, 6, 10], at(0, 0, 0), {
    prepare(wall) {
      wall.bakeTransformIntoVertices(Matrix.Translation(0, 3, 0));
      wall.scaling.x = -1;
    },
  });
  expect(await statusAcross(await Navigation.bake(scene))).toBe('unreachable');
});

test("one body on a glTF file's mirrored root is solid where its meshes are", async () => {
  const { scene, box } = await userScene();
  const root = new Mesh('__root__', scene);
  Object.assign(root, { rotationQuaternion: new Quaternion(0, 1, 0, 0), scaling: at(1, 1, -1) });
  Object.assign(box([4, 6, 10], at(2, 2.9, 0), { shape: null }), { parent: root });
  give(
    root,
    new PhysicsShape({ type: PhysicsShapeType.MESH, parameters: { mesh: root, includeChildMeshes: true } }, scene),
  );
  const navigation = await Navigation.bake(scene);
  expect(await statusAcross(navigation)).toBe('unreachable');
  expect([-2, 2].map((x) => navigation.probe.isInsideSolid(at(x, 1, 0)))).toEqual([true, false]);
});

test('a door that is turned about a pivot is baked where it collides', async () => {
  const { scene, box } = await userScene();
  box([4, 3, 1], at(0, 1.5, 0), {
    prepare(door) {
      door.setPivotPoint(at(-2, 0, 0));
      door.rotation.y = Math.PI;
    },
  });
  const { probe } = await Navigation.bake(scene);
  expect([-4, 0].map((x) => probe.isInsideSolid(at(x, 1, 0)))).toEqual([true, false]);
});

test.each(['BOX', 'MESH'])('the clone of a disposed %s still blocks, before the bake or after it', async (type) => {
  const { scene, box } = await userScene();
  const early = await Navigation.bake(scene);
  const wall = box([1, 6, 10], at(0, 3, 0), { shape: PhysicsShapeType[type] });
  const clone = wall.clone();
  wall.dispose();
  scene.render();
  early.rebake();
  const late = await Navigation.bake(scene);
  expect([await statusAcross(early), await statusAcross(late)]).toEqual(['unreachable', 'unreachable']);
  clone.dispose();
  expect(await statusAcross(late)).toBe('found');
});

test("layers and triggers count for each of a container's shapes, and rebake follows changes to them", async () => {
  const { scene, node } = await userScene();
  const container = new PhysicsShapeContainer(scene);
  const cube = () => new PhysicsShapeBox(at(0, 0, 0), Quaternion.Identity(), at(2, 2, 2), scene);
  const cubes = [
    cube(),
    Object.assign(cube(), { filterMembershipMask: 2 }),
    Object.assign(cube(), { isTrigger: true }),
  ];
  for (const [index, shape] of cubes.entries()) container.addChild(shape, at(3 * index, 0, 0));
  give(node(at(-3, 1, 0)), container);
  const navigation = await Navigation.bake(scene, { layerMask: 1 });
  const solids = () => [-3, 0, 3, 6].map((x) => navigation.getClosestPoint(at(x, 0, 0), 0.6) === null);
  expect(solids()).toEqual([true, false, false, false]);
  cubes[1].filterMembershipMask = 1;
  container.addChild(cube(), at(9, 0, 0));
  navigation.rebake();
  expect(solids()).toEqual([true, true, false, true]);
});

test('surfaceOf names a surface, and its speed takes the place of speedOn', async () => {
  const { scene, floor, box } = await userScene();
  box([2, 0.2, 2], at(4, 0.1, 0));
  const surfaceOf = (body) => (body.transformNode === floor ? { name: 'sand', speed: 0.7 } : undefined);
  const { probe } = await Navigation.bake(scene, { surfaceOf, speedOn: () => 0.5 });
  expect([0, 4].map((x) => probe.ray(at(x, 1, 0), at(x, -1, 0)).surface)).toEqual([
    { name: 'sand', speed: 0.7 },
    { name: 'rough', speed: 0.5 },
  ]);
  await expect(Navigation.bake(scene, { surfaceOf: () => ({ speed: 2 }) })).rejects.toThrow(/surfaceOf must give/);
  await expect(Navigation.bake(scene, { surfaceOf: 'sand' })).rejects.toThrow(/surfaceOf must be a function/);
});
