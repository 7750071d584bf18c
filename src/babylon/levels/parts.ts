import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clone, type Vec3 } from '../../core/vec3.ts';
import type { LevelContents, LevelPart } from './level-file.ts';

type Geometry = Pick<LevelPart, 'positions' | 'indices'>;

const Z_UP_TO_Y_UP = Matrix.FromValues(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1);

/** The turn that makes this axis point along Y. */
export function uprighting(up: 'y' | 'z'): Matrix {
  return up === 'z' ? Z_UP_TO_Y_UP : Matrix.Identity();
}

/** A moved copy. A mirror turns faces inside out, so their corners are swapped back. */
export function transformed(part: LevelPart, matrix: Matrix): LevelPart {
  if (matrix.isIdentity()) return part;
  const forNormals = Matrix.Transpose(Matrix.Invert(matrix));
  return {
    ...part,
    positions: mapVectors(part.positions, (point) => Vector3.TransformCoordinatesToRef(point, matrix, point)),
    normals:
      part.normals &&
      mapVectors(part.normals, (normal) => Vector3.TransformNormalToRef(normal, forNormals, normal).normalize()),
    indices: matrix.determinant() < 0 ? reversedWinding(part.indices) : part.indices,
  };
}

/** A copy with the parts and the tags moved. The blocks stay where they are. */
export function transformedContents(contents: LevelContents, matrix: Matrix): LevelContents {
  const moved = ({ x, y, z }: Vec3): Vec3 => clone(Vector3.TransformCoordinates(new Vector3(x, y, z), matrix));
  const tags = new Map(
    contents.tags.map((tag) => [tag, { ...tag, position: moved(tag.position), to: tag.to?.map(moved) }]),
  );
  const parts = contents.parts.map((part) => ({ ...transformed(part, matrix), tag: part.tag && tags.get(part.tag) }));
  return { ...contents, parts, tags: [...tags.values()] };
}

/** All the parts' triangles as one mesh. */
export function merged(parts: readonly Geometry[]): Geometry {
  const positions = new Float32Array(parts.reduce((sum, part) => sum + part.positions.length, 0));
  const indices = new Uint32Array(parts.reduce((sum, part) => sum + part.indices.length, 0));
  let vertices = 0;
  let corners = 0;
  for (const part of parts) {
    positions.set(part.positions, 3 * vertices);
    for (const index of part.indices) indices[corners++] = vertices + index;
    vertices += part.positions.length / 3;
  }
  return { positions, indices };
}

function mapVectors(coordinates: Float32Array, change: (vector: Vector3) => void): Float32Array {
  const changed = new Float32Array(coordinates.length);
  const vector = new Vector3();
  for (let at = 0; at < coordinates.length; at += 3) {
    change(vector.fromArray(coordinates, at));
    vector.toArray(changed, at);
  }
  return changed;
}

function reversedWinding(indices: Uint32Array): Uint32Array {
  const reversed = indices.slice();
  for (let corner = 0; corner < indices.length; corner += 3) {
    reversed[corner + 1] = indices[corner + 2];
    reversed[corner + 2] = indices[corner + 1];
  }
  return reversed;
}
