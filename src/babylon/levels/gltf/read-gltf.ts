import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Document, JSONDocument, Node } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { clone, type Vec3 } from '../../../core/vec3.ts';
import { type LevelContents, LevelError, type LevelSource } from '../level-file.ts';
import { transformed } from '../parts.ts';
import type { Tag } from '../tag.ts';
import { checkTags, readTag, warnOfBareTags } from '../tags.ts';
import { quote } from '../text.ts';
import { checkJson, nodeName } from './check-json.ts';
import { parseGltfJson, readResources, unpackGlb } from './container.ts';
import { decode } from './decode.ts';
import { PrimitiveReader } from './primitives.ts';

export function readGlb(source: LevelSource): Promise<LevelContents> {
  return read(source, unpackGlb(source.bytes));
}

export function readGltf(source: LevelSource): Promise<LevelContents> {
  return read(source, { json: parseGltfJson(source.bytes), resources: {} });
}

async function read(source: LevelSource, file: JSONDocument): Promise<LevelContents> {
  const contents: LevelContents = { parts: [], tags: [], warnings: [] };
  checkJson(file.json);
  await readResources(source, file, contents.warnings);
  const document = await decode(file);
  const primitives = new PrimitiveReader();
  document
    .getRoot()
    .listNodes()
    .forEach((node, index) => {
      node.setName(nodeName(node.getName(), index));
    });

  const placements = placementsOf(document, file);
  const origins = new Map<string, Vec3[]>();
  for (const [node, toWorld] of placements) {
    const origin = clone(toWorld.getTranslation());
    if (!origins.get(node.getName())?.push(origin)) origins.set(node.getName(), [origin]);
  }

  const tags = new Map<Node | null, Tag | undefined>();
  for (const [node, toWorld] of placements) {
    const name = node.getName();
    const extras = { ...node.getMesh()?.getExtras(), ...node.getExtras() };
    const ownTag = readTag(name, extras, clone(toWorld.getTranslation()), origins);
    if (ownTag) contents.tags.push(ownTag);
    else contents.warnings.push(...warnOfBareTags(name, extras));
    const tag = ownTag ?? tags.get(node.getParentNode());
    tags.set(node, tag);
    const parts =
      node
        .getMesh()
        ?.listPrimitives()
        .flatMap((primitive) => primitives.read(primitive, name) ?? []) ?? [];
    for (const instance of instancesOf(node)) {
      const matrix = instance.multiply(toWorld);
      for (const part of parts) contents.parts.push({ ...transformed(part, matrix), name, tag });
    }
  }
  checkTags(contents.tags, new Set(contents.parts.map(({ tag }) => tag)));
  return contents;
}

/** The scene's nodes with their world matrices, each after its parent. */
function placementsOf(document: Document, { json }: JSONDocument): Map<Node, Matrix> {
  // The decoder splits a matrix into translation, rotation and scale, which loses any shear.
  const nodes = document.getRoot().listNodes();
  const written = new Map(nodes.map((node, index) => [node, json.nodes?.[index].matrix]));
  const placements = new Map<Node, Matrix>();
  const visit = (node: Node, parentToWorld: Matrix): void => {
    const toWorld = Matrix.FromArray(written.get(node) ?? node.getMatrix()).multiply(parentToWorld);
    placements.set(node, toWorld);
    for (const child of node.listChildren()) visit(child, toWorld);
  };
  for (const root of rootsOf(document)) visit(root, Matrix.Identity());
  return placements;
}

function rootsOf(document: Document): Node[] {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  return scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
}

/** Where the node's mesh stands, relative to the node. */
function instancesOf(node: Node): Matrix[] {
  const batch = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  if (!batch) return [Matrix.Identity()];
  return Array.from({ length: batch.listAttributes()[0]?.getCount() ?? 0 }, (_, index) => {
    const element = (semantic: string, usual: number[]): number[] =>
      batch.getAttribute(semantic)?.getElement(index, [...usual]) ?? usual;
    const matrix = Matrix.Compose(
      Vector3.FromArray(element('SCALE', [1, 1, 1])),
      Quaternion.FromArray(element('ROTATION', [0, 0, 0, 1])).normalize(),
      Vector3.FromArray(element('TRANSLATION', [0, 0, 0])),
    );
    if (matrix.asArray().every(Number.isFinite)) return matrix;
    throw new LevelError(`node ${quote(node.getName())}: instance ${index} has a coordinate that is not a number`);
  });
}
