// The peers' navigation meshes, for the runner's size, on cells of 0.15 × 0.1 m.

import type { Profile } from 'hotfoot';
import type { LevelFile } from 'hotfoot/levels';
import { generateSoloNavMesh as generateWithNavcat } from 'navcat/blocks';
import { init, type NavMesh, type RecastConfig } from 'recast-navigation';
import { generateTiledNavMesh, generateSoloNavMesh as generateWithRecast } from 'recast-navigation/generators';
import { checkAnswer } from '../measure.ts';

const CELL = { size: 0.15, height: 0.1 };
const CELLS_A_TILE = 128;

export interface Triangles {
  positions: Float32Array;
  indices: Uint32Array;
}

/** The peers take a level as one mesh. */
export function trianglesOf({ parts }: LevelFile): Triangles {
  const all: Record<keyof Triangles, number[]> = { positions: [], indices: [] };
  for (const { positions, indices } of parts) {
    for (const index of indices) all.indices.push(all.positions.length / 3 + index);
    for (const coordinate of positions) all.positions.push(coordinate);
  }
  return { positions: Float32Array.from(all.positions), indices: Uint32Array.from(all.indices) };
}

function inCells(
  { radius, stepHeight, height }: Profile,
  cellSize = CELL.size,
): { radius: number; step: number; height: number } {
  return {
    radius: Math.ceil(radius / cellSize),
    step: Math.round(stepHeight / CELL.height),
    height: Math.round(height / CELL.height),
  };
}

/** Returns the number of polygons. What the body does not decide is as in navcat's own guide. */
export function bakeWithNavcat(triangles: Triangles, profile: Profile): number {
  const cells = inCells(profile);
  const { navMesh } = generateWithNavcat(triangles, {
    cellSize: CELL.size,
    cellHeight: CELL.height,
    walkableRadiusWorld: profile.radius,
    walkableRadiusVoxels: cells.radius,
    walkableClimbWorld: profile.stepHeight,
    walkableClimbVoxels: cells.step,
    walkableHeightWorld: profile.height,
    walkableHeightVoxels: cells.height,
    walkableSlopeAngleDegrees: profile.maxSlopeDegrees,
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

export async function bakeWithRecast({ positions, indices }: Triangles, profile: Profile): Promise<NavMesh> {
  await init();
  const { navMesh } = generateWithRecast(positions, indices, recastSettings(profile, CELL.size));
  checkAnswer(navMesh !== undefined, 'Recast made no navigation mesh');
  return navMesh;
}

/** As Recast is meant to be used on large levels. */
export async function bakeTilesWithRecast(triangles: Triangles, profile: Profile, cellSize: number): Promise<NavMesh> {
  await init();
  const settings = { ...recastSettings(profile, cellSize), tileSize: CELLS_A_TILE };
  const { navMesh } = generateTiledNavMesh(triangles.positions, triangles.indices, settings);
  checkAnswer(navMesh !== undefined, 'Recast made no navigation mesh');
  return navMesh;
}

function recastSettings(profile: Profile, cellSize: number): Partial<RecastConfig> {
  const cells = inCells(profile, cellSize);
  return {
    cs: cellSize,
    ch: CELL.height,
    walkableRadius: cells.radius,
    walkableClimb: cells.step,
    walkableHeight: cells.height,
    walkableSlopeAngle: profile.maxSlopeDegrees,
  };
}
