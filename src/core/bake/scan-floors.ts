import { type CellGrid, NO_LAYER } from '../graph/cell-grid.ts';
import { type ColumnRect, cellCentre, cellY } from '../graph/layout.ts';
import { steepestNormalY } from '../motor/body-shapes.ts';
import type { Profile } from '../motor/profile.ts';
import { clamp, set, type Vec3, vec3 } from '../vec3.ts';
import type { Probe, Surface } from '../world/probe.ts';

/** A ground cell: its column, and the floor's exact height in metres. */
export interface Floor {
  readonly x: number;
  readonly z: number;
  readonly height: number;
  readonly headroom: number;
  readonly surface: Surface;
}

/** A floor as the scan finds it, for all agent types at once. */
export interface ScannedFloor extends Floor {
  /** Its cell's layer. */
  readonly y: number;
  readonly normalY: number;
}

/** Far enough above a floor for a query not to meet the floor itself. */
const OFF_FLOOR = 0.02;

const top = vec3();
const bottom = vec3();

export function isFloorFor(profile: Profile, { normalY, headroom }: ScannedFloor): boolean {
  return normalY >= steepestNormalY(profile) && headroom >= leastHeadroomOf(profile);
}

function leastHeadroomOf(profile: Profile): number {
  return profile.slideLength > 0 ? profile.slideHeight : profile.height;
}

/**
 * Finds the obstacle cells where a downward ray meets a floor with room above it. A cell's ray lies within
 * its sphere, so air needs none, and a stack of obstacle cells needs only one for each surface in it.
 */
export function scanFloors(
  probe: Probe,
  cells: CellGrid,
  profiles: readonly Profile[],
  rect: ColumnRect,
  endY: number,
): ScannedFloor[] {
  const floors: ScannedFloor[] = [];
  const { layout } = cells;
  const leastNormalY = Math.min(...profiles.map(steepestNormalY));
  const leastHeadroom = Math.min(...profiles.map(leastHeadroomOf));
  const layerBottom = (y: number): number => layout.origin.y + y * layout.cellSize;

  function scanStack(x: number, z: number, highest: number, lowest: number, topLayer: number): void {
    for (let y = highest; y >= lowest; y--) {
      const isFromAir = y === highest && y < endY - 1;
      cellCentre(layout, x, y, z, top).y = layerBottom(y + 1);
      const hit = probe.ray(top, set(bottom, top.x, layerBottom(lowest), top.z));
      if (!hit) return;
      const { surface } = hit;
      const height = hit.point.y;
      y = clamp(cellY(layout, height), lowest, y);
      const normalY = hit.normal.y;
      if (normalY < leastNormalY) continue;
      set(bottom, top.x, height + OFF_FLOOR, top.z);
      if (!(isFromAir && y === highest) && probe.isInsideSolid(bottom)) continue;
      const headroom =
        isFromAir && highest === topLayer
          ? Infinity
          : headroomAbove(probe, bottom, layerBottom(Math.min(topLayer + 2, endY)));
      if (headroom < leastHeadroom) continue;
      floors.push({ x, y, z, height, headroom, normalY, surface });
    }
  }

  for (let z = rect.startZ; z < rect.endZ; z++) {
    for (let x = rect.startX; x < rect.endX; x++) {
      const topLayer = cells.topOf(x, z);
      for (let highest = topLayer; highest !== NO_LAYER; ) {
        const lowest = cells.highestAir(x, highest, z) + 1;
        scanStack(x, z, highest, lowest, topLayer);
        highest = cells.highestFilled(x, lowest - 1, z);
      }
    }
  }
  return floors;
}

function headroomAbove(probe: Probe, justAboveFloor: Vec3, skyHeight: number): number {
  const ceiling = probe.ray(justAboveFloor, set(top, justAboveFloor.x, skyHeight, justAboveFloor.z));
  return ceiling ? ceiling.point.y - justAboveFloor.y + OFF_FLOOR : Infinity;
}
