import type { Bounds, Vec3 } from '../vec3.ts';
import type { Piece } from '../world/pieces/piece.ts';
import { PieceMap } from '../world/pieces/piece-map.ts';
import type { Probe } from '../world/probe.ts';

/** Heights that round to the same multiple of this are one level. */
const SAME_HEIGHT = 0.0005;
/** Beyond this, the proof costs more than it saves. */
const MOST_TRIANGLES = 4096;
/** The rounded edge of a box begins less than this far inside it. */
const EDGE_WIDTH = 0.03;

/**
 * Whether every upright line through the bounds meets the same surfaces at the same heights: there is no edge, hole,
 * wall or slope in them. False when in doubt. The bounds may be endless upwards and downwards.
 */
export function isUniformIn(probe: Probe, bounds: Bounds): boolean {
  const pieces = PieceMap.of(probe)?.within(bounds, MOST_TRIANGLES);
  if (!pieces) return false;
  const triangles = pieces.filter(({ kind }) => kind === 'triangle');
  return (
    pieces.every((piece) => (piece.kind === 'box' ? isSlabAcross(piece, bounds) : piece.kind === 'triangle')) &&
    areWholeSheets(triangles, bounds)
  );
}

/** Whether a box is level, and has its sides well outside the bounds. */
function isSlabAcross({ planes }: Piece, { min, max }: Bounds): boolean {
  for (let at = 0; at < planes.length; at += 4) {
    const [x, y, z, offset] = planes.slice(at, at + 4);
    const least = Math.min(x * min.x, x * max.x) + Math.min(z * min.z, z * max.z);
    const most = Math.max(x * min.x, x * max.x) + Math.max(z * min.z, z * max.z);
    const isLevel = Math.abs(y) > Math.SQRT1_2 && most - least < SAME_HEIGHT;
    const isSideOutside = Math.abs(y) < 1e-6 && most < offset - EDGE_WIDTH;
    if (!isLevel && !isSideOutside) return false;
  }
  return true;
}

/** Level triangles leave no gap if each edge that enters the bounds is also, the other way round, that of a neighbour. */
function areWholeSheets(triangles: readonly Piece[], bounds: Bounds): boolean {
  const sheets = new Map<string, Map<number, OpenEdges>>();
  for (const triangle of triangles) {
    const { corners, surface, planes } = triangle;
    const level = levelOf(corners[0]);
    if (levelOf(corners[1]) !== level || levelOf(corners[2]) !== level) {
      if (triangle.mayTouch(bounds)) return false;
      continue;
    }
    // The two faces of a double-sided sheet are kept apart, or their rims would pair up.
    const key = 2 * level + (planes[1] > 0 ? 1 : 0);
    const material = `${surface.speed} ${surface.name}`;
    const levels = sheets.get(material) ?? new Map<number, OpenEdges>();
    const edges = levels.get(key) ?? new OpenEdges();
    sheets.set(material, levels.set(key, edges));
    for (const [index, from] of corners.entries()) {
      const to = corners[(index + 1) % corners.length];
      if (mayEnter(from, to, bounds)) edges.add(from, to);
    }
  }
  return [...sheets.values()].every((levels) => [...levels.values()].every(({ isEmpty }) => isEmpty));
}

function levelOf({ y }: Vec3): number {
  return Math.round(y / SAME_HEIGHT);
}

function mayEnter(a: Vec3, b: Vec3, { min, max }: Bounds): boolean {
  const isBeside =
    Math.max(a.x, b.x) < min.x ||
    Math.min(a.x, b.x) > max.x ||
    Math.max(a.z, b.z) < min.z ||
    Math.min(a.z, b.z) > max.z;
  if (isBeside) return false;
  const [acrossX, acrossZ] = [b.z - a.z, a.x - b.x];
  const toMiddle = acrossX * (min.x + max.x - (a.x + b.x)) + acrossZ * (min.z + max.z - (a.z + b.z));
  return Math.abs(toMiddle) <= Math.abs(acrossX) * (max.x - min.x) + Math.abs(acrossZ) * (max.z - min.z);
}

/** The edges that no edge in the other direction has cancelled yet. */
class OpenEdges {
  /** The ends of each, by the sum of their coordinates: which is the same either way round. */
  private readonly bySum = new Map<number, Array<{ from: Vec3; to: Vec3 }>>();

  get isEmpty(): boolean {
    return this.bySum.size === 0;
  }

  add(from: Vec3, to: Vec3): void {
    const sum = from.x + to.x + Math.PI * (from.z + to.z);
    const edges = this.bySum.get(sum) ?? [];
    const twin = edges.findIndex((edge) => isOver(edge.from, to) && isOver(edge.to, from));
    if (twin < 0) edges.push({ from, to });
    else edges.splice(twin, 1);
    if (edges.length > 0) this.bySum.set(sum, edges);
    else this.bySum.delete(sum);
  }
}

function isOver(a: Vec3, b: Vec3): boolean {
  return a.x === b.x && a.z === b.z;
}
