import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Ray } from '@babylonjs/core/Culling/ray.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { seededRandom, vec3 } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import { addLayoutColliders } from '../../../src/game/layout/colliders.ts';
import * as pieces from '../../../src/game/layout/pieces.ts';
import { ROOFTOPS_LAYOUT } from '../../../src/game/levels/rooftops/layout.ts';
import { Environment } from '../../../src/view/scenery/environment.ts';
import { ExitBeacon } from '../../../src/view/scenery/exit-beacon.ts';
import { PALETTE } from '../../../src/view/scenery/palette.ts';
import { QUALITIES } from '../../../src/view/scenery/quality.ts';
import { RelicView } from '../../../src/view/scenery/relic-view.ts';
import { buildProp, buildScenery } from '../../../src/view/scenery/scenery.ts';
import { HavokProbe } from '../../support/physics/havok-probe.ts';

const SQUARE = [-2, 2];
const FLOOR = pieces.ground([-9, 9], [-9, 9]);
let scene;
let environment;

beforeEach(async () => {
  scene = await createHeadlessScene();
  scene.getEngine().getCaps().instancedArrays = true;
  new TargetCamera('camera', Vector3.Zero(), scene);
  environment = new Environment(scene, 'medium');
});

afterEach(() => scene.getEngine().dispose());

const casters = () => scene.getLightByName('sun').getShadowGenerator().getShadowMap().renderList;

async function census() {
  // Observers leave their lists a moment after they are removed.
  await new Promise((resolve) => setTimeout(resolve));
  const { meshes, transformNodes, geometries, materials, textures, lights, onBeforeRenderObservable } = scene;
  const lists = [meshes, transformNodes, geometries, materials, textures, lights, onBeforeRenderObservable.observers];
  return lists.map((list) => list.length);
}

function heightsPainted(colour, level) {
  const heights = buildProp(environment, level)
    .root.getChildMeshes()
    .flatMap((mesh) => {
      const [colours, positions] = [mesh.getVerticesData('color'), mesh.getVerticesData('position')];
      const isPainted = (vertex) => colour.asArray().every((c, i) => Math.abs(c - colours[vertex * 4 + i]) < 1e-4);
      const vertices = Array.from({ length: mesh.getTotalVertices() }, (_, vertex) => vertex);
      return vertices.filter(isPainted).map((vertex) => Math.round(positions[vertex * 3 + 1]));
    });
  return [...new Set(heights)].sort();
}

test('a whole town is a few meshes, and leaves nothing behind', async () => {
  const before = await census();
  const town = buildScenery(environment, ROOFTOPS_LAYOUT);
  const others = [new RelicView(environment, vec3()), new ExitBeacon(environment, vec3())];
  expect(town.root.getChildMeshes().length).toBeLessThan(10);
  expect(casters().length).toBeGreaterThan(0);
  for (const thing of [town, ...others]) thing.dispose();
  expect(await census()).toEqual(before);
  expect(casters()).toHaveLength(0);
});

test('changes of quality leave nothing behind, and nor does the environment', async () => {
  const before = await census();
  for (const quality of [...QUALITIES, 'medium']) environment.setQuality(quality);
  expect(await census()).toEqual(before);
  environment.dispose();
  expect([scene.meshes, scene.lights, scene.textures].flat()).toEqual([]);
});

test('what moves casts a shadow only above low quality', () => {
  const [gate] = buildProp(environment, [pieces.beam(SQUARE, SQUARE, 1)]).root.getChildMeshes();
  const casts = QUALITIES.map((quality) => {
    environment.setQuality(quality);
    return casters().includes(gate);
  });
  expect(casts).toEqual([false, true, true]);
});

test.each([
  ['a ledge within reach', [pieces.wall(SQUARE, SQUARE, 2.1)], [2]],
  ['no kerb', [pieces.wall(SQUARE, SQUARE, 0.8)], []],
  ['no wall out of reach', [pieces.wall(SQUARE, SQUARE, 4.1)], []],
  ['a high wall above a step', [pieces.wall(SQUARE, SQUARE, 4.1), pieces.wall([2, 5], SQUARE, 2.1)], [2, 4]],
  ['no tower above a thin wall', [pieces.wall(SQUARE, SQUARE, 6), pieces.wall([2, 5], [0, 1], 4.5)], []],
  ['no ledge that is built over', [pieces.wall(SQUARE, SQUARE, 2.1), pieces.wall(SQUARE, SQUARE, [2.1, 6])], []],
])('the climbing mark is on %s', (_, level, heights) => {
  expect(heightsPainted(PALETTE.climb, [FLOOR, ...level])).toEqual(heights);
});

test.each([
  ['building', pieces.building(SQUARE, SQUARE, 4.8)],
  ['masonry', pieces.masonry(SQUARE, SQUARE, 2)],
  ['stairs', pieces.stairs(SQUARE, SQUARE, 2, 'west')],
  ['ramp', pieces.ramp(SQUARE, SQUARE, 2, 'north')],
  ['awning', pieces.awning(SQUARE, SQUARE, 2.2, 'east')],
  ['tunnel', pieces.tunnel(SQUARE, SQUARE, 3, 'north')],
  ['arch', pieces.arch(SQUARE, SQUARE, 4, 'north')],
  ['dome', pieces.dome(vec3(), 4)],
  ['crate', pieces.crate(vec3(), 2)],
])('the %s is solid where it looks solid', (_, piece) => {
  const meshes = buildProp(environment, [piece]).root.getChildMeshes();
  addLayoutColliders(scene, [piece]);
  const probe = new HavokProbe(scene);
  const random = seededRandom(1);
  const range = 20;
  const agreements = Array.from({ length: 200 }, () => {
    const target = new Vector3(random() * 4 - 2, random() * piece.y[1], random() * 4 - 2);
    const direction = new Vector3(random() - 0.5, -0.3 * random(), random() - 0.5).normalize();
    const from = target.subtract(direction.scale(range / 2));
    const seen = Math.min(range, ...new Ray(from, direction).intersectsMeshes(meshes).map((hit) => hit.distance));
    const felt = (probe.ray(from, from.add(direction.scale(range)))?.fraction ?? 1) * range;
    return Math.abs(seen - felt) < 0.4;
  });
  probe.dispose();
  // Trim stands a little proud, and catches a few grazing rays.
  expect(agreements.filter(Boolean).length).toBeGreaterThan(180);
});
