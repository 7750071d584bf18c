// A mesh of a height field's triangles would not do in its place: Havok flattens pairs of them, by up to 2 cm, and
// takes a hundred times as long to build it.
import { boundsOf, type Triangles } from '../core/world/geometry/triangles.ts';
import type { HeightField, MeshShape } from '../core/world/solid.ts';
import { type Havok, trianglesOfShape } from './shapes.ts';

const TOLERANCE_METRES = 0.002;

/** From the triangles that Havok draws a height field with. Undefined unless it draws the result with the same. */
export function heightFieldOf(havok: Havok, triangles: Triangles): MeshShape | undefined {
  if (triangles.indices.length === 0) return undefined;
  const shape: MeshShape = { kind: 'mesh', triangles, heightField: readHeights(triangles) };
  const [wanted, found] = [triangles.positions, trianglesOfShape(havok, shape).positions];
  if (wanted.length !== found.length) return undefined;
  for (let at = 0; at < wanted.length; at++)
    if (!(Math.abs(wanted[at] - found[at]) < TOLERANCE_METRES)) return undefined;
  return shape;
}

function readHeights(triangles: Triangles): HeightField {
  const { positions, indices } = triangles;
  const { min, max } = boundsOf(triangles);
  // Any triangle spans one square.
  const square = boundsOf({ positions, indices: [indices[0], indices[1], indices[2]] });
  const columns = Math.round((max.x - min.x) / (square.max.x - square.min.x)) + 1;
  const rows = Math.round((max.z - min.z) / (square.max.z - square.min.z)) + 1;
  const [spacingX, spacingZ] = [(max.x - min.x) / (columns - 1), (max.z - min.z) / (rows - 1)];
  const heights = new Float32Array(columns * Math.max(columns, rows)).fill(min.y);
  for (let at = 0; at < positions.length; at += 3) {
    const column = Math.round((positions[at] - min.x) / spacingX);
    const row = Math.round((positions[at + 2] - min.z) / spacingZ);
    heights[column * columns + row] = positions[at + 1];
  }
  return { columns, rows, spacingX, spacingZ, heights };
}
