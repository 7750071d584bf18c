import { Accessor, type GLTF } from '@gltf-transform/core';
import { LevelError } from '../level-file.ts';
import { checkTriangleCount, LIMITS } from '../limits.ts';
import { quote } from '../text.ts';

const TRANSFORM_LENGTHS = { translation: 3, rotation: 4, scale: 3, matrix: 16 } as const;

export function nodeName(name: string | undefined, index: number): string {
  return name || `#${index}`;
}

/** Finds, before anything is decoded, the faults that the decoder would misread or take too much memory for. */
export function checkJson(json: GLTF.IGLTF): void {
  checkAccessors(json);
  checkHierarchy(json.nodes ?? []);
  let triangles = 0;
  json.nodes?.forEach((node, index) => {
    checkTransform(node, nodeName(node.name, index));
    if (node.mesh === undefined) return;
    if (!json.meshes?.[node.mesh]) throw new LevelError(`node ${quote(nodeName(node.name, index))} has a missing mesh`);
    triangles += trianglesIn(json, json.meshes[node.mesh]) * instancesOf(json, node);
  });
  checkTriangleCount(triangles);
}

function checkAccessors({ accessors = [], bufferViews = [], buffers = [] }: GLTF.IGLTF): void {
  bufferViews.forEach(({ buffer, byteOffset = 0, byteLength }, index) => {
    if (!(byteOffset + byteLength <= buffers[buffer]?.byteLength)) throw overrun(`buffer view ${index}`);
  });
  accessors.forEach(({ count, type, componentType, bufferView, byteOffset = 0 }, index) => {
    if (count > 3 * LIMITS.triangles) checkTriangleCount(count / 3);
    if (bufferView === undefined) return;
    const size = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
    const { byteStride = size, byteLength } = bufferViews[bufferView] ?? {};
    if (!(byteOffset + (count - 1) * byteStride + size <= byteLength)) throw overrun(`accessor ${index}`);
  });
}

function checkHierarchy(nodes: GLTF.INode[]): void {
  const parents = new Map<number, number>();
  nodes.forEach(({ name, children = [] }, index) => {
    for (const child of children) {
      let ancestor: number | undefined = index;
      while (ancestor !== undefined && ancestor !== child) ancestor = parents.get(ancestor);
      if (!nodes[child] || parents.has(child) || ancestor === child) {
        const fault = 'has a child that is missing, has another parent, or is its own ancestor';
        throw new LevelError(`node ${quote(nodeName(name, index))} ${fault}`);
      }
      parents.set(child, index);
    }
  });
}

function checkTransform(node: GLTF.INode, name: string): void {
  for (const [key, length] of Object.entries(TRANSFORM_LENGTHS)) {
    const values: unknown = node[key as keyof typeof TRANSFORM_LENGTHS];
    if (values === undefined || (Array.isArray(values) && values.length === length && values.every(Number.isFinite)))
      continue;
    throw new LevelError(`node ${quote(name)}: its ${key} has a coordinate that is not a number`);
  }
}

function trianglesIn({ accessors = [] }: GLTF.IGLTF, { primitives }: GLTF.IMesh): number {
  const cornersOf = ({ indices, attributes }: GLTF.IMeshPrimitive): number =>
    accessors[indices ?? attributes.POSITION]?.count ?? 0;
  return primitives.reduce((sum, primitive) => sum + cornersOf(primitive) / 3, 0);
}

function instancesOf({ accessors = [] }: GLTF.IGLTF, node: GLTF.INode): number {
  const instancing = node.extensions?.EXT_mesh_gpu_instancing as { attributes?: Record<string, number> } | undefined;
  const [first] = Object.values(instancing?.attributes ?? {});
  return accessors[first]?.count ?? 1;
}

function overrun(what: string): LevelError {
  return new LevelError(`the file is damaged: ${what} runs past the end of its data`);
}
