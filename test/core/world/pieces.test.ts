import { seededRandom } from 'hotfoot/math';
import { havokOf } from '../../../src/babylon/physics/havok-plugin.ts';
import { isUniformIn } from '../../../src/core/bake/is-uniform.ts';
import { scanObstacles } from '../../../src/core/bake/scan-obstacles.ts';
import { scanPieces } from '../../../src/core/bake/scan-pieces.ts';
import { CellGrid } from '../../../src/core/graph/cell-grid.ts';
import { createLayout } from '../../../src/core/graph/layout.ts';
import { along, distance, UP, vec3 } from '../../../src/core/vec3.ts';
import { IDENTITY, unitRotation } from '../../../src/core/world/geometry/pose.ts';
import { FLATTENING } from '../../../src/core/world/pieces/piece.ts';
import { withShortCuts } from '../../../src/core/world/pieces/piece-probe.ts';
import { PLAIN_SURFACE } from '../../../src/core/world/probe.ts';
import { probeOn } from '../../../src/havok/job-probe.ts';
import { plainSolidOf } from '../../../src/havok/plain-solids.ts';
import { onHeap } from '../../../src/havok/shapes.ts';
import { sceneForTest } from '../../support/scene.ts';

let havok;
let random;
let probes;

beforeEach(async () => {
  havok = havokOf(await sceneForTest());
  random = seededRandom(5);
  probes = [];
});

afterEach(() => {
  for (const probe of probes) probe.dispose();
});

const between = (low, high) => low + (high - low) * random();
const point = (reach) => vec3(between(-reach, reach), between(-reach, reach), between(-reach, reach));
const turn = () => unitRotation(between(-1, 1), between(-1, 1), between(-1, 1), between(-1, 1));
const yaw = (angle) => unitRotation(0, Math.sin(angle / 2), 0, Math.cos(angle / 2));
const heightOver = ({ point: on, normal }, { x, y, z }) =>
  normal.x * (x - on.x) + normal.y * (y - on.y) + normal.z * (z - on.z);
const box = (x, y, z) => ({ kind: 'box', size: vec3(x, y, z) });

function solid(shape, position = vec3(), rotation = IDENTITY.rotation, surface = PLAIN_SURFACE) {
  return { shape, pose: { position, rotation }, surface };
}

function probeOf(...solids) {
  probes.push(probeOn(havok, solids));
  return probes.at(-1);
}

/** A square sheet about the origin, cut into squares of two triangles. */
function sheet(side, cuts, { heightAt = () => 0, isHole = () => false, isDoubleSided = false } = {}) {
  const [positions, indices] = [[], []];
  for (let z = 0; z <= cuts; z++) {
    for (let x = 0; x <= cuts; x++) {
      positions.push(side * (x / cuts - 0.5), heightAt(x, z), side * (z / cuts - 0.5));
      const [near, far] = [z * (cuts + 1) + x, (z + 1) * (cuts + 1) + x];
      if (x < cuts && z < cuts && !isHole(x, z)) indices.push(near, far, near + 1, near + 1, far, far + 1);
    }
  }
  if (isDoubleSided) indices.push(...indices.toReversed());
  return { kind: 'mesh', triangles: { positions, indices } };
}

function tetrahedron(size) {
  const positions = [0, 0, 0, size, 0, 0, 0, size, 0, 0, 0, size];
  return { kind: 'mesh', triangles: { positions, indices: [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3] } };
}

function hull(points) {
  return { kind: 'hull', positions: Float32Array.from(points.flatMap(({ x, y, z }) => [x, y, z])) };
}

function ramp(length, height, width) {
  return hull([0, width].flatMap((z) => [vec3(0, 0, z), vec3(length, 0, z), vec3(length, height, z)]));
}

function heightField() {
  const heights = Float32Array.from({ length: 36 }, () => between(0, 1));
  const [, id] = onHeap(havok, heights, (at) => havok.HP_Shape_CreateHeightField(6, 6, [1, 1, 1], at));
  const { shape } = plainSolidOf(havok, solid({ kind: 'opaque', sharedId: id[0] }));
  havok.HP_Shape_Release(id);
  return shape;
}

function clutter() {
  const size = () => (random() < 0.15 ? 0 : between(0.01, 3));
  const scaled = (shape) => {
    const scale = vec3(between(0.5, 2), between(0.5, 2), between(0.5, 2));
    return { kind: 'group', parts: [{ shape, pose: { position: point(1), rotation: turn(), scale } }] };
  };
  const shapes = [
    box(size(), between(0.5, 3), size()),
    box(between(0.5, 3), size(), between(0.5, 3)),
    { ...box(1, 2, 3), pose: { position: point(1), rotation: turn() } },
    scaled(box(2, 1, 1)),
    scaled(tetrahedron(2)),
    tetrahedron(6),
    heightField(),
    hull(Array.from({ length: 20 }, () => point(2))),
    ramp(between(0.5, 6), between(0.1, 2), between(0.2, 3)),
  ];
  return [
    solid(box(600, size(), 600), vec3(0, -4, 0)),
    solid(sheet(12, 9, { heightAt: () => -3 + random() ** 8 })),
    ...shapes.map((shape, index) =>
      solid(shape, point(3), random() < 0.5 ? turn() : IDENTITY.rotation, { name: `${index}`, speed: 1 }),
    ),
  ];
}

test('short cuts give the answers of the engine, and spare it most queries', () => {
  const capsule = { radius: 0.32, bottom: 0.36, top: 1.8 };
  const wrong = [];
  let [asked, passedOn] = [0, 0];
  for (let round = 0; round < 20; round++) {
    const engine = probeOf(...clutter(), solid({ kind: 'sphere', centre: vec3(), radius: 0.5 }, point(3)));
    const counted = Object.create(engine);
    for (const query of ['ray', 'sweep', 'nearest', 'overlaps']) {
      counted[query] = (...parts) => ++passedOn && engine[query](...parts);
    }
    const quick = withShortCuts(counted, [Math.SQRT1_2]);
    const compare = (query, ...parts) => {
      asked++;
      const [ours, theirs] = [quick, engine].map((probe) => structuredClone(probe[query](...parts)));
      const isSame =
        ours?.point && theirs?.point
          ? Math.abs(heightOver(theirs, ours.point)) < FLATTENING &&
            distance(ours.normal, theirs.normal) < 0.03 &&
            ours.normal.y > Math.SQRT1_2 === theirs.normal.y > Math.SQRT1_2 &&
            ours.surface.name === theirs.surface.name
          : ours === theirs;
      if (!isSame) wrong.push({ round, query, parts, ours, theirs });
    };
    for (let trial = 0; trial < 150; trial++) {
      const from = point(5);
      compare('ray', from, along(from, UP, between(-6, 6)));
      compare('ray', from, point(5));
      compare('sweep', capsule, from, along(from, point(1), 1.5));
      compare('nearest', capsule, from, between(0, 0.4));
      compare('overlaps', from, 0);
      compare('overlaps', from, between(0, 0.5));
    }
  }
  expect(wrong.slice(0, 3)).toEqual([]);
  expect(passedOn / asked).toBeLessThan(0.4);
});

test.each([0.25, 0.5, 1])('a scan by pieces flags the cells that a scan by queries does, at %s m', (cellSize) => {
  const block = { startX: -8, startY: -9, startZ: -7, endX: 8, endY: 7, endZ: 6 };
  for (let round = 0; round < 8; round++) {
    const probe = probeOf(...clutter());
    const [ours, theirs] = [0, 1].map(() => new CellGrid(createLayout(cellSize)));
    expect(scanPieces(probe, [ours], block)).toBe(true);
    scanObstacles(probe, [theirs], block);
    const [found, wanted] = [ours, theirs].map((cells) => {
      const filled = [];
      cells.forEachFilled(block, (...cell) => filled.push(cell.join()));
      return filled;
    });
    expect(found).toEqual(wanted);
  }
});

describe('isUniformIn', () => {
  const tile = { min: vec3(-5, -Infinity, -5), max: vec3(5, Infinity, 5) };
  const isHole = (x, z) => x === 20 && z === 21;
  const mud = { name: 'mud', speed: 0.5 };

  test.each([
    ['nothing', []],
    ['a slab', [solid(box(600, 1, 600))]],
    ['a turned slab of no thickness', [solid(box(16, 0, 16), vec3(), yaw(0.7))]],
    ['two storeys', [solid(box(20, 1, 20)), solid(sheet(20, 1), vec3(0, 4, 0))]],
    ['a turned, finely cut sheet', [solid(sheet(40, 40), vec3(1, 2.3, 0), yaw(0.3))]],
    ['two sheets that meet', [solid(sheet(20, 4), vec3(-10, 0, 0)), solid(sheet(20, 4), vec3(10, 0, 0))]],
    ['a box outside', [solid(box(600, 1, 600)), solid(box(1, 3, 1), vec3(6, 0, 0))]],
  ])('is true of %s', (_, solids) => expect(isUniformIn(probeOf(...solids), tile)).toBe(true));

  test.each([
    ['the edge of a slab', [solid(box(20, 1, 20), vec3(6, 0, 0))]],
    ['the edge of a sheet', [solid(sheet(20, 1), vec3(6, 0, 0))]],
    ['a tilted slab', [solid(box(60, 1, 60), vec3(), unitRotation(0.001, 0, 0, 1))]],
    ['a gentle slope', [solid(sheet(40, 40, { heightAt: (x) => x * 0.0002 }))]],
    ['a hole', [solid(sheet(40, 40, { isHole }))]],
    ['a hole in a double-sided sheet', [solid(sheet(40, 40, { isHole, isDoubleSided: true }))]],
    ['a bump', [solid(sheet(40, 40, { heightAt: (x, z) => (isHole(x, z) ? 0.01 : 0) }))]],
    ['a ball overhead', [solid({ kind: 'sphere', centre: vec3(0, 50, 0), radius: 1 })]],
    ['two surfaces', [solid(sheet(20, 4), vec3(-10, 0, 0)), solid(sheet(20, 4), vec3(10, 0, 0), undefined, mud)]],
  ])('is false of %s', (_, solids) => expect(isUniformIn(probeOf(...solids), tile)).toBe(false));
});
