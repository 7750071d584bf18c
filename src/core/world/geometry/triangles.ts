import { type Bounds, vec3 } from '../../vec3.ts';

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
