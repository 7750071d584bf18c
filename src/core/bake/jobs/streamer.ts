import { formatCount } from '../../format.ts';
import { boundsOfRect, boxAround, type ColumnRect, overlap, overlaps } from '../../graph/layout.ts';
import { TILE_SIDE, type TilePosition } from '../../graph/tile-map.ts';
import { type Bounds, clone, distanceAcross, length2d, type Vec3, vec3 } from '../../vec3.ts';
import { BAKE_LIMITS } from '../limits.ts';
import type { Baker } from './baker.ts';
import type { Coverage } from './coverage.ts';

/** Ground comes and goes round a centre in squares of this many columns, since a thinner strip is mostly margin. */
const SQUARE_SIDE = 2 * TILE_SIDE;
/** The squares are chosen again when a centre has moved this many metres, so they reach that much farther. */
const DRIFT = 2;

/** Decides which ground of a streamed world is loaded: that near its centres, and that which was asked for. */
export class Streamer {
  private readonly near = new Map<string, ColumnRect>();
  private centres: Vec3[] = [];

  constructor(
    private readonly baker: Baker,
    private readonly coverage: Coverage,
    private readonly radius: number,
  ) {}

  /** Cheap enough for every frame. */
  follow(centres: readonly Vec3[]): void {
    const isWhereItWas = (centre: Vec3, index: number): boolean => distanceAcross(centre, this.centres[index]) < DRIFT;
    if (centres.length === this.centres.length && centres.every(isWhereItWas)) return;
    this.centres = centres.map(clone);
    this.baker.cover(this.takeNear(), false);
    this.baker.cover(this.dropFar(), false);
  }

  /** Gives the columns that are to be loaded. `level` is only asked for if the region is vast. */
  load(region: Bounds, level: () => Bounds): ColumnRect {
    const [{ graph, limits }] = this.baker.bakes;
    const columnsIn = ({ startX, startZ, endX, endZ }: ColumnRect): number =>
      Math.max(0, endX - startX) * Math.max(0, endZ - startZ) * this.baker.bakes.length;
    let rect = overlap(boxAround(graph.layout, region), limits);
    if (columnsIn(rect) > BAKE_LIMITS.columns) rect = overlap(rect, this.baker.cellsTouching(level()));
    if (columnsIn(rect) > BAKE_LIMITS.columns) {
      const limit = formatCount(BAKE_LIMITS.columns);
      throw new RangeError(`The region passes the limit of ${limit} columns of cells. Load it a part at a time.`);
    }
    if (columnsIn(rect) > 0) this.baker.cover(this.coverage.setByHand(rect, true), false);
    return rect;
  }

  unload(region: Bounds): void {
    this.baker.cover(this.coverage.setByHand(boxAround(this.baker.bakes[0].graph.layout, region), false), true);
  }

  /** The nearest first. */
  private takeNear(): TilePosition[] {
    const [{ graph, limits }] = this.baker.bakes;
    const reach = this.radius + DRIFT;
    const fresh: Array<{ rect: ColumnRect; metres: number }> = [];
    for (const centre of this.centres) {
      const [min, max] = [-reach, reach].map((metres) => vec3(centre.x + metres, 0, centre.z + metres));
      for (const rect of squaresIn(boxAround(graph.layout, { min, max }))) {
        const key = `${rect.startX} ${rect.startZ}`;
        if (this.near.has(key) || !overlaps(rect, limits)) continue;
        const metres = this.metresBetween(centre, rect);
        if (metres > reach) continue;
        this.near.set(key, rect);
        fresh.push({ rect, metres });
      }
    }
    return fresh.sort((a, b) => a.metres - b.metres).flatMap(({ rect }) => this.coverage.setNear(rect, true));
  }

  /** A square stays until it is half its side too far, so that a centre that goes to and fro loads nothing twice. */
  private dropFar(): TilePosition[] {
    const reach = this.radius + DRIFT + (SQUARE_SIDE * this.baker.bakes[0].graph.layout.cellSize) / 2;
    const far = [...this.near].filter(([, rect]) => this.centres.every((at) => this.metresBetween(at, rect) > reach));
    for (const [key] of far) this.near.delete(key);
    return far.flatMap(([, rect]) => this.coverage.setNear(rect, false));
  }

  private metresBetween({ x, z }: Vec3, rect: ColumnRect): number {
    const { min, max } = boundsOfRect(this.baker.bakes[0].graph.layout, rect);
    return length2d(Math.max(0, min.x - x, x - max.x), Math.max(0, min.z - z, z - max.z));
  }
}

function squaresIn(rect: ColumnRect): ColumnRect[] {
  const squares: ColumnRect[] = [];
  for (let startZ = rect.startZ & -SQUARE_SIDE; startZ < rect.endZ; startZ += SQUARE_SIDE) {
    for (let startX = rect.startX & -SQUARE_SIDE; startX < rect.endX; startX += SQUARE_SIDE) {
      squares.push({ startX, startZ, endX: startX + SQUARE_SIDE, endZ: startZ + SQUARE_SIDE });
    }
  }
  return squares;
}
