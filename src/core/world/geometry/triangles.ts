import { type Bounds, union, type Vec3, vec3 } from '../../vec3.ts';

/** Three coordinates a vertex, three indices a triangle. Seen from outside, corners run anticlockwise as in glTF. */
export interface Triangles {
  positions: ArrayLike<number>;
  indices: ArrayLike<number>;
}

export function boundsOf({ positions, indices }: Triangles): Bounds {
  const min = vec3(Infinity, Infinity, Infinity);
  const max = vec3(-Infinity, -Infinity, -Infinity);
  for (let corner = 0; corner < indices.length; corner++) {
    const at = 3 * indices[corner];
    min.x = Math.min(min.x, positions[at]);
    min.y = Math.min(min.y, positions[at + 1]);
    min.z = Math.min(min.z, positions[at + 2]);
    max.x = Math.max(max.x, positions[at]);
    max.y = Math.max(max.y, positions[at + 1]);
    max.z = Math.max(max.z, positions[at + 2]);
  }
  return { min, max };
}

export function verticesOf({ positions }: Triangles): Vec3[] {
  return Array.from({ length: positions.length / 3 }, (_, vertex) => vertexAt(positions, vertex));
}

/** What a closed mesh holds: negative if it faces inwards. */
export function volumeOf({ positions, indices }: Triangles): number {
  let sum = 0;
  for (let corner = 0; corner < indices.length; corner += 3) {
    const a = vertexAt(positions, indices[corner]);
    const b = vertexAt(positions, indices[corner + 1]);
    const c = vertexAt(positions, indices[corner + 2]);
    sum += a.x * (b.y * c.z - b.z * c.y) + a.y * (b.z * c.x - b.x * c.z) + a.z * (b.x * c.y - b.y * c.x);
  }
  // Each term is six times the volume between a triangle and the origin.
  return sum / 6;
}

export function turnedInsideOut({ positions, indices }: Triangles): Triangles {
  return { positions, indices: Uint32Array.from(indices).reverse() };
}

export function cornersOf({ min, max }: Bounds): Vec3[] {
  return [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [vec3(x, y, min.z), vec3(x, y, max.z)]));
}

export function boundsAround(points: readonly Vec3[]): Bounds {
  return points.map((point): Bounds => ({ min: point, max: point })).reduce(union);
}

function vertexAt(positions: ArrayLike<number>, vertex: number): Vec3 {
  return vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
}
