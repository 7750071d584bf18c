import type { Task } from '../../task.ts';
import { along, type Bounds, intersects, type Vec3, vec3 } from '../../vec3.ts';
import { compose, evenScaleOf, IDENTITY, type ScaledPose, toLocal, toWorld, unscaled } from '../geometry/pose.ts';
import { boundsAround, cornersOf, type Triangles } from '../geometry/triangles.ts';
import type { Surface } from '../probe.ts';
import { boundsAt, localBoundsOf } from '../shape-bounds.ts';
import type { BoxShape, SimpleShape, Solid } from '../solid.ts';
import { boxPiece, trianglePiece, unknownPiece } from './make-piece.ts';
import { FLATTENING, type Piece } from './piece.ts';
import { TriangleTree } from './triangle-tree.ts';

/** A shape where it stands in the world. */
export interface PlacedShape {
  /** Its pieces that may touch the bounds. A mesh that has more than `most` there gives one unknown piece instead. */
  piecesIn(bounds: Bounds, most: number): Piece[];
}

/** The engine rounds the edges of a box by less than this. */
const BOX_ROUNDING = 0.02;
const ONES = vec3(1, 1, 1);
const AXES = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)];

/** The first time that it meets a mesh, it pauses while it reads it. */
export function* placeShapes(solids: Iterable<Solid>): Task<PlacedShape[]> {
  const placed: PlacedShape[] = [];
  for (const { shape: whole, pose: wholePose, surface } of solids) {
    for (const { shape, pose } of whole.kind === 'group' ? whole.parts : [{ shape: whole, pose: IDENTITY }]) {
      if (shape.kind === 'mesh') for (const _ of TriangleTree.build(shape.triangles)) yield 0;
      placed.push(place(shape, compose(unscaled(wholePose), pose), surface));
    }
  }
  return placed;
}

function place(shape: SimpleShape, pose: ScaledPose, surface: Surface): PlacedShape {
  if (shape.kind === 'mesh' && !shape.mayBeConvex) return new PlacedMesh(shape.triangles, pose, surface);
  if (shape.kind === 'box') return new PlacedPiece(placeBox(shape, pose, surface));
  return new PlacedPiece(placeUnknown(shape, pose, surface));
}

function placeUnknown(shape: SimpleShape, pose: ScaledPose, surface: Surface): Piece {
  return unknownPiece(boundsAt(pose, localBoundsOf(shape)), surface);
}

function placeBox(box: BoxShape, pose: ScaledPose, surface: Surface): Piece {
  // An uneven scale would shear a box that is turned within its shape.
  if (box.pose && !evenScaleOf(pose)) return placeUnknown(box, pose, surface);
  const { size } = box;
  const { position, rotation, scale } = compose(pose, unscaled(box.pose ?? IDENTITY));
  const turn = { ...IDENTITY, rotation };
  const axes = AXES.map((axis) => toWorld(turn, axis));
  const halves = [size.x * scale.x, size.y * scale.y, size.z * scale.z].map((side) => Math.abs(side) / 2);
  return boxPiece(position, axes, halves, BOX_ROUNDING * greatestScaleOf(pose), surface);
}

function greatestScaleOf({ scale }: ScaledPose): number {
  return Math.max(Math.abs(scale.x), Math.abs(scale.y), Math.abs(scale.z));
}

class PlacedPiece implements PlacedShape {
  constructor(private readonly piece: Piece) {}

  piecesIn(bounds: Bounds): Piece[] {
    return this.piece.mayTouch(bounds) ? [this.piece] : [];
  }
}

class PlacedMesh implements PlacedShape {
  private readonly tree: TriangleTree;
  private readonly slack: number;
  private readonly bounds: Bounds;

  constructor(
    private readonly mesh: Triangles,
    private readonly pose: ScaledPose,
    private readonly surface: Surface,
  ) {
    this.tree = TriangleTree.of(mesh);
    this.slack = FLATTENING * greatestScaleOf(pose);
    this.bounds = grown(boundsAt(pose, this.tree.bounds), this.slack);
  }

  piecesIn(bounds: Bounds, most: number): Piece[] {
    if (!intersects(bounds, this.bounds)) return [];
    const corners: number[] = [];
    this.tree.collect(this.toOwnSpace(grown(bounds, this.slack)), corners, most);
    if (corners.length > most) return [unknownPiece(this.bounds, this.surface)];
    return corners.map((corner) => this.triangleAt(corner)).filter((piece) => piece.reachesInto(bounds));
  }

  /** The heights are first cut to about those of the mesh, since they may be endless. */
  private toOwnSpace({ min, max }: Bounds): Bounds {
    const cut = {
      min: vec3(min.x, Math.max(min.y, this.bounds.min.y), min.z),
      max: vec3(max.x, Math.min(max.y, this.bounds.max.y), max.z),
    };
    return boundsAround(cornersOf(cut).map((corner) => toLocal(corner, this.pose, corner)));
  }

  private triangleAt(at: number): Piece {
    return trianglePiece(this.cornerAt(at), this.cornerAt(at + 1), this.cornerAt(at + 2), this.slack, this.surface);
  }

  private cornerAt(corner: number): Vec3 {
    const { positions, indices } = this.mesh;
    const at = 3 * indices[corner];
    return toWorld(this.pose, vec3(positions[at], positions[at + 1], positions[at + 2]));
  }
}

function grown({ min, max }: Bounds, metres: number): Bounds {
  return { min: along(min, ONES, -metres), max: along(max, ONES, metres) };
}
