import { FloorFinder } from '../agents/floor-finder.ts';
import { clone, type Vec3, vec3 } from '../vec3.ts';
import type { BakeContext } from './bake-context.ts';
import { Cell, type CellGrid } from './cell-grid.ts';
import { type Area, cellCentre } from './layout.ts';
import type { Floor } from './scan-floors.ts';

/** A floor that lies off its cell's centre. */
export interface Perch extends Floor {
  readonly point: Vec3;
}

/** Finds the tops of thin walls and small posts, which slip between the columns' rays. */
export function findPerches({ probe, profile, cells, layout }: BakeContext, area: Area): Perch[] {
  const perches: Perch[] = [];
  const { cellSize } = layout;
  const finder = new FloorFinder(probe, profile, { radius: cellSize / 2, bottom: 0, top: cellSize });
  const centre = vec3();
  for (let z = area.startZ; z < area.endZ; z++) {
    for (let x = area.startX; x < area.endX; x++) {
      for (let y = cells.highestFilled(x, layout.sizeY - 1, z); y >= 0; y = cells.highestFilled(x, y - 1, z)) {
        if (cells.get(x, y + 1, z) !== Cell.Air || isNearGround(cells, x, y, z)) continue;
        if (!finder.findWithFoot(cellCentre(layout, x, y, z, centre), cellSize, cellSize) || !finder.isWalkable)
          continue;
        const point = clone(finder.point);
        const ceiling = probe.ray(vec3(point.x, point.y + cellSize, point.z), cellCentre(layout, x, layout.sizeY, z));
        const headroom = ceiling ? ceiling.point.y - point.y : Infinity;
        perches.push({ x, z, point, height: point.y, headroom, surface: finder.surface });
      }
    }
  }
  return perches;
}

function isNearGround(cells: CellGrid, x: number, y: number, z: number): boolean {
  if (cells.get(x, y, z) & Cell.Ground) return true;
  for (let k = z - 1; k <= z + 1; k++) {
    for (let i = x - 1; i <= x + 1; i++) {
      for (let j = y - 1; j <= y + 1; j++) {
        const flags = cells.get(i, j, k);
        if (flags & Cell.Ground && !(flags & Cell.Perch)) return true;
      }
    }
  }
  return false;
}
