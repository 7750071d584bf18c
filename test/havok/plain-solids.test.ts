import { seededRandom } from 'hotfoot/math';
import { havokOf } from '../../src/babylon/physics/havok-plugin.ts';
import { along, vec3 } from '../../src/core/vec3.ts';
import { IDENTITY, unitRotation } from '../../src/core/world/geometry/pose.ts';
import { PLAIN_SURFACE } from '../../src/core/world/probe.ts';
import { probeOn } from '../../src/havok/job-probe.ts';
import { plainSolidOf } from '../../src/havok/plain-solids.ts';
import { acquireShape, onHeap, trianglesOfShape } from '../../src/havok/shapes.ts';
import { HavokWorld } from '../../src/havok/world.ts';
import { sceneForTest } from '../support/scene.ts';
import { block, insideOut, toMesh } from '../support/shapes.ts';

let havok;
let random;

beforeEach(async () => {
  havok = havokOf(await sceneForTest());
  random = seededRandom(7);
});

const between = (low, high) => low + (high - low) * random();
const point = (reach) => vec3(between(-reach, reach), between(-reach, reach), between(-reach, reach));
const turn = () => unitRotation(between(-1, 1), between(-1, 1), between(-1, 1), between(-1, 1));
const size = () => vec3(between(0.1, 4), between(0.1, 4), between(0.1, 4));
const pose = () => ({ position: point(1), rotation: turn() });
const hull = (points) => ({ kind: 'hull', positions: Float32Array.from(points.flatMap(({ x, y, z }) => [x, y, z])) });
const solidOf = (shape, at = IDENTITY) => ({ shape, pose: at, surface: PLAIN_SURFACE });
const opaque = (shape) => ({ kind: 'opaque', sharedId: acquireShape(havok, shape)[0] });

function heightField(roughness, spacing = [1, 1, 1]) {
  const heights = Float32Array.from({ length: 36 }, () => between(0, roughness));
  const [, [sharedId]] = onHeap(havok, heights, (at) => havok.HP_Shape_CreateHeightField(6, 6, spacing, at));
  return { kind: 'opaque', sharedId };
}

function ramp() {
  const { x, y, z } = size();
  return hull([0, z].flatMap((side) => [vec3(0, 0, side), vec3(x, 0, side), vec3(x, y, side)]));
}

const SHAPES = {
  'a box': () => opaque({ kind: 'box', size: size(), pose: { ...IDENTITY, position: point(1) } }),
  'a turned box': () => opaque({ kind: 'box', size: size(), pose: pose() }),
  'a turned cube': () => opaque({ kind: 'box', size: vec3(2, 2, 2), pose: pose() }),
  'a sheet': () => opaque({ kind: 'box', size: vec3(3, random() < 0.5 ? 0 : 0.02, 2) }),
  'a sphere': () => opaque({ kind: 'sphere', centre: point(1), radius: between(0.1, 2) }),
  'a capsule': () => opaque({ kind: 'capsule', ends: [point(1), point(1)], radius: between(0.1, 2) }),
  'a cylinder': () => opaque({ kind: 'cylinder', ends: [point(1), point(1)], radius: between(0.1, 2) }),
  'a pillar': () => opaque({ kind: 'cylinder', ends: [vec3(0, -1, 0), vec3(0, 1, 0)], radius: between(0.1, 2) }),
  'a ramp': () => opaque(ramp()),
  'a rock': () => opaque(hull(Array.from({ length: 30 }, () => point(2)))),
  'a height field': () => heightField(1),
  'a gentle height field': () => heightField(0.05, [between(0.5, 2), 1, between(0.5, 2)]),
  'a level height field': () => heightField(0),
  'a group': () => ({
    kind: 'group',
    parts: [opaque(ramp()), opaque({ kind: 'box', size: size() })].map((shape) => ({
      shape,
      pose: { ...pose(), scale: IDENTITY.scale },
    })),
  }),
  'a box of unknown type': () => unknown({ kind: 'box', size: size() }),
  'a sphere of unknown type': () => unknown({ kind: 'sphere', centre: point(1), radius: 2 }),
  'a capsule of unknown type': () => unknown({ kind: 'capsule', ends: [vec3(), vec3(0, 1, 0)], radius: 1 }),
};

function unknown(shape) {
  const { sharedId } = opaque(shape);
  return { kind: 'mesh', triangles: trianglesOfShape(havok, shape), sharedId, mayBeConvex: true };
}

test.each(Object.keys(SHAPES))('%s is posted, and rebuilt to within 3 mm', (name) => {
  for (let round = 0; round < 12; round++) {
    const solid = solidOf(SHAPES[name](), pose());
    const plain = plainSolidOf(havok, solid);
    expect(plain).toBeDefined();
    expect(JSON.stringify(plain)).not.toMatch(/opaque|sharedId/);
    const probes = [solid, structuredClone(plain)].map((each) => probeOn(havok, [each]));
    let worst = 0;
    for (let sample = 0; sample < 100; sample++) {
      const at = point(4);
      worst = Math.max(worst, Math.abs(Math.max(0, probes[0].gap(at, 9)) - Math.max(0, probes[1].gap(at, 9))));
    }
    expect(worst).toBeLessThan(0.003);
    for (const probe of probes) probe.dispose();
  }
});

test('a room of unknown type stays hollow', () => {
  const room = { kind: 'mesh', triangles: toMesh(insideOut(block([-2, 2], [-2, 2], [-2, 2]))) };
  expect(plainSolidOf(havok, solidOf(unknown(room))).shape.kind).toBe('mesh');
});

test('what Havok builds for a job is kept while the solid is in its world, and no longer', () => {
  const shapeCount = () => havok.HP_GetStatistics()[1][1];
  const world = new HavokWorld(havok);
  const collider = world.add(solidOf(heightField(1)));
  const before = shapeCount();
  for (let job = 0; job < 3; job++) {
    probeOn(havok, [plainSolidOf(havok, collider.solid)]).dispose();
    expect(shapeCount()).toBe(before + 1);
  }
  world.dispose();
  expect(shapeCount()).toBe(before);
});

test('the solids in bounds are those that meet them, in an order of their own', () => {
  const solids = Array.from({ length: 200 }, (_, index) => {
    const shape = { kind: 'box', size: along(vec3(), size(), index % 10 === 0 ? 90 : 2) };
    return solidOf(shape, { position: point(300), rotation: turn() });
  });
  solids.push({ ...solids[0], surface: { name: 'sand', speed: 0.5 } });
  const worlds = [new HavokWorld(havok), new HavokWorld(havok)];
  const colliders = solids.map((solid) => worlds[0].add(solid));
  for (const solid of [...solids].reverse()) worlds[1].add(solid);
  for (let round = 0; round < 50; round++) {
    const { x, z } = point(300);
    const bounds = { min: vec3(x, -Infinity, z), max: vec3(x + 40, Infinity, z + 40) };
    const meets = ({ min, max }) => min.x <= x + 40 && max.x >= x && min.z <= z + 40 && max.z >= z;
    const [found, again] = worlds.map((world) => world.solidsIn(bounds).map((solid) => solids.indexOf(solid)));
    expect(again).toEqual(found);
    expect(found.sort((a, b) => a - b)).toEqual([...solids.keys()].filter((at) => meets(colliders[at].bounds())));
  }
  for (const world of worlds) world.dispose();
});
