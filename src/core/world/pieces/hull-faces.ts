import { along, type Vec3, vec3 } from '../../vec3.ts';
import { verticesOf } from '../geometry/triangles.ts';
import { between, cross, dot, lengthOf } from '../geometry/vectors.ts';

/** The plane of a face of a convex hull. */
export interface HullFace {
  readonly normal: Vec3;
  readonly corners: readonly Vec3[];
  readonly area: number;
}

/** Points that are within this many metres of a face lie on it. */
const FLAT = 2e-4;
/** The physics engine simplifies a hull with many more corners than this, and one that is much thinner has no skin. */
const MOST_CORNERS = 80;
const THINNEST = 0.05;

const facesByCorners = new WeakMap<Float32Array, readonly HullFace[] | undefined>();

/** One face for each plane of the convex hull of some points. Undefined if it is too flat or too detailed to trust. */
export function hullFacesOf(positions: Float32Array): readonly HullFace[] | undefined {
  if (!facesByCorners.has(positions)) facesByCorners.set(positions, findFaces(verticesOf({ positions, indices: [] })));
  return facesByCorners.get(positions);
}

/** Starts from a tetrahedron. Each further point replaces the faces that it sees by a cone from their rim. */
function findFaces(points: readonly Vec3[]): HullFace[] | undefined {
  if (points.length < 4 || points.length > MOST_CORNERS) return undefined;
  const a = farthest(points, (point) => lengthOf(between(points[0], point)));
  const b = farthest(points, (point) => lengthOf(between(a, point)));
  const c = farthest(points, (point) => faceOf(a, b, point).area);
  const base = faceOf(a, b, c);
  const apex = farthest(points, (point) => Math.abs(heightOver(base, point)));
  if (!(Math.abs(heightOver(base, apex)) > THINNEST)) return undefined;
  let faces = [base, faceOf(a, c, b)];
  for (const point of [apex, ...points]) {
    const seen = faces.filter((face) => heightOver(face, point) > FLAT);
    if (seen.length > 0) faces = [...faces.filter((face) => !seen.includes(face)), ...coneOver(seen, point)];
  }
  const planes: HullFace[] = [];
  for (const face of faces.sort((one, other) => other.area - one.area)) {
    if (!planes.some((plane) => liesIn(face, plane))) planes.push(face);
  }
  const isConvex = planes.every((plane) => points.every((point) => heightOver(plane, point) < 5 * FLAT));
  return isConvex ? planes : undefined;
}

function coneOver(faces: readonly HullFace[], tip: Vec3): HullFace[] {
  const cone: HullFace[] = [];
  for (const { corners } of faces) {
    for (const [index, from] of corners.entries()) {
      const to = corners[(index + 1) % 3];
      if (!faces.some((other) => hasEdge(other, to, from))) cone.push(faceOf(from, to, tip));
    }
  }
  return cone;
}

function hasEdge({ corners }: HullFace, from: Vec3, to: Vec3): boolean {
  const index = corners.indexOf(from);
  return index >= 0 && corners[(index + 1) % 3] === to;
}

function liesIn({ corners }: HullFace, plane: HullFace): boolean {
  return corners.every((corner) => Math.abs(heightOver(plane, corner)) < 2 * FLAT);
}

function faceOf(a: Vec3, b: Vec3, c: Vec3): HullFace {
  const across = cross(between(a, b), between(a, c));
  const length = lengthOf(across);
  return { normal: along(vec3(), across, 1 / length), corners: [a, b, c], area: length / 2 };
}

function heightOver({ normal, corners }: HullFace, point: Vec3): number {
  return dot(normal, point) - dot(normal, corners[0]);
}

function farthest(points: readonly Vec3[], measure: (point: Vec3) => number): Vec3 {
  const measures = points.map(measure);
  return points[Math.max(0, measures.indexOf(Math.max(...measures)))];
}
