// The peers' navigation meshes, for the runner's size, on cells of 0.15 × 0.1 m.
import { generateSoloNavMesh as generateWithNavcat } from 'navcat/blocks';
import { init, type NavMesh } from 'recast-navigation';
import { generateSoloNavMesh as generateWithRecast } from 'recast-navigation/generators';
import { RUNNER } from '../../src/core/motor/profile.ts';
import type { Triangles } from '../../src/core/world/geometry/triangles.ts';
import { checkAnswer } from '../measure.ts';

const CELL = { size: 0.15, height: 0.1 };
const RADIUS_CELLS = Math.ceil(RUNNER.radius / CELL.size);
const STEP_CELLS = Math.round(RUNNER.stepHeight / CELL.height);
const HEIGHT_CELLS = Math.round(RUNNER.height / CELL.height);

/** Returns the number of polygons. What the body does not decide is as in navcat's own guide. */
export function bakeWithNavcat(triangles: Triangles): number {
  const { navMesh } = generateWithNavcat(triangles, {
    cellSize: CELL.size,
    cellHeight: CELL.height,
    walkableRadiusWorld: RUNNER.radius,
    walkableRadiusVoxels: RADIUS_CELLS,
    walkableClimbWorld: RUNNER.stepHeight,
    walkableClimbVoxels: STEP_CELLS,
    walkableHeightWorld: RUNNER.height,
    walkableHeightVoxels: HEIGHT_CELLS,
    walkableSlopeAngleDegrees: RUNNER.maxSlopeDegrees,
    borderSize: 0,
    minRegionArea: 8,
    mergeRegionArea: 20,
    maxSimplificationError: 1.3,
    maxEdgeLength: 12,
    maxVerticesPerPoly: 5,
    detailSampleDistance: 6 * CELL.size,
    detailSampleMaxError: CELL.height,
  });
  return Object.values(navMesh.tiles).reduce((sum, tile) => sum + tile.polys.length, 0);
}

export async function bakeWithRecast({ positions, indices }: Triangles): Promise<NavMesh> {
  await init();
  const { navMesh } = generateWithRecast(positions, indices, {
    cs: CELL.size,
    ch: CELL.height,
    walkableRadius: RADIUS_CELLS,
    walkableClimb: STEP_CELLS,
    walkableHeight: HEIGHT_CELLS,
    walkableSlopeAngle: RUNNER.maxSlopeDegrees,
  });
  checkAnswer(navMesh !== undefined, 'Recast made no navigation mesh');
  return navMesh;
}
