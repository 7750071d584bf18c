import { set, vec3 } from 'hotfoot/math';
import { Cell, CellGrid } from '../src/core/graph/cell-grid.ts';
import { type CellBox, cellCentre, EVERYWHERE, type GridLayout } from '../src/core/graph/layout.ts';
import { steepestNormalY } from '../src/core/motor/body-shapes.ts';
import type { Profile } from '../src/core/motor/profile.ts';
import type { Probe } from '../src/core/world/probe.ts';

const OFF_FLOOR = 0.02;

/** The plain way to the flags, with nothing skipped: an overlap and a ray for every cell. */
export function scanEveryCell(probe: Probe, layout: GridLayout, box: CellBox, profile: Profile): CellGrid {
  const cells = new CellGrid(layout);
  const half = layout.cellSize / 2;
  const leastHeadroom = profile.slideLength > 0 ? profile.slideHeight : profile.height;
  const leastNormalY = steepestNormalY(profile);
  const [centre, from, to] = [vec3(), vec3(), vec3()];
  const isFloorIn = (): boolean => {
    const hit = probe.ray(set(from, centre.x, centre.y + half, centre.z), set(to, centre.x, centre.y - half, centre.z));
    if (!hit || hit.normal.y < leastNormalY) return false;
    set(to, centre.x, hit.point.y + leastHeadroom, centre.z);
    set(from, centre.x, hit.point.y + OFF_FLOOR, centre.z);
    return !probe.isInsideSolid(from) && !probe.ray(from, to);
  };
  for (let z = box.startZ; z < box.endZ; z++) {
    for (let x = box.startX; x < box.endX; x++) {
      for (let y = box.startY; y < box.endY; y++) {
        cellCentre(layout, x, y, z, centre);
        if (probe.overlaps(centre, half) || probe.isInsideMesh(centre)) cells.set(x, y, z, Cell.Obstacle);
        if (isFloorIn()) cells.set(x, y, z, Cell.Ground);
      }
    }
  }
  return cells;
}

export function countDifferences(a: CellGrid, b: CellGrid): number {
  let count = 0;
  a.forEachFilled(EVERYWHERE, (x, y, z) => {
    if (a.get(x, y, z) !== b.get(x, y, z)) count++;
  });
  b.forEachFilled(EVERYWHERE, (x, y, z) => {
    if (a.get(x, y, z) === Cell.Air) count++;
  });
  return count;
}
