import { addLevel, readLevel } from 'hotfoot/levels';
import { source, toGlb, toObj, toVox, voxelBox } from '../../support/level-files.ts';
import { sceneForTest } from '../../support/scene.ts';
import { block, floor } from '../../support/shapes.ts';
import { refusal } from './support.ts';

const FLOOR = floor([-3, 3]);
const WALL = [
  [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
  ],
];

test.each([
  ['a.glb', '', /is empty/],
  ['a.obj', '\uFEFF \r\n', /is empty/],
  ['a.fbx', 'anything', /should end in .glb, .gltf, .obj, .vox/],
  ['a.glb', toObj(FLOOR), /named .glb, but it is Wavefront OBJ/],
  ['a.obj', 'glTF\u0002', /named .obj, but it is binary glTF. Rename it to end in .glb/],
  ['a.vox', '<!doctype html>', /a web page/],
  ['a.glb', 'version https://git-lfs.github.com/spec/v1', /Git LFS pointer/],
  ['a.glb', 'Dear diary, today I made a level.', /not binary glTF/],
  ['a.obj', 'Dear diary, today I made a level.', /not Wavefront OBJ/],
  ['a.gltf', '{"name": "a package"}', /JSON, but not glTF/],
  ['a.gltf', '{"asset": {"vers', /cut short/],
  ['a.obj', toObj(WALL), /no floor/],
  ['a.obj', toObj(floor([-4000, 4000])), /measures 8,000 × 0 × 6 m.*scale to 0.01/],
  ['a.obj', toObj(floor([0, 1500], 0, [0, 1500])), /2,250,000 m² of ground.*scale to 0.01/],
  ['a.obj', toObj(floor([50_000, 50_010])), /50,010 m from the origin/],
])('%s is refused: case %#', async (name, content, cause) => {
  expect(await refusal(source(name, content))).toMatch(cause);
});

test('a level in centimetres is read with a scale', async () => {
  expect(await refusal(source('a.obj', toObj(floor([-4000, 4000]))), { scale: 0.01 })).toBeUndefined();
});

test.each([
  ['a.glb', () => toGlb([{ triangles: block([-2, 0], [0, 2], [-2, 0]), scale: [-1, 1, 1] }])],
  ['a.vox', () => toVox([{ size: [2, 2, 2], voxels: voxelBox([0, 2], [0, 2], [0, 2]) }])],
])('%s is solid to agents', async (name, write) => {
  const scene = await sceneForTest();
  const added = addLevel(scene, await readLevel(source(name, await write())));
  const navigation = await added.bake();
  const { probe } = navigation;
  const drop = () => probe.ray({ x: 1, y: 5, z: -1 }, { x: 1, y: -5, z: -1 });
  expect(drop().point.y).toBeCloseTo(2);
  expect(probe.isInsideSolid({ x: 1, y: 1, z: -1 })).toBe(true);
  added.dispose();
  navigation.update(0);
  expect(drop()).toBeUndefined();
});
