import type { BakeContext } from '../../bake/bake-context.ts';
import { Cell, type CellGrid } from '../../graph/cell-grid.ts';
import { NONE } from '../../graph/graph-fields.ts';
import { cellY, DIRECTION_X, DIRECTION_Z, DIRECTIONS } from '../../graph/layout.ts';
import { distanceAcross, length2d } from '../../vec3.ts';
import type { Site } from '../move.ts';

/** Floods the slide-only cells beside a site, and returns the places around them, nearest first. */
export function exitsFromCover({ graph, cells, layout }: BakeContext, site: Site, reach: number): number[] {
  const start = { x: graph.columnX(site.place), y: cellY(layout, site.point.y), z: graph.columnZ(site.place) };
  const reachInCells = Math.ceil(reach / layout.cellSize);
  const side = 2 * reachInCells + 3;
  const queue = [start];
  const exits = new Set<number>();
  let seen: Uint8Array | undefined;
  for (const cell of queue) {
    const isCovered = (cells.get(cell.x, cell.y, cell.z) & Cell.SlideOnly) !== 0;
    const height = layout.origin.y + (cell.y + 0.5) * layout.cellSize;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const [x, z] = [cell.x + DIRECTION_X[direction], cell.z + DIRECTION_Z[direction]];
      const index = (z - start.z + reachInCells + 1) * side + x - start.x + reachInCells + 1;
      if (seen?.[index] || length2d(x - start.x, z - start.z) > reachInCells) continue;
      const y = coveredLayerNear(cells, x, cell.y, z);
      if (y === undefined && !isCovered) continue;
      seen ??= new Uint8Array(side * side);
      seen[index] = 1;
      if (y !== undefined) queue.push({ x, y, z });
      exits.add(graph.closestIn(x, z, height, 1.5 * layout.cellSize));
    }
  }
  return [...exits]
    .filter((place) => place !== NONE && place !== site.place)
    .map((place) => ({ place, metres: distanceAcross(site.point, graph.pointOf(place)) }))
    .sort((a, b) => a.metres - b.metres)
    .map(({ place }) => place);
}

function coveredLayerNear(cells: CellGrid, x: number, y: number, z: number): number | undefined {
  for (let layer = y - 1; layer <= y + 1; layer++) {
    if (cells.get(x, layer, z) & Cell.SlideOnly) return layer;
  }
  return undefined;
}
