// Havok does not tell a convex shape's type or measures. So guesses are built, and one is kept only if it reaches as
// far as the original in every direction that is tried, which a bounding box tells exactly.
import type { HP_ShapeId } from '@babylonjs/havok';
import { along, type Bounds, distance, lerp, type Vec3, vec3 } from '../core/vec3.ts';
import { IDENTITY, inverseOf, type Rotation, turned, unitRotation } from '../core/world/geometry/pose.ts';
import { boundsOf, type Triangles, verticesOf } from '../core/world/geometry/triangles.ts';
import type { BoxShape, ConvexShape } from '../core/world/solid.ts';
import { boundsOfShape, type Havok, trianglesOfShape, withShape } from './shapes.ts';

const TOLERANCE_METRES = 0.003;
/** Havok's boxes, cylinders and hulls are a smaller core with a rounded skin, of at most this thickness. */
const SKIN_METRES = 0.015;
/** What single precision may make of two equal lengths. */
const ROUNDING_METRES = 2e-4;
const MOST_CONVEX_VERTICES = 1024;
const HULL_ROUNDS = 4;
const AXES = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)];
/** Between them, their axes point at all eight corners of a box. */
const CORNER_VIEWS = [unitRotation(1, 1, 1, 0), unitRotation(1, -1, 1, 0)];
/** Arbitrary turns, from multiples of numbers that share no period. */
const VIEWS = Array.from({ length: 16 }, (_, index) => {
  const [x, y, z, w] = [Math.SQRT2, Math.PI, Math.E, Math.LN2].map((step) => (((index + 1) * step) % 1) - 0.5);
  return unitRotation(x, y, z, w);
}).concat(IDENTITY.rotation, CORNER_VIEWS);

/** The shape, if it is a box that lies along its own axes. Most are, and this builds nothing. */
export function alignedBoxOf(havok: Havok, id: bigint): BoxShape | undefined {
  const box = boxAround(havok, [id], IDENTITY.rotation);
  const { size } = box;
  const skin = Math.min(SKIN_METRES, size.x / 2, size.y / 2, size.z / 2);
  const reachAlong = ({ x, y, z }: Vec3): number =>
    Math.abs(x) * (size.x / 2 - skin) + Math.abs(y) * (size.y / 2 - skin) + Math.abs(z) * (size.z / 2 - skin) + skin;
  const reachesCorners = (view: Rotation): boolean => {
    const half = vec3(...AXES.map((axis) => reachAlong(turned(axis, inverseOf(view)))));
    const centre = turned(box.pose.position, view);
    const expected = { min: along(centre, half, -1), max: along(centre, half, 1) };
    return gapBetween(boundsSeen(havok, [id], view), expected) < ROUNDING_METRES;
  };
  // The bounds of a height field turn as a box with sharp corners does.
  return skin > TOLERANCE_METRES && CORNER_VIEWS.every(reachesCorners) ? box : undefined;
}

/** Whether there are as many triangles as close a surface round these vertices. A height field has fewer. */
export function mayBeConvexSurface({ positions, indices }: Triangles): boolean {
  const vertexCount = positions.length / 3;
  return vertexCount <= MOST_CONVEX_VERTICES && indices.length / 3 >= 2 * vertexCount - 4;
}

/** Whether a shape is more than the triangles that Havok draws it with, as a mesh never is. */
export function hasSkinOrCurves(havok: Havok, id: bigint, triangles: Triangles): boolean {
  if (gapBetween(boundsSeen(havok, [id], IDENTITY.rotation), boundsOf(triangles)) > ROUNDING_METRES) return true;
  return isLike(havok, [id], sphereIn(boxAround(havok, [id], IDENTITY.rotation)));
}

/** `core` is what Havok draws the shape with. */
export function convexShapeOf(havok: Havok, id: bigint, core: Triangles): ConvexShape | undefined {
  for (const guess of guessesAt(havok, [id], core)) if (isLike(havok, [id], guess)) return guess;
  return undefined;
}

function* guessesAt(havok: Havok, id: HP_ShapeId, core: Triangles): Generator<ConvexShape> {
  const [, , inertia, axesOfInertia] = havok.HP_Shape_BuildMassProperties(id)[1];
  const box = boxAround(havok, id, unitRotation(...axesOfInertia));
  yield box;
  yield sphereIn(box);
  yield* rodsIn(box, inertia);
  yield* hullsRound(havok, core);
}

/** Havok draws a hull's corners in to make its core. Each guess moves them back by what the last one missed. */
function* hullsRound(havok: Havok, core: Triangles): Generator<ConvexShape> {
  const wanted = verticesOf(core);
  let corners = wanted;
  for (let round = 0; round < HULL_ROUNDS; round++) {
    const found = verticesOf(trianglesOfShape(havok, hullOf(corners)));
    corners = corners.map((corner, index) => along(corner, missOf(wanted[index], found), 1));
    yield hullOf(corners);
  }
  // A flat hull has no skin.
  yield hullOf(wanted);
}

/** From the nearest of the corners to the wanted one. Zero if Havok has left that one out. */
function missOf(wanted: Vec3, corners: readonly Vec3[]): Vec3 {
  const near = corners.filter((corner) => distance(corner, wanted) < 2 * SKIN_METRES);
  const [nearest = wanted] = near.sort((a, b) => distance(a, wanted) - distance(b, wanted));
  return along(wanted, nearest, -1);
}

function hullOf(corners: readonly Vec3[]): ConvexShape {
  return { kind: 'hull', positions: Float32Array.from(corners.flatMap(({ x, y, z }) => [x, y, z])) };
}

function sphereIn({ size, pose }: PosedBox): ConvexShape {
  return { kind: 'sphere', centre: pose.position, radius: size.x / 2 };
}

/** `inertia` is about each axis of the box, for a mass of 1. */
function* rodsIn({ size, pose }: PosedBox, inertia: readonly number[]): Generator<ConvexShape> {
  const halves = [size.x / 2, size.y / 2, size.z / 2];
  for (const [index, half] of halves.entries()) {
    const radius = Math.max(...halves.filter((_, other) => other !== index));
    const axis = turned(AXES[index], pose.rotation);
    const endsAt = (reach: number): [Vec3, Vec3] => [
      along(pose.position, axis, -reach),
      along(pose.position, axis, reach),
    ];
    if (half > radius + ROUNDING_METRES) yield { kind: 'capsule', ends: endsAt(half - radius), radius };
    // Havok's cylinder is a prism, a little narrower than its radius, but has the inertia of a round one.
    if (half > ROUNDING_METRES) yield { kind: 'cylinder', ends: endsAt(half), radius: Math.sqrt(2 * inertia[index]) };
  }
}

type PosedBox = BoxShape & Required<Pick<BoxShape, 'pose'>>;

function boxAround(havok: Havok, id: HP_ShapeId, rotation: Rotation): PosedBox {
  const { min, max } = boundsSeen(havok, id, inverseOf(rotation));
  const position = turned(lerp(vec3(), min, max, 0.5), rotation);
  return { kind: 'box', size: along(max, min, -1), pose: { position, rotation } };
}

function isLike(havok: Havok, original: HP_ShapeId, guess: ConvexShape): boolean {
  return withShape(havok, guess, (id) => {
    const agreesIn = (view: Rotation): boolean =>
      gapBetween(boundsSeen(havok, original, view), boundsSeen(havok, id, view)) < TOLERANCE_METRES;
    // A facet that none of the views shows still moves the centre of mass.
    const centreOf = (shape: HP_ShapeId): Vec3 => vec3(...havok.HP_Shape_BuildMassProperties(shape)[1][0]);
    return id[0] !== 0n && VIEWS.every(agreesIn) && distance(centreOf(original), centreOf(id)) < TOLERANCE_METRES;
  });
}

function boundsSeen(havok: Havok, id: HP_ShapeId, rotation: Rotation): Bounds {
  return boundsOfShape(havok, id, { position: IDENTITY.position, rotation });
}

/** The most by which a side of one is off that of the other. */
function gapBetween(a: Bounds, b: Bounds): number {
  const gap = (p: Vec3, q: Vec3): number => Math.max(Math.abs(p.x - q.x), Math.abs(p.y - q.y), Math.abs(p.z - q.z));
  return Math.max(gap(a.min, b.min), gap(a.max, b.max));
}
