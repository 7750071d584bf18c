import { union } from '../../../core/vec3.ts';
import { boundsOf } from '../../../core/world/geometry/triangles.ts';
import { srgbToLinear } from '../colour.ts';
import type { ImportOptions, LevelContents, LevelPart, LevelSource } from '../level-file.ts';
import { checkExtent } from '../measure.ts';
import { ABSENT, type Faces, type ObjData, parseObj } from './parse-obj.ts';
import { readMaterials } from './read-mtl.ts';
import { triangulate } from './triangulate.ts';

const WHITE = [1, 1, 1];

/** Reads Wavefront OBJ as one part for each material. */
export async function readObj(source: LevelSource, { scale }: ImportOptions): Promise<LevelContents> {
  const data = parseObj(source.bytes);
  const boxes = Array.from(data.facesByMaterial.values(), (faces) =>
    boundsOf({ positions: data.positions, indices: faces.positions }),
  );
  checkExtent(boxes.reduce(union), scale);
  const warnings: string[] = [];
  const paints = await readMaterials(source, data.libraries, warnings);
  const parts = Array.from(data.facesByMaterial, ([name, faces]) => ({
    ...geometryOf(data, faces),
    name,
    paint: paints.get(name),
  }));
  return { parts, tags: [], warnings };
}

function geometryOf(data: ObjData, faces: Faces): Omit<LevelPart, 'name'> {
  const vertices = new Vertices(data);
  const indices: number[] = [];
  let next = 0;
  for (const size of faces.sizes) {
    const corners: number[] = [];
    for (; corners.length < size; next++)
      corners.push(vertices.of(faces.positions[next], faces.uvs[next], faces.normals[next]));
    const points = corners.map((vertex) => entry(vertices.positions, vertex));
    for (const corner of triangulate(points)) indices.push(corners[corner]);
  }
  return {
    positions: Float32Array.from(vertices.positions),
    indices: Uint32Array.from(indices),
    uvs: data.uvs.length > 0 ? Float32Array.from(vertices.uvs) : undefined,
    normals: vertices.normals.length === vertices.positions.length ? Float32Array.from(vertices.normals) : undefined,
    colours: data.colours.size > 0 ? Float32Array.from(vertices.colours) : undefined,
  };
}

/** OBJ indexes a corner's position, texture coordinate and normal apart. Here each combination is one vertex. */
class Vertices {
  readonly positions: number[] = [];
  readonly uvs: number[] = [];
  readonly normals: number[] = [];
  readonly colours: number[] = [];
  private readonly known = new Map<string | number, number>();

  constructor(private readonly data: ObjData) {}

  of(position: number, uv: number, normal: number): number {
    const key = uv === ABSENT && normal === ABSENT ? position : `${position} ${uv} ${normal}`;
    const vertex = this.known.get(key) ?? this.add(position, uv, normal);
    this.known.set(key, vertex);
    return vertex;
  }

  private add(position: number, uv: number, normal: number): number {
    const { data } = this;
    const [u = 0, v = 0] = entry(data.uvs, uv);
    this.positions.push(...entry(data.positions, position));
    this.normals.push(...entry(data.normals, normal));
    // OBJ counts from the image's bottom.
    this.uvs.push(u, 1 - v);
    if (data.colours.size > 0) this.colours.push(...(data.colours.get(position) ?? WHITE).map(srgbToLinear), 1);
    return this.positions.length / 3 - 1;
  }
}

/** Three numbers, or none if the list has no such entry. */
function entry(list: number[], index: number): number[] {
  return index === ABSENT ? [] : list.slice(3 * index, 3 * index + 3);
}
