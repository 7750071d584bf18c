// Writes level files for tests, from the triangle lists of shapes.ts.
import { Document, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';

const toBytes = (content) => (typeof content === 'string' ? Buffer.from(content) : content);

/** A level in memory. `sides` maps paths to contents. */
export const source = (name, content, sides = {}) => ({
  name,
  bytes: toBytes(content),
  readSideFile: async (path) => sides[path] && toBytes(sides[path]),
});

export function toObj(triangles) {
  const vertices = triangles.flat().map((corner) => `v ${corner.join(' ')}`);
  const faces = triangles.map((_, i) => `f ${3 * i + 1} ${3 * i + 2} ${3 * i + 3}`);
  return `${[...vertices, ...faces].join('\n')}\n`;
}

/** Each node may have `name`, `triangles`, `translation`, `rotation`, `scale`, `extras` and `children`. */
export function toDocument(nodes) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const build = ({ name, triangles, translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1], ...rest }) => {
    const node = document.createNode(name).setTranslation(translation).setRotation(rotation).setScale(scale);
    if (triangles) {
      const primitive = document
        .createPrimitive()
        .setAttribute('POSITION', accessor('VEC3', Float32Array.from(triangles.flat(2))))
        .setIndices(accessor('SCALAR', Uint32Array.from(triangles.flat().keys())));
      node.setMesh(document.createMesh().addPrimitive(primitive));
    }
    for (const child of rest.children ?? []) node.addChild(build(child));
    return node.setExtras(rest.extras ?? {});
  };
  const scene = document.createScene();
  for (const node of nodes) scene.addChild(build(node));
  return document;
}

let dracoEncoder;

export async function writer() {
  dracoEncoder ??= await draco.createEncoderModule();
  await MeshoptEncoder.ready;
  return new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'draco3d.encoder': dracoEncoder, 'meshopt.encoder': MeshoptEncoder });
}

export const toGlb = async (nodes) => (await writer()).writeBinary(toDocument(nodes));

const ints = (...values) => Buffer.from(Int32Array.from(values).buffer);
const text = (value) => Buffer.concat([ints(value.length), Buffer.from(value)]);
const dictionary = (entries = {}) =>
  Buffer.concat([ints(Object.keys(entries).length), ...Object.entries(entries).flat().map(text)]);

function chunk(id, content, children = []) {
  const [own, nested] = [Buffer.concat(content), Buffer.concat(children)];
  return Buffer.concat([Buffer.from(id), ints(own.length, nested.length), own, nested]);
}

/** Models are `{ size, voxels: [[x, y, z, colour], ...] }`. `placed` lists `{ model, frame, attributes }` for a scene graph. */
export function toVox(models, { placed, palette } = {}) {
  const chunks = models.flatMap(({ size, voxels }) => [
    chunk('SIZE', [ints(...size)]),
    chunk('XYZI', [ints(voxels.length), Buffer.from(voxels.flat())]),
  ]);
  const transform = (id, frame, attributes) =>
    chunk('nTRN', [ints(id), dictionary(attributes), ints(id + 1, -1, 0, 1), dictionary(frame)]);
  if (placed) {
    chunks.push(
      transform(0),
      chunk('nGRP', [ints(1), dictionary(), ints(placed.length, ...placed.map((_, i) => 2 + 2 * i))]),
    );
    placed.forEach(({ model, frame, attributes }, i) => {
      chunks.push(transform(2 + 2 * i, frame, attributes));
      chunks.push(chunk('nSHP', [ints(3 + 2 * i), dictionary(), ints(1, model), dictionary()]));
    });
  }
  if (palette) chunks.push(chunk('RGBA', [Buffer.concat([Buffer.from(palette.flat())], 1024)]));
  return Buffer.concat([Buffer.from('VOX '), ints(150), chunk('MAIN', [], chunks)]);
}

/** Every voxel of a box. Ranges are [low, high), with Z up. */
export function voxelBox(xs, ys, zs, colour = 1) {
  const span = ([low, high]) => Array.from({ length: high - low }, (_, i) => low + i);
  return span(xs).flatMap((x) => span(ys).flatMap((y) => span(zs).map((z) => [x, y, z, colour])));
}
