import { extname } from 'node:path';
import { decodeText } from '../babylon/levels/text.ts';
import type { VoxelRoute } from '../core/search/voxels/voxel-route.ts';
import { VoxelSearch } from '../core/search/voxels/voxel-search.ts';
import { MapError, readGridMap, readVoxelMap } from '../core/world/blocks/moving-ai.ts';
import type { VoxelVolume } from '../core/world/blocks/volume.ts';
import { readInput } from './files.ts';
import { formatPoint, print } from './output.ts';
import type { Trip } from './trips.ts';

const READERS = new Map([
  ['.map', readGridMap],
  ['.3dmap', readVoxelMap],
]);

/** From about this many trips, landmarks save more time than they take. */
const TRIPS_WORTH_PREPARING = 200;

export interface GridMapOptions {
  budget?: number;
  json?: boolean;
}

export function isGridMap(path: string): boolean {
  return READERS.has(extname(path).toLowerCase());
}

/** Plans each trip on a Moving AI map, and prints a line for it. */
export async function planOnGridMap(path: string, trips: Trip[], { budget, json }: GridMapOptions): Promise<void> {
  const search = new VoxelSearch(await openGridMap(path));
  trips.forEach(checkCells);
  if (trips.length >= TRIPS_WORTH_PREPARING) search.prepare();
  for (const trip of trips) {
    const route = search.find(trip.from, trip.to, { budget });
    // The length of a part of the way would pass for an answer.
    const length = route.status === 'found' ? route.length : null;
    print(json ? JSON.stringify({ status: route.status, length }) : describe(trip, route));
  }
}

async function openGridMap(path: string): Promise<VoxelVolume> {
  const read = READERS.get(extname(path).toLowerCase());
  if (!read) throw new Error(`${path}: expected a .map or a .3dmap file.`);
  try {
    return read(decodeText(await readInput(path)));
  } catch (error) {
    throw error instanceof MapError ? new Error(`${path}: ${error.message.replace(/\.?$/, '.')}`) : error;
  }
}

function checkCells({ from, to }: Trip, index: number): void {
  for (const { x, y, z } of [from, to]) {
    if ([x, y, z].every(Number.isInteger)) continue;
    throw new Error(`Trip ${index + 1}: a map's cells have whole coordinates, not ${x},${y},${z}.`);
  }
}

function describe({ from, to }: Trip, { status, length, expanded }: VoxelRoute): string {
  const details: Record<VoxelRoute['status'], string> = {
    found: `length ${Number(length.toFixed(5))}`,
    unreachable: 'walls seal the target off',
    'off-grid': 'an end is blocked or outside the map (a cell of a .map is column,0,row)',
    'out-of-budget': `stopped after expanding ${expanded} cells`,
  };
  return `${formatPoint(from)} to ${formatPoint(to)}: ${status}, ${details[status]}`;
}
