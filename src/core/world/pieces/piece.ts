import { type Bounds, clamp, lerp, set, type Vec3, vec3 } from '../../vec3.ts';
import type { Surface } from '../probe.ts';

/** The physics engine's distances, and the corners of its meshes, are good to this many metres. */
export const ENGINE_ERROR = 0.003;

/** The engine flattens pairs of triangles that are nearly flat, which moves them by up to this many metres. */
export const FLATTENING = 0.01;

/** Allows for rounding in our own sums. */
const ROUNDING_ERROR = 1e-6;

/** A plane is its outward unit normal, then its distance from the origin. */
const PLANE = 4;
const PAIR = 2 * PLANE;

const inCore = vec3();

/** Where a ray goes in. */
export interface Entry {
  fraction: number;
  readonly point: Vec3;
  readonly normal: Vec3;
}

/**
 * A convex part of a solid, in world space: the space behind all of its planes. A box has three pairs of them. A
 * triangle has one pair, between which the engine's own lies, then one for each side. A hull has one for each face. Of any other shape only the bounds are known.
 */
export class Piece {
  // Without `declare` these would start as undefined, and V8 would check their type at every reading.
  declare readonly minX: number;
  declare readonly minY: number;
  declare readonly minZ: number;
  declare readonly maxX: number;
  declare readonly maxY: number;
  declare readonly maxZ: number;
  /** The most, in radians, by which the engine's normal may differ from ours. */
  declare readonly tiltError: number;

  constructor(
    readonly kind: 'box' | 'hull' | 'triangle' | 'unknown',
    readonly surface: Surface,
    { min, max }: Bounds,
    readonly planes: readonly number[],
    /** Only a triangle lists them. */
    readonly corners: readonly Vec3[],
    /** The most by which the engine rounds its edges. */
    private readonly rounding = 0,
    /** How far each of a triangle's first two planes is from it. */
    private readonly slack = 0,
  ) {
    this.minX = min.x;
    this.minY = min.y;
    this.minZ = min.z;
    this.maxX = max.x;
    this.maxY = max.y;
    this.maxZ = max.z;
    let narrowest = Infinity;
    for (let side = 0; side < corners.length; side++) {
      narrowest = Math.min(narrowest, -this.before(PAIR + side * PLANE, corners[(side + 2) % 3]));
    }
    this.tiltError = (2 * slack) / narrowest;
  }

  /** Whether its bounds meet these. */
  reachesInto({ min, max }: Bounds): boolean {
    return (
      this.minY <= max.y &&
      this.maxY >= min.y &&
      this.minX <= max.x &&
      this.maxX >= min.x &&
      this.minZ <= max.z &&
      this.maxZ >= min.z
    );
  }

  /** A closer look than `reachesInto`. The bounds may be endless upwards and downwards. */
  mayTouch(bounds: Bounds): boolean {
    if (!this.reachesInto(bounds)) return false;
    const { planes } = this;
    const { min, max } = bounds;
    const low = Math.max(min.y, this.minY);
    const high = Math.min(max.y, this.maxY);
    for (let at = 0; at < planes.length; at += PLANE) {
      const least =
        Math.min(planes[at] * min.x, planes[at] * max.x) +
        Math.min(planes[at + 1] * low, planes[at + 1] * high) +
        Math.min(planes[at + 2] * min.z, planes[at + 2] * max.z);
      if (least > planes[at + 3] + ROUNDING_ERROR) return false;
    }
    return true;
  }

  /** Whether it is surely farther than `metres` from an upright line, `height` long, whose foot goes between two points. */
  isFartherThan(metres: number, from: Vec3, to: Vec3, height: number): boolean {
    const { planes } = this;
    const lastPair = this.kind === 'box' ? 2 * PAIR : this.kind === 'triangle' ? PAIR : 0;
    const { x, y, z } = from;
    const alongX = to.x - x;
    const alongY = to.y - y;
    const alongZ = to.z - z;
    let squares = 0;
    let gap = 0;
    for (let at = 0; at < planes.length; at += PLANE) {
      let least = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z - planes[at + 3];
      const change = planes[at] * alongX + planes[at + 1] * alongY + planes[at + 2] * alongZ;
      if (change < 0) least += change;
      if (planes[at + 1] < 0) least += planes[at + 1] * height;
      if (least > gap) {
        gap = least;
        if (squares + gap * gap > metres * metres) return true;
      }
      // Each pair is square to the planes that follow it, so their gaps add up as the sides of a right angle do.
      if (at < lastPair && at % PAIR !== 0) {
        squares += gap * gap;
        gap = 0;
      }
    }
    return false;
  }

  /** Whether a point is surely nearer to it than `metres`, or inside it. */
  isNearerThan(metres: number, point: Vec3): boolean {
    if (this.kind === 'unknown') return false;
    if (this.kind === 'triangle') return Math.sqrt(this.squareToTriangle(point)) + this.slack < metres;
    if (this.kind === 'hull') return this.isNearFaceOfHull(metres, point);
    let squares = 0;
    for (let at = 0; at < this.planes.length; at += PAIR) {
      squares +=
        Math.max(0, this.before(at, point) + this.rounding, this.before(at + PLANE, point) + this.rounding) ** 2;
    }
    return Math.sqrt(squares) < metres + this.rounding;
  }

  /** Whether the upright line through a point may come within `metres` of it. If so, `span` gives between which heights. */
  findSpanNear({ x, z }: Vec3, metres: number, span: { low: number; high: number }): boolean {
    const { planes } = this;
    let low = this.minY - metres;
    let high = this.maxY + metres;
    for (let at = 0; at < planes.length; at += PLANE) {
      const room = planes[at + 3] + metres - planes[at] * x - planes[at + 2] * z;
      const upward = planes[at + 1];
      if (upward > 0) high = Math.min(high, room / upward);
      else if (upward < 0) low = Math.max(low, room / upward);
      else if (room < 0) return false;
    }
    span.low = low;
    span.high = high;
    return low <= high;
  }

  /** The same for the part of the line that is surely inside it. */
  findCoreSpan(point: Vec3, span: { low: number; high: number }): boolean {
    return this.rounding > 0 && this.findSpanNear(point, -this.rounding - ENGINE_ERROR, span);
  }

  /** The least share of a ray at which the engine may find it; Infinity if it misses, or starts well inside. */
  earliestEntry(from: Vec3, to: Vec3): number {
    const { planes } = this;
    const { x, y, z } = from;
    const alongX = to.x - x;
    const alongY = to.y - y;
    const alongZ = to.z - z;
    let enters = 0;
    let leaves = 1;
    let startsInCore = this.rounding > 0;
    for (let at = 0; at < planes.length; at += PLANE) {
      const start = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z - planes[at + 3] - ENGINE_ERROR;
      const end = start + planes[at] * alongX + planes[at + 1] * alongY + planes[at + 2] * alongZ;
      if (start > 0 && end > 0) return Infinity;
      if (start > -this.rounding - 2 * ENGINE_ERROR) startsInCore = false;
      if (start > 0) enters = Math.max(enters, start / (start - end));
      else if (end > 0) leaves = Math.min(leaves, start / (start - end));
    }
    return enters > leaves || startsInCore ? Infinity : enters;
  }

  /** Whether a ray passes cleanly through one of its faces, clear of the edges. If so, `entry` tells where. */
  findEntry(from: Vec3, to: Vec3, entry: Entry): boolean {
    const { planes, slack } = this;
    const faces = this.kind === 'triangle' ? PAIR : planes.length;
    for (let at = 0; at < faces; at += PLANE) {
      const start = this.before(at, from);
      const end = this.before(at, to);
      if (start < ENGINE_ERROR || end + 2 * slack > -ENGINE_ERROR) continue;
      entry.fraction = (start + slack) / (start - end);
      const point = lerp(entry.point, from, to, entry.fraction);
      if (!this.isWellWithinFace(at, point)) continue;
      const { x, y, z } = set(entry.normal, planes[at], planes[at + 1], planes[at + 2]);
      // So that a floor has the very same height, wherever the ray began.
      if (from.x === to.x && from.z === to.z) point.y = (planes[at + 3] - slack - x * to.x - z * to.z) / y;
      return true;
    }
    return false;
  }

  private isWellWithinFace(face: number, point: Vec3): boolean {
    const opposite = this.kind === 'hull' ? face : face ^ PLANE;
    // The rounding of a sharp edge reaches farther in than that of a square one.
    const margin = ENGINE_ERROR + (this.kind === 'hull' ? 2 : 1) * this.rounding;
    for (let at = 0; at < this.planes.length; at += PLANE) {
      if (at !== face && at !== opposite && this.before(at, point) > -margin) return false;
    }
    return true;
  }

  /** Whether the point is straight over, or under, a part of the hull's core that is near enough. */
  private isNearFaceOfHull(metres: number, point: Vec3): boolean {
    const { planes, rounding } = this;
    let face = 0;
    let gap = -Infinity;
    for (let at = 0; at < planes.length; at += PLANE) {
      const before = this.before(at, point);
      if (before <= gap) continue;
      face = at;
      gap = before;
    }
    if (gap >= metres) return false;
    const depth = gap + rounding;
    if (depth < 0) return true;
    set(inCore, point.x - planes[face] * depth, point.y - planes[face + 1] * depth, point.z - planes[face + 2] * depth);
    for (let at = 0; at < planes.length; at += PLANE)
      if (at !== face && this.before(at, inCore) > -rounding) return false;
    return true;
  }

  private squareToTriangle(point: Vec3): number {
    let least = Infinity;
    for (let side = 0; side < 3; side++) {
      if (this.before(PAIR + side * PLANE, point) <= 0) continue;
      least = Math.min(least, squareToSegment(point, this.corners[side], this.corners[(side + 1) % 3]));
    }
    return least === Infinity ? (this.before(0, point) + this.slack) ** 2 : least;
  }

  /** How far a point lies before a plane. */
  private before(at: number, { x, y, z }: Vec3): number {
    const { planes } = this;
    return planes[at] * x + planes[at + 1] * y + planes[at + 2] * z - planes[at + 3];
  }
}

function squareToSegment(point: Vec3, a: Vec3, b: Vec3): number {
  const x = b.x - a.x;
  const y = b.y - a.y;
  const z = b.z - a.z;
  const share = clamp(
    ((point.x - a.x) * x + (point.y - a.y) * y + (point.z - a.z) * z) / (x * x + y * y + z * z),
    0,
    1,
  );
  return (a.x + share * x - point.x) ** 2 + (a.y + share * y - point.y) ** 2 + (a.z + share * z - point.z) ** 2;
}
