import { Primitive } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import fc from 'fast-check';
import { readLevel } from '../../../src/babylon/levels/read-level.ts';
import { source, toDocument, toGlb, writer } from '../../support/level-files.ts';
import { block } from '../../support/shapes.ts';
import { refusal, signedVolume, trianglesOf } from './support.ts';

const CUBE = block([0, 1], [0, 1], [0, 1]);

const cube = () => toDocument([{ name: 'Cube', triangles: CUBE }]);
const primitiveOf = (document) => document.getRoot().listMeshes()[0].listPrimitives()[0];
const read = async (document) => readLevel(source('level.glb', await (await writer()).writeBinary(document)));

/** A cube as .gltf with side files, after `change` has had its way with the JSON and those files. */
async function changed(change, document = cube()) {
  const { json, resources } = await (await writer()).writeJSON(document, { basename: 'level' });
  change(json, resources);
  return source('level.gltf', JSON.stringify(json), resources);
}

test('nested and mirrored transforms keep a solid facing outwards', async () => {
  const side = fc.constantFrom(-2, -1, -0.5, 0.5, 1, 2);
  const transform = fc.record({
    scale: fc.tuple(side, side, side),
    translation: fc.tuple(side, side, side),
    rotation: fc.integer({ min: 0, max: 6 }).map((angle) => [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)]),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(transform, { minLength: 1, maxLength: 4 }), async (chain) => {
      const root = chain.reduce((child, parent) => ({ ...parent, children: [child] }), { triangles: CUBE });
      const volume = chain.flatMap(({ scale }) => scale).reduce((product, factor) => product * Math.abs(factor), 1);
      expect(signedVolume(trianglesOf(await read(toDocument([root])))) / volume).toBeCloseTo(1, 1);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a child's transform applies before its parent's", async () => {
  const child = { triangles: CUBE, translation: [3, 0, 0] };
  const { bounds } = await read(toDocument([{ scale: [-2, 1, 1], translation: [0, 5, 0], children: [child] }]));
  expect(bounds).toEqual({ min: { x: -8, y: 5, z: 0 }, max: { x: -6, y: 6, z: 1 } });
});

test.each([
  ['Draco', KHRDracoMeshCompression],
  ['meshopt', EXTMeshoptCompression],
])('%s meshes are decoded', async (_, extension) => {
  const document = cube();
  document.createExtension(extension).setRequired(true);
  expect(signedVolume(trianglesOf(await read(document)))).toBeCloseTo(1, 2);
});

test('quantized positions are scaled back', async () => {
  const document = cube();
  document.createExtension(KHRMeshQuantization).setRequired(true);
  const positions = primitiveOf(document).getAttribute('POSITION');
  positions.setArray(Int16Array.from(positions.getArray(), (value) => value * 32767)).setNormalized(true);
  expect(trianglesOf(await read(document))).toEqual(CUBE);
});

test('instances are placed, mirrored ones too', async () => {
  const document = cube();
  const accessor = (values) =>
    document
      .createAccessor()
      .setType('VEC3')
      .setArray(Float32Array.from(values))
      .setBuffer(document.getRoot().listBuffers()[0]);
  const batch = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
  batch.setAttribute('TRANSLATION', accessor([0, 0, 0, 10, 0, 0])).setAttribute('SCALE', accessor([1, 1, 1, -2, 1, 1]));
  document.getRoot().listNodes()[0].setTranslation([0, 1, 0]).setExtension('EXT_mesh_gpu_instancing', batch);
  const level = await read(document);
  expect(level.bounds.max).toEqual({ x: 10, y: 2, z: 1 });
  expect(signedVolume(trianglesOf(level))).toBeCloseTo(3);
});

test('the triangles of a strip all face one way', async () => {
  const corners = [0, 1, 2].flatMap((x) => [
    [x, 0, 0],
    [x, 0, 1],
  ]);
  const document = toDocument([{ triangles: [corners.slice(0, 3), corners.slice(3)] }]);
  primitiveOf(document).setMode(Primitive.Mode.TRIANGLE_STRIP);
  const facing = trianglesOf(await read(document)).map(
    ([a, b, c]) => (b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]),
  );
  expect(facing).toEqual([1, 1, 1, 1]);
});

test('a buffer is found by a percent-encoded path, or read from a data URI', async () => {
  const named = await changed((json, files) => {
    files['ma cité.bin'] = files[json.buffers[0].uri];
    json.buffers[0].uri = 'ma%20cit%C3%A9.bin';
  });
  const embedded = await changed((json, files) => {
    json.buffers[0].uri = `data:application/octet-stream;base64,${Buffer.from(files[json.buffers[0].uri]).toString('base64')}`;
  });
  expect(trianglesOf(await readLevel(named))).toEqual(CUBE);
  expect(trianglesOf(await readLevel(embedded))).toEqual(CUBE);
});

test('a missing texture is a warning, and leaves the colour', async () => {
  const document = cube();
  const texture = document.createTexture().setURI('wall.png').setImage(new Uint8Array(4)).setMimeType('image/png');
  primitiveOf(document).setMaterial(
    document.createMaterial().setBaseColorFactor([1, 0, 0, 1]).setBaseColorTexture(texture),
  );
  const level = await readLevel(await changed((_, files) => delete files['wall.png'], document));
  expect(level.warnings).toEqual(['The texture "wall.png" is missing.']);
  expect(level.parts[0].paint).toMatchObject({ colour: [1, 0, 0], image: undefined });
});

test.each([
  ['a missing buffer', (_, files) => delete files['level.bin'], /"level.bin", which is missing/],
  [
    'a short buffer',
    (_, files) => Object.assign(files, { 'level.bin': new Uint8Array(9) }),
    /"level.bin" is cut short/,
  ],
  ['a NaN vertex', (_, files) => files['level.bin'].fill(0xff, 200, 204), /node "Cube": .* not a number/],
  [
    'a null translation',
    (json) => Object.assign(json.nodes[0], { translation: [0, null, 0] }),
    /node "Cube": .* not a number/,
  ],
  [
    'a node inside itself',
    (json) => Object.assign(json.nodes[0], { children: [0] }),
    /node "Cube" .* its own ancestor/,
  ],
  ['a long accessor', (json) => Object.assign(json.accessors[0], { count: 999 }), /accessor 0 runs past/],
  ['a billion vertices', (json) => Object.assign(json.accessors[0], { count: 1e9 }), /more than 2,000,000 triangles/],
  ['glTF 1', (json) => Object.assign(json.asset, { version: '1.0' }), /only glTF 2/],
  [
    'an unknown geometry extension',
    (json) => Object.assign(json, { extensionsRequired: ['ACME_mesh'] }),
    /"ACME_mesh"/,
  ],
  ['no meshes', (json) => delete json.nodes[0].mesh, /no floor/],
])('%s is refused with its cause', async (_, change, cause) => {
  expect(await refusal(await changed(change))).toMatch(cause);
});

test('a .glb cut at any byte says so', async () => {
  const bytes = await toGlb([{ triangles: CUBE }]);
  for (let length = 1; length < bytes.length; length++) {
    expect(await refusal(source('level.glb', bytes.subarray(0, length)))).toMatch(/cut short/);
  }
});

test('a .glb with damaged bytes is read or refused, and never yields a bad coordinate', async () => {
  const bytes = await toGlb([{ triangles: CUBE, translation: [1, 2, 3] }]);
  const damage = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(damage, async (edits) => {
      const damaged = source('level.glb', bytes.slice());
      for (const [at, value] of edits) damaged.bytes[at] = value;
      if (await refusal(damaged)) return;
      expect(
        trianglesOf(await readLevel(damaged))
          .flat(2)
          .every(Number.isFinite),
      ).toBe(true);
    }),
    { seed: 2, numRuns: 400 },
  );
});
