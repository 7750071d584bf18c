import { finish, type Task } from '../../task.ts';
import { type Bounds, type Vec3, vec3 } from '../../vec3.ts';
import type { Part, Shape } from '../solid.ts';
import { ClosedShells } from './closed-shells.ts';
import { compose, IDENTITY, type Pose, type ScaledPose, toLocal, toWorld, unscaled } from './pose.ts';
import { boundsAround, boundsOf, cornersOf, type Triangles } from './triangles.ts';

export interface PlacedMesh {
  readonly triangles: Triangles;
  readonly pose: ScaledPose;
  readonly bounds: Bounds;
}

/** Meshes are filed under the squares of the plan that they reach into. */
const SQUARE_METRES = 16;
/** A mesh that reaches into more squares than this is looked at for every point instead. */
const MOST_SQUARES = 64;
/** Squares this many rows apart share a list, which costs only time. */
const ROWS = 4096;

const shellsByMesh = new WeakMap<Triangles, ClosedShells>();
const cornersByMesh = new WeakMap<Triangles, Vec3[]>();

/** Triangle meshes are hollow to a physics engine. This tells from their winding whether a point is inside one. */
export class MeshInteriors {
  private readonly meshes = new Set<PlacedMesh>();
  private readonly squares = new Map<number, Set<PlacedMesh>>();
  private readonly largeMeshes = new Set<PlacedMesh>();
  private readonly local = vec3();

  /** Gives the meshes in the shape, for `remove`. */
  add(shape: Shape, pose: Pose): PlacedMesh[] {
    if (shape.kind !== 'group' && shape.kind !== 'mesh') return [];
    const parts: readonly Part[] = shape.kind === 'group' ? shape.parts : [{ shape, pose: IDENTITY }];
    const placed = parts.flatMap((part) =>
      part.shape.kind === 'mesh' ? place(part.shape.triangles, compose(unscaled(pose), part.pose)) : [],
    );
    for (const mesh of placed) {
      this.meshes.add(mesh);
      const keys = squaresUnder(mesh.bounds);
      if (!keys) this.largeMeshes.add(mesh);
      for (const key of keys ?? []) this.squares.set(key, (this.squares.get(key) ?? new Set()).add(mesh));
    }
    return placed;
  }

  remove(placed: readonly PlacedMesh[]): void {
    for (const mesh of placed) {
      this.meshes.delete(mesh);
      this.largeMeshes.delete(mesh);
      for (const key of squaresUnder(mesh.bounds) ?? []) {
        const square = this.squares.get(key);
        square?.delete(mesh);
        if (square?.size === 0) this.squares.delete(key);
      }
    }
  }

  /** Does, with pauses, the reading of each mesh that `contains` otherwise does in one go. */
  *prepare(): Task<void> {
    for (const { triangles } of this.meshes) for (const _ of readShells(triangles)) yield 0;
  }

  contains(point: Vec3): boolean {
    if (this.meshes.size === 0) return false;
    const square = this.squares.get(squareAlong(point.x) * ROWS + squareAlong(point.z));
    return (square !== undefined && this.isInsideAny(square, point)) || this.isInsideAny(this.largeMeshes, point);
  }

  private isInsideAny(meshes: Set<PlacedMesh>, point: Vec3): boolean {
    const { x, y, z } = point;
    for (const { triangles, pose, bounds } of meshes) {
      const { min, max } = bounds;
      if (x < min.x || x > max.x || y < min.y || y > max.y || z < min.z || z > max.z) continue;
      const shells = shellsByMesh.get(triangles) ?? finish(readShells(triangles));
      if (shells.contains(toLocal(this.local, pose, point))) return true;
    }
    return false;
  }
}

function place(triangles: Triangles, pose: ScaledPose): PlacedMesh {
  const corners = cornersByMesh.get(triangles) ?? cornersOf(boundsOf(triangles));
  cornersByMesh.set(triangles, corners);
  return { triangles, pose, bounds: boundsAround(corners.map((corner) => toWorld(pose, corner))) };
}

function* readShells(triangles: Triangles): Task<ClosedShells> {
  const shells = shellsByMesh.get(triangles) ?? (yield* ClosedShells.of(triangles));
  shellsByMesh.set(triangles, shells);
  return shells;
}

function squareAlong(coordinate: number): number {
  return Math.floor(coordinate / SQUARE_METRES);
}

/** Undefined if there are too many. */
function squaresUnder({ min, max }: Bounds): number[] | undefined {
  const [left, right, near, far] = [min.x, max.x, min.z, max.z].map(squareAlong);
  if (!((right - left + 1) * (far - near + 1) <= MOST_SQUARES)) return undefined;
  const keys: number[] = [];
  for (let column = left; column <= right; column++) {
    for (let row = near; row <= far; row++) keys.push(column * ROWS + row);
  }
  return keys;
}
