import { clamp, type Vec3 } from '../vec3.ts';
import { NONE } from './graph-fields.ts';
import { cellX, cellZ } from './layout.ts';
import type { PlaceGraph } from './place-graph.ts';

/** The place closest to a point among those that `accepts` lets through, or NONE. It searches outwards in rings. */
export function nearestPlace(
  graph: PlaceGraph,
  point: Vec3,
  accepts: (place: number) => boolean = () => true,
  within = Infinity,
): number {
  const { layout } = graph;
  const { x, y, z, nextBelow } = graph.places;
  const centreX = clamp(cellX(layout, point.x), 0, layout.sizeX - 1);
  const centreZ = clamp(cellZ(layout, point.z), 0, layout.sizeZ - 1);
  let nearest = NONE;
  let leastSquared = within ** 2;
  const lastRing = Math.max(layout.sizeX, layout.sizeZ);
  for (let ring = 0; ring <= lastRing && (Math.max(0, ring - 1) * layout.cellSize) ** 2 < leastSquared; ring++) {
    for (let row = -ring; row <= ring; row++) {
      const stride = Math.abs(row) === ring ? 1 : 2 * ring;
      for (let column = -ring; column <= ring; column += stride) {
        for (let place = graph.highestIn(centreX + column, centreZ + row); place !== NONE; place = nextBelow[place]) {
          const squared = (x[place] - point.x) ** 2 + (y[place] - point.y) ** 2 + (z[place] - point.z) ** 2;
          if (squared >= leastSquared || !accepts(place)) continue;
          nearest = place;
          leastSquared = squared;
        }
      }
    }
  }
  return nearest;
}
