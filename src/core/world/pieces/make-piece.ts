import { type Bounds, set, type Vec3, vec3 } from '../../vec3.ts';
import { type ScaledPose, toWorld, turned } from '../geometry/pose.ts';
import { between, cross, lengthOf } from '../geometry/vectors.ts';
import type { Surface } from '../probe.ts';
import type { HullFace } from './hull-faces.ts';
import { Piece } from './piece.ts';

/** A triangle with less than this many square metres has no normal to speak of. */
const LEAST_AREA = 1e-10;

export function trianglePiece(a: Vec3, b: Vec3, c: Vec3, slack: number, surface: Surface): Piece {
  const bounds = {
    min: vec3(Math.min(a.x, b.x, c.x) - slack, Math.min(a.y, b.y, c.y) - slack, Math.min(a.z, b.z, c.z) - slack),
    max: vec3(Math.max(a.x, b.x, c.x) + slack, Math.max(a.y, b.y, c.y) + slack, Math.max(a.z, b.z, c.z) + slack),
  };
  const normal = cross(between(a, b), between(a, c));
  if (!(lengthOf(normal) > 2 * LEAST_AREA)) return unknownPiece(bounds, surface);
  const planes: number[] = [];
  addPlane(planes, normal, a, slack);
  addPlane(planes, vec3(-normal.x, -normal.y, -normal.z), a, slack);
  addPlane(planes, cross(between(a, b), normal), a, 0);
  addPlane(planes, cross(between(b, c), normal), b, 0);
  addPlane(planes, cross(between(c, a), normal), c, 0);
  return new Piece('triangle', surface, bounds, planes, [a, b, c], 0, slack);
}

/** Its three axes are unit vectors, square to each other. */
export function boxPiece(
  centre: Vec3,
  axes: readonly Vec3[],
  halves: readonly number[],
  rounding: number,
  surface: Surface,
): Piece {
  const planes: number[] = [];
  const reach = vec3();
  for (const [index, { x, y, z }] of axes.entries()) {
    const half = halves[index];
    addPlane(planes, vec3(x, y, z), centre, half);
    addPlane(planes, vec3(-x, -y, -z), centre, half);
    set(reach, reach.x + Math.abs(x) * half, reach.y + Math.abs(y) * half, reach.z + Math.abs(z) * half);
  }
  const max = vec3(centre.x + reach.x, centre.y + reach.y, centre.z + reach.z);
  return new Piece('box', surface, { min: between(reach, centre), max }, planes, [], rounding);
}

/** The pose must have an even scale. */
export function hullPiece(
  faces: readonly HullFace[],
  pose: ScaledPose,
  bounds: Bounds,
  rounding: number,
  surface: Surface,
): Piece {
  const planes: number[] = [];
  for (const { normal, corners } of faces)
    addPlane(planes, turned(normal, pose.rotation), toWorld(pose, corners[0]), 0);
  return new Piece('hull', surface, bounds, planes, [], rounding);
}

export function unknownPiece(bounds: Bounds, surface: Surface): Piece {
  return new Piece('unknown', surface, bounds, [], []);
}

function addPlane(planes: number[], towards: Vec3, through: Vec3, beyond: number): void {
  const length = lengthOf(towards);
  const x = towards.x / length;
  const y = towards.y / length;
  const z = towards.z / length;
  planes.push(x, y, z, x * through.x + y * through.y + z * through.z + beyond);
}
