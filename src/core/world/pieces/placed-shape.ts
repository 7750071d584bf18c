import type { Task } from '../../task.ts';
import { along, type Bounds, intersects, ONES, type Vec3, vec3 } from '../../vec3.ts';
import { compose, evenScaleOf, IDENTITY, type ScaledPose, toLocal, toWorld, unscaled } from '../geometry/pose.ts';
import { boundsAround, cornersOf, type Triangles } from '../geometry/triangles.ts';
import type { Surface } from '../probe.ts';
import { boundsAt, localBoundsOf } from '../shape-bounds.ts';
import type { BoxShape, HullShape, SimpleShape, Solid } from '../solid.ts';
import { hullFacesOf } from './hull-faces.ts';
import { boxPiece, hullPiece, trianglePiece, unknownPiece } from './make-piece.ts';
import { FLATTENING, type Piece } from './piece.ts';
import { TriangleTree } from './triangle-tree.ts';

/** A shape where it stands in the world. */
export interface PlacedShape {
  /** Adds its pieces that may touch the bounds. A mesh that has more than `most` there adds one unknown piece instead. */
  addPieces(bounds: Bounds, most: number, pieces: Piece[]): void;
}

/** The engine rounds the edges of a box or a hull by less than this. */
const ROUNDING = 0.02;
const SHAPES_BETWEEN_PAUSES = 16;
const EVERYWHERE: Bounds = { min: along(ONES, ONES, -Infinity), max: along(ONES, ONES, Infinity) };
const AXES = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)];

/** Reads each mesh that it has not met before. */
export function* placeShapes(solids: Iterable<Solid>): Task<PlacedShape[]> {
  const placed: PlacedShape[] = [];
  for (const { shape: whole, pose: wholePose, surface, bounds } of solids) {
    for (const { shape, pose } of whole.kind === 'group' ? whole.parts : [{ shape: whole, pose: IDENTITY }]) {
      if (placed.length % SHAPES_BETWEEN_PAUSES === SHAPES_BETWEEN_PAUSES - 1) yield 0;
      if (shape.kind === 'mesh') for (const _ of TriangleTree.build(shape.triangles)) yield 0;
      const isMeasured = shape.kind !== 'opaque' && !(shape.kind === 'mesh' && shape.mayBeConvex);
      if (isMeasured) placed.push(place(shape, compose(unscaled(wholePose), pose), surface));
      else placed.push(new PlacedPiece(unknownPiece(bounds ?? EVERYWHERE, surface)));
    }
  }
  return placed;
}

function place(shape: SimpleShape, pose: ScaledPose, surface: Surface): PlacedShape {
  if (shape.kind === 'mesh') return new PlacedMesh(shape.triangles, pose, surface);
  if (shape.kind === 'box') return new PlacedPiece(placeBox(shape, pose, surface));
  if (shape.kind === 'hull') return new PlacedPiece(placeHull(shape, pose, surface));
  return new PlacedPiece(placeUnknown(shape, pose, surface));
}

function placeUnknown(shape: SimpleShape, pose: ScaledPose, surface: Surface): Piece {
  return unknownPiece(boundsAt(pose, localBoundsOf(shape)), surface);
}

function placeHull(hull: HullShape, pose: ScaledPose, surface: Surface): Piece {
  const faces = evenScaleOf(pose) && hullFacesOf(hull.positions);
  if (!faces) return placeUnknown(hull, pose, surface);
  return hullPiece(faces, pose, boundsAt(pose, localBoundsOf(hull)), ROUNDING * greatestScaleOf(pose), surface);
}

function placeBox(box: BoxShape, pose: ScaledPose, surface: Surface): Piece {
  // An uneven scale would shear a box that is turned within its shape.
  if (box.pose && !evenScaleOf(pose)) return placeUnknown(box, pose, surface);
  const { size } = box;
  const { position, rotation, scale } = compose(pose, unscaled(box.pose ?? IDENTITY));
  const turn = { ...IDENTITY, rotation };
  const axes = AXES.map((axis) => toWorld(turn, axis));
  const halves = [size.x * scale.x, size.y * scale.y, size.z * scale.z].map((side) => Math.abs(side) / 2);
  return boxPiece(position, axes, halves, ROUNDING * greatestScaleOf(pose), surface);
}

function greatestScaleOf({ scale }: ScaledPose): number {
  return Math.max(Math.abs(scale.x), Math.abs(scale.y), Math.abs(scale.z));
}

class PlacedPiece implements PlacedShape {
  constructor(private readonly piece: Piece) {}

  addPieces(bounds: Bounds, _most: number, pieces: Piece[]): void {
    if (this.piece.mayTouch(bounds)) pieces.push(this.piece);
  }
}

class PlacedMesh implements PlacedShape {
  private readonly tree: TriangleTree;
  private readonly slack: number;
  private readonly bounds: Bounds;
  /** By their first corners. Most triangles are asked for more than once. */
  private readonly pieces = new Map<number, Piece>();

  constructor(
    private readonly mesh: Triangles,
    private readonly pose: ScaledPose,
    private readonly surface: Surface,
  ) {
    this.tree = TriangleTree.of(mesh);
    this.slack = FLATTENING * greatestScaleOf(pose);
    this.bounds = grown(boundsAt(pose, this.tree.bounds), this.slack);
  }

  addPieces(bounds: Bounds, most: number, pieces: Piece[]): void {
    if (!intersects(bounds, this.bounds)) return;
    const corners: number[] = [];
    this.tree.collect(this.toOwnSpace(grown(bounds, this.slack)), corners, most);
    if (corners.length > most) {
      pieces.push(unknownPiece(this.bounds, this.surface));
      return;
    }
    for (const corner of corners) {
      const piece = this.triangleAt(corner);
      if (piece.reachesInto(bounds)) pieces.push(piece);
    }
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
    let piece = this.pieces.get(at);
    if (piece) return piece;
    piece = trianglePiece(this.cornerAt(at), this.cornerAt(at + 1), this.cornerAt(at + 2), this.slack, this.surface);
    this.pieces.set(at, piece);
    return piece;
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
