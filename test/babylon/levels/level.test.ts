import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { addLevel, LEVEL_EXTENSIONS, loadLevel, readLevel, sourceFromFiles, sourceFromUrl } from 'hotfoot/levels';
import { openLevel } from '../../../docs/examples/load-level.ts';
import { overview } from '../../../src/cli/help.ts';
import { source, toGlb, toObj, toVox, voxelBox } from '../../support/level-files.ts';
import { barrier, block, floor } from '../../support/shapes.ts';
import { at, userScene } from '../navigation/support.ts';

const YARD = [
  { triangles: floor([-8, 8]) },
  { triangles: block([4, 8], [0, 2], [-3, 3]) },
  { name: 'Guard', translation: [-6, 0, 0], extras: { hotfoot: 'chaser' } },
  { name: 'Idol', translation: [6, 2, 0], extras: { hotfoot: 'relic' }, triangles: block([0, 1], [0, 1], [0, 1]) },
];

async function emptyScene(options) {
  const made = await userScene(options);
  made.floor.dispose();
  return made;
}

/** Serves files by path while `use` runs. Like a development server, it answers any other path with a page. */
async function serving(files, use) {
  const server = createServer(({ url }, response) => {
    const file = files[decodeURIComponent(url)];
    response.writeHead(url.endsWith('.glb') && !file ? 404 : 200, file ? {} : { 'content-type': 'text/html' });
    response.end(file ?? '<!doctype html>');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close().closeAllConnections();
  }
}

test.each([true, false])('the example runs in a scene whose right-handedness is %s', async (isRightHanded) => {
  const { scene, renderUntil } = await emptyScene({ isRightHanded });
  await serving({ '/my yard.glb': await toGlb(YARD) }, async (site) => {
    const [agent] = await openLevel(scene, `${site}/my yard.glb`);
    renderUntil(() => agent.status === 'arrived');
    expect(Vector3.Distance(agent.position, at(isRightHanded ? 6 : -6, 2, 0))).toBeLessThan(0.5);
  });
  // The relic's own mesh only marks its place.
  expect(scene.meshes).toHaveLength(1);
});

test('the manual shows that example, and the help lists the formats', () => {
  const read = (path) => readFileSync(new URL(`../../../docs/${path}`, import.meta.url), 'utf8');
  expect(read('level-files.md')).toContain(read('examples/load-level.ts'));
  expect(overview()).toContain(LEVEL_EXTENSIONS.join(', '));
});

test('side files are downloaded from beside the level, and a missing file is named', async () => {
  const obj = (mtl) => `mtllib ${mtl}\nusemtl red\n${toObj(floor([0, 3]))}`;
  const files = { '/a/x.obj': obj('x#1.mtl'), '/a/x#1.mtl': 'newmtl red\nKd 1 0 0', '/a/y.obj': obj('y.mtl') };
  await serving(files, async (site) => {
    const read = async (name) => readLevel(await sourceFromUrl(`${site}/a/${name}`));
    expect((await read('x.obj')).parts[0].paint.colour).toEqual([1, 0, 0]);
    expect((await read('y.obj')).warnings).toEqual([expect.stringContaining('y.mtl')]);
    await expect(read('z.glb')).rejects.toThrow('z.glb could not be downloaded (status 404).');
  });
});

test('the level is found among dropped files', async () => {
  const files = new Map([['notes.txt', new Blob(['hello'])]]);
  await expect(sourceFromFiles(files)).rejects.toThrow(/"notes.txt" is not a level file/);
  files.set('town/A.OBJ', new Blob([toObj(floor([0, 3]))]));
  expect((await readLevel(await sourceFromFiles(files))).name).toBe('A.OBJ');
});

test('a gate opens and shuts, and quicksand is slow', async () => {
  const { scene } = await emptyScene({ isRightHanded: true });
  const gate = { translation: [1, 0, 0], triangles: barrier([0, 0.2], 0, [-4, 4]), extras: { hotfoot: 'gate' } };
  const sand = { triangles: floor([-8, -2]), extras: { hotfoot: 'quicksand' } };
  const level = await loadLevel(scene, source('a.glb', await toGlb([YARD[0], gate, sand])), { draw: false });
  const navigation = await level.bake();
  const isWayOpen = () => navigation.canReach(at(-1, 0, 0), at(4, 0, 0));
  const answers = [false, true, false].map((isOpen) => {
    level.barriers[0].isOpen = isOpen;
    return isWayOpen();
  });
  expect(answers).toEqual([false, true, false]);
  expect(navigation.probe.ray(at(-5, 1, 0), at(-5, -1, 0)).surface).toMatchObject({ name: 'quicksand', speed: 0.35 });
  expect(scene.meshes).toEqual([]);
});

test.each([true, false])('blocks are solid and drawn, and follow edits (right-handed: %s)', async (isRightHanded) => {
  const { scene } = await emptyScene({ isRightHanded });
  const voxels = [...voxelBox([0, 6], [0, 3], [0, 1]), ...voxelBox([5, 6], [0, 3], [1, 2])];
  const level = await loadLevel(scene, source('a.vox', toVox([{ size: [6, 3, 2], voxels }])));
  const navigation = await level.bake();
  const step = at(isRightHanded ? 5.5 : -5.5, 1.5, -1.5);
  const heightOfStep = () => navigation.getClosestPoint(step.add(at(0, 0.5, 0))).y;
  const vertices = () => scene.meshes.reduce((sum, mesh) => sum + mesh.getTotalVertices(), 0);
  const before = vertices();
  expect(heightOfStep()).toBeCloseTo(2);

  const { map, origin } = level.file.blocks;
  for (const z of [-1, 0, 1]) map.setBlock(at(step.x - origin.x, 1, step.z + z - origin.z), 'air');
  scene.render();
  expect(heightOfStep()).toBeCloseTo(1);
  expect(vertices()).toBeLessThan(before);
});

test('disposing of a level leaves nothing in the scene', async () => {
  const { scene } = await emptyScene();
  const counts = () =>
    [scene.transformNodes, scene.meshes, scene.getPhysicsEngine().getBodies()].map(({ length }) => length);
  const gate = { triangles: barrier([0, 0.2], 0, [-4, 4]), extras: { hotfoot: 'gate' } };
  const level = await loadLevel(scene, source('a.glb', await toGlb([...YARD, gate])));
  const { material } = scene.meshes[0];
  level.dispose();
  expect(counts()).toEqual([0, 0, 0]);
  expect(scene.materials).not.toContain(material);
});

test('advice names the options that may be to blame', async () => {
  const { scene } = await emptyScene();
  const huge = readLevel(source('a.obj', toObj(floor([-4000, 4000]))));
  await expect(huge).rejects.toMatchObject({ advice: [{ option: 'scale', value: 0.01 }] });
  const steep = addLevel(scene, await readLevel(source('a.obj', 'v 0 0 0\nv 0 0 9\nv 9 13 0\nf 1 2 3')));
  await expect(steep.bake()).rejects.toMatchObject({
    name: 'LevelError',
    advice: [{ option: 'scale' }, { option: 'up' }],
  });
});

test('a wrong argument is named', async () => {
  const { scene } = await emptyScene();
  await expect(readLevel('a.glb')).rejects.toThrow(/^source must/);
  await expect(readLevel(source('a.obj', toObj(floor([0, 3]))), { up: 'Z' })).rejects.toThrow(/up must be y or z/);
  expect(() => addLevel(scene, {})).toThrow(/^file must/);
});
