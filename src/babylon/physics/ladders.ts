import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { along, type Bounds, directionOf, type Vec3, vec3 } from '../../core/vec3.ts';
import { boundsAround, verticesOf } from '../../core/world/geometry/triangles.ts';
import { LADDER_SURFACE, type Probe } from '../../core/world/probe.ts';
import type { Shape, Solid } from '../../core/world/solid.ts';
import { verticesOfSolid } from '../../havok/shapes.ts';
import { followedPosesOf } from './body-poses.ts';
import { shapeIdOf, shapeOf } from './body-shapes.ts';
import type { Copy } from './copies.ts';
import { fingerprintOf } from './fingerprints.ts';
import { havokOf } from './havok-plugin.ts';
import { bodiesOf, meshesOf, placementsOf, toPose, trianglesOf } from './nodes.ts';
import { toWorldPoint } from './world-positions.ts';

/** A ladder is tried facing each of this many ways in a half turn, for the way in which it is thinnest. */
const HEADINGS = 360;
/** Added to each face, so that a flat ladder stands out from its wall. */
const SKIN = 0.02;
/** A narrower ladder could stand between two rows of cells, where no hand would find it. */
const LEAST_WIDTH = 0.6;
/** Rails may rise this far above the floor that the ladder leads to. */
const HIGHEST_RAILS = 1.5;
/** That floor is looked for this far from the ladder's face. */
const LANDING_DEPTH = 0.3;
const LEAST_LANDING_NORMAL = 0.7;

/**
 * One upright box around a node, so that hands find no gaps between its rungs. The box ends at the floor that the
 * ladder leads to, so that a body can step off between the rails. Empty if the node has no shape.
 */
export function copyLadder(node: TransformNode, level: Probe): Copy[] {
  const points = pointsOf(node);
  if (points.length === 0) return [];
  const heading = thinnestHeading(points);
  const [ahead, aside] = [directionOf(heading), directionOf(heading + Math.PI / 2)];
  const { min, max } = boundsAround(points.map((point) => vec3(dot(point, aside), point.y, dot(point, ahead))));
  const middle = along(along(vec3(), aside, (min.x + max.x) / 2), ahead, (min.z + max.z) / 2);
  const depth = max.z - min.z + 2 * SKIN;
  const sides = [-1, 1].map((side) => along(middle, ahead, side * (depth / 2 + LANDING_DEPTH)));
  const top = landingHeight(level, sides, { min, max }) ?? max.y;
  const size = vec3(Math.max(max.x - min.x, LEAST_WIDTH), Math.max(top - min.y, SKIN), depth);
  const pose = toPose(new Vector3(middle.x, (min.y + top) / 2, middle.z), Quaternion.FromEulerAngles(0, heading, 0));
  const solids: Solid[] = [{ shape: { kind: 'box', size }, pose, surface: LADDER_SURFACE }];
  return [{ solids, poses: () => [pose], fingerprint: () => fingerprintOf(havokOf(node.getScene()), solids) }];
}

/** The vertices of a node's meshes and solid bodies, or else of its triggers. */
function pointsOf(node: TransformNode): Vec3[] {
  const drawn = meshesOf(node).flatMap((mesh) => {
    const vertices = verticesOf(trianglesOf(mesh)).map(({ x, y, z }) => new Vector3(x, y, z));
    return placementsOf(mesh).flatMap((placement) => vertices.map((at) => toWorldPoint(placement, at)));
  });
  const felt = bodiesOf(node).flatMap((body) => {
    const sharedId = shapeIdOf(body);
    if (sharedId === undefined || (drawn.length > 0 && !shapeOf(body))) return [];
    const shape: Shape = { kind: 'opaque', sharedId };
    const havok = havokOf(node.getScene());
    return followedPosesOf(body).flatMap((pose) => verticesOfSolid(havok, { shape, pose, surface: LADDER_SURFACE }));
  });
  return [...drawn, ...felt];
}

/** The heading along which the points take the least room, seen from above. */
export function thinnestHeading(points: readonly Vec3[]): number {
  const headings = Array.from({ length: HEADINGS }, (_, index) => (index * Math.PI) / HEADINGS);
  const depths = headings.map((heading) => {
    const ahead = directionOf(heading);
    let [least, most] = [Infinity, -Infinity];
    for (const point of points) {
      least = Math.min(least, dot(point, ahead));
      most = Math.max(most, dot(point, ahead));
    }
    return most - least;
  });
  return headings[depths.indexOf(Math.min(...depths))];
}

/** The highest floor beside the upper end of a ladder. */
function landingHeight(level: Probe, sides: readonly Vec3[], { min, max }: Bounds): number | undefined {
  const lowest = Math.max(max.y - HIGHEST_RAILS, (min.y + max.y) / 2);
  const heights = sides.flatMap(({ x, z }) => {
    const hit = level.ray(vec3(x, max.y, z), vec3(x, lowest, z));
    return hit && hit.normal.y >= LEAST_LANDING_NORMAL ? hit.point.y : [];
  });
  return heights.length > 0 ? Math.max(...heights) : undefined;
}

function dot(point: Vec3, direction: Vec3): number {
  return point.x * direction.x + point.z * direction.z;
}
