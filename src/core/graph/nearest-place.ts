import { type Vec3, vec3 } from '../vec3.ts';
import { NONE } from './graph-fields.ts';
import { cellX, cellZ } from './layout.ts';
import type { PlaceGraph } from './place-graph.ts';
import { rectOfTile, TILE_SIDE, type TilePosition } from './tile-map.ts';

/** Nearly every search ends within this many rings. Farther out, going by tiles skips the empty space between them. */
const MOST_RINGS = TILE_SIDE;

/** The place closest to a point among those that `accepts` lets through, or NONE. It searches from near to far. */
export function nearestPlace(
  graph: PlaceGraph,
  point: Vec3,
  accepts: (place: number) => boolean = () => true,
  within = Infinity,
): number {
  const { layout } = graph;
  const { nextBelow } = graph.places;
  const [centreX, centreZ] = [cellX(layout, point.x), cellZ(layout, point.z)];
  const standing = vec3();
  let nearest = NONE;
  let leastSquared = within ** 2;
  const consider = (place: number): void => {
    const { x, y, z } = graph.pointNear(place, point, standing);
    const squared = (x - point.x) ** 2 + (y - point.y) ** 2 + (z - point.z) ** 2;
    if (squared >= leastSquared || !accepts(place)) return;
    nearest = place;
    leastSquared = squared;
  };

  for (let ring = 0; ring <= MOST_RINGS; ring++) {
    if (!((Math.max(0, ring - 1) * layout.cellSize) ** 2 < leastSquared)) return nearest;
    for (let row = -ring; row <= ring; row++) {
      const stride = Math.abs(row) === ring ? 1 : 2 * ring;
      for (let column = -ring; column <= ring; column += stride) {
        for (let place = graph.highestIn(centreX + column, centreZ + row); place !== NONE; place = nextBelow[place]) {
          consider(place);
        }
      }
    }
  }

  const tiles = graph.tiles.all().map((tile) => ({ tile, squared: squaredDistanceTo(graph, tile, point) }));
  const nearEnough = tiles.filter(({ squared }) => squared < leastSquared);
  for (const { tile, squared } of nearEnough.sort((a, b) => a.squared - b.squared)) {
    if (squared >= leastSquared) break;
    graph.forEachPlace(rectOfTile(tile), consider);
  }
  return nearest;
}

/** Seen from above. */
function squaredDistanceTo({ layout: { origin, cellSize } }: PlaceGraph, tile: TilePosition, point: Vec3): number {
  const side = TILE_SIDE * cellSize;
  const [fromStartX, fromStartZ] = [point.x - origin.x - tile.x * side, point.z - origin.z - tile.z * side];
  return Math.max(0, -fromStartX, fromStartX - side) ** 2 + Math.max(0, -fromStartZ, fromStartZ - side) ** 2;
}
