import type { Vec3 } from '../../vec3.ts';
import { AIR } from './material.ts';
import type { VoxelVolume } from './volume.ts';

/** The faces of one chunk that can be seen, in block coordinates, anticlockwise from outside. */
export interface ChunkMesh {
  positions: number[];
  normals: number[];
  /** From 0 to 1 across each face, upright on the sides. */
  uvs: number[];
  /** For each vertex, how many of the three blocks that crowd its corner are solid. */
  crowding: number[];
  indices: number[];
  /** For each face, which is four vertices, its block's material. */
  materials: number[];
}

type Offset = readonly [number, number, number];

/** `right` × `up` = `normal`. */
interface Face {
  normal: Offset;
  right: Offset;
  up: Offset;
}

const FACES: readonly Face[] = [
  { normal: [1, 0, 0], right: [0, 0, -1], up: [0, 1, 0] },
  { normal: [-1, 0, 0], right: [0, 0, 1], up: [0, 1, 0] },
  { normal: [0, 0, 1], right: [1, 0, 0], up: [0, 1, 0] },
  { normal: [0, 0, -1], right: [-1, 0, 0], up: [0, 1, 0] },
  { normal: [0, 1, 0], right: [1, 0, 0], up: [0, 0, -1] },
  { normal: [0, -1, 0], right: [1, 0, 0], up: [0, 0, 1] },
];

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** The two ways to cut a face into triangles. */
const CUT_FROM_FIRST = [0, 1, 2, 0, 2, 3];
const CUT_FROM_SECOND = [1, 2, 3, 1, 3, 0];

/** Meshes a chunk, leaving out every face that another block hides. */
export function meshChunk(volume: VoxelVolume, chunk: number): ChunkMesh {
  const mesh: ChunkMesh = { positions: [], normals: [], uvs: [], crowding: [], indices: [], materials: [] };
  if (volume.chunkAt(chunk) === AIR) return mesh;
  const corner = volume.layout.cornerOf(chunk);
  const extent = volume.layout.extentOf(chunk);
  for (let y = corner.y; y < corner.y + extent.y; y++) {
    for (let z = corner.z; z < corner.z + extent.z; z++) {
      for (let x = corner.x; x < corner.x + extent.x; x++) {
        if (!volume.isSolid(x, y, z)) continue;
        for (const face of FACES) {
          const { normal } = face;
          if (!volume.isSolid(x + normal[0], y + normal[1], z + normal[2])) addFace(mesh, volume, { x, y, z }, face);
        }
      }
    }
  }
  return mesh;
}

function addFace(mesh: ChunkMesh, volume: VoxelVolume, block: Vec3, { normal, right, up }: Face): void {
  const offset = (axis: number, u: number, v: number): number => normal[axis] + u * right[axis] + v * up[axis];
  const solidInFront = (u: number, v: number): number =>
    +volume.isSolid(block.x + offset(0, u, v), block.y + offset(1, u, v), block.z + offset(2, u, v));
  const first = mesh.crowding.length;
  for (const [u, v] of CORNERS) {
    const [x, y, z] = [block.x, block.y, block.z].map((at, axis) => at + (1 + offset(axis, u, v)) / 2);
    const sides = solidInFront(u, 0) + solidInFront(0, v);
    mesh.positions.push(x, y, z);
    mesh.normals.push(...normal);
    mesh.uvs.push((u + 1) / 2, (v + 1) / 2);
    // Two sides close the corner, whatever is behind them.
    mesh.crowding.push(sides + (sides === 2 ? 1 : solidInFront(u, v)));
  }
  // Cutting between the lighter corners keeps a dark one from streaking across the face.
  const [a, b, c, d] = mesh.crowding.slice(first);
  for (const corner of a + c <= b + d ? CUT_FROM_FIRST : CUT_FROM_SECOND) mesh.indices.push(first + corner);
  mesh.materials.push(volume.get(block.x, block.y, block.z));
}
