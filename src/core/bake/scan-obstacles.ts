import { Cell, type CellGrid } from '../graph/cell-grid.ts';
import { type CellBox, cellCentre } from '../graph/layout.ts';
import { vec3 } from '../vec3.ts';
import type { Probe } from '../world/probe.ts';

/** Havok's distances are good to about a millimetre. A block is only skipped by more than that. */
const DISTANCE_ERROR = 0.005;

const centre = vec3();

/**
 * Flags as an obstacle each cell whose inscribed sphere touches a collider or lies in a closed mesh. One overlap
 * settles a whole block that is far from every surface; other blocks are split.
 */
export function scanObstacles(probe: Probe, grids: readonly CellGrid[], box: CellBox): void {
  const [{ layout }] = grids;
  const cellRadius = layout.cellSize / 2;

  function scanBlock(x: number, y: number, z: number, width: number, height: number, depth: number): void {
    if (width === 0 || height === 0 || depth === 0) return;
    cellCentre(layout, x + (width - 1) / 2, y + (height - 1) / 2, z + (depth - 1) / 2, centre);
    const toFarthestCell = cellRadius * Math.sqrt((width - 1) ** 2 + (height - 1) ** 2 + (depth - 1) ** 2);
    const spread = toFarthestCell > 0 ? toFarthestCell + DISTANCE_ERROR : 0;
    const gap = probe.gap(centre, cellRadius + spread);
    if (gap >= cellRadius + spread) {
      if (probe.isInsideMesh(centre)) fill(x, y, z, width, height, depth);
    } else if (gap < cellRadius - spread) {
      fill(x, y, z, width, height, depth);
    } else {
      split(x, y, z, width, height, depth);
    }
  }

  function split(x: number, y: number, z: number, width: number, height: number, depth: number): void {
    const [left, lower, near] = [width >> 1, height >> 1, depth >> 1];
    for (let part = 0; part < 8; part++) {
      const [isRight, isUpper, isFar] = [part & 1, part & 2, part & 4];
      scanBlock(
        isRight ? x + left : x,
        isUpper ? y + lower : y,
        isFar ? z + near : z,
        isRight ? width - left : left,
        isUpper ? height - lower : lower,
        isFar ? depth - near : near,
      );
    }
  }

  function fill(x: number, y: number, z: number, width: number, height: number, depth: number): void {
    for (const cells of grids) {
      for (let k = z; k < z + depth; k++) {
        for (let i = x; i < x + width; i++) cells.fill(i, y, y + height, k, Cell.Obstacle);
      }
    }
  }

  const { startX, startY, startZ, endX, endY, endZ } = box;
  scanBlock(startX, startY, startZ, endX - startX, endY - startY, endZ - startZ);
}
