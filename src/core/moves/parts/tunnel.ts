import type { BakeContext } from '../../bake/bake-context.ts';
import { findRoom } from '../../bake/standing-points.ts';
import { cellCentre } from '../../graph/layout.ts';
import { along, directionAcross, distanceAcross, lerp, type Vec3, vec3 } from '../../vec3.ts';

/** How far to each side the walls of a narrow tunnel are looked for. */
const WALL_SEARCH = 0.8;
/** In cells: how far a point moves off its cell's centre to find room, and how far apart two points are joined. */
const LEEWAY = 0.7;
const LONGEST_JOIN = 2;

/** Standing points seldom line up with a narrow tunnel. This is the line through its middle, level with the two. */
export function centreLine({ probe, shapes }: BakeContext, start: Vec3, end: Vec3): Vec3[] {
  const ahead = directionAcross(start, end);
  const sideways = vec3(ahead.z, 0, -ahead.x);
  const offCentreAt = (share: number): number => {
    const point = lerp(vec3(), start, end, share);
    point.y += shapes.sliding.top - shapes.sliding.radius;
    const roomTo = (side: number): number =>
      probe.ray(point, along(point, sideways, side * WALL_SEARCH))?.fraction ?? 1;
    return ((roomTo(1) - roomTo(-1)) * WALL_SEARCH) / 2;
  };
  const [atFirstThird, atSecondThird] = [offCentreAt(1 / 3), offCentreAt(2 / 3)];
  return [
    along(start, sideways, 2 * atFirstThird - atSecondThird),
    along(end, sideways, 2 * atSecondThird - atFirstThird),
  ];
}

/** A way from cell to cell is at most about this much longer than it is once pulled straight. */
const ZIGZAG = 1.1;

interface Spot {
  readonly point: Vec3;
  metres: number;
  previous?: Spot;
}

/** The ways that a sliding body has from one point, round the bends of a tunnel. */
export class TunnelWays {
  private readonly reached: Spot[] = [];

  /** A tunnel has a few dozen cells, so this shortest-path search needs no heap. */
  constructor(
    private readonly context: BakeContext,
    start: Vec3,
    cells: readonly Vec3[],
  ) {
    const { layout } = context;
    let unseen = cells.map(({ x, y, z }) => cellCentre(layout, x, y, z));
    const open: Spot[] = [{ point: start, metres: 0 }];
    for (let spot = open.pop(); spot && spot.metres < Infinity; spot = open.pop()) {
      const { point } = spot;
      this.reached.push(spot);
      // Most covers are too cramped to get far under, so a cell is looked at only once the search is beside it.
      const isBeside = (centre: Vec3): boolean => distanceAcross(point, centre) <= LONGEST_JOIN * layout.cellSize;
      const beside = unseen.filter(isBeside);
      unseen = unseen.filter((centre) => !isBeside(centre));
      for (const centre of beside) if (this.moveIntoRoom(centre)) open.push({ point: centre, metres: Infinity });
      for (const next of open) this.join(spot, next);
      open.sort((a, b) => (a.metres > b.metres ? -1 : 1));
    }
  }

  /** The corners of the shortest way to a point, if there is one that may be short enough. */
  cornersTo(end: Vec3, mostMetres: number): Vec3[] | undefined {
    const last: Spot = { point: end, metres: Infinity };
    for (const spot of this.reached) this.join(spot, last);
    if (!last.previous || last.metres > mostMetres * ZIGZAG) return undefined;
    const corners: Vec3[] = [];
    let anchor = end;
    for (let spot = last.previous; spot.previous; spot = spot.previous) {
      if (this.context.sliding.canRun(spot.previous.point, anchor)) continue;
      anchor = spot.point;
      corners.unshift(anchor);
    }
    return corners;
  }

  private join(from: Spot, to: Spot): void {
    const { probe, shapes, layout } = this.context;
    const metres = distanceAcross(from.point, to.point);
    if (metres > LONGEST_JOIN * layout.cellSize || from.metres + metres >= to.metres) return;
    if (probe.sweep(shapes.sliding, from.point, to.point)) return;
    to.metres = from.metres + metres;
    to.previous = from;
  }

  private moveIntoRoom(point: Vec3): boolean {
    const { context } = this;
    const { floor, layout, shapes } = context;
    if (!floor.findStraightDown(point, layout.cellSize / 2, layout.cellSize / 2)) return false;
    point.y = floor.point.y;
    return findRoom(context, point, LEEWAY * layout.cellSize, shapes.sliding) >= 0;
  }
}
