import type { VoxelPath } from 'hotfoot';
import { readMovingAiMap } from 'hotfoot/levels';
import { sourceFromDisk } from 'hotfoot/node';
import { formatPoint, print } from './output.ts';
import type { Trip } from './trips.ts';

/** From about this many trips, landmarks save more time than they take. */
const TRIPS_WORTH_PREPARING = 200;

export interface GridMapOptions {
  budget?: number;
  json?: boolean;
}

export function isGridMap(path: string): boolean {
  return /\.(3d)?map$/i.test(path);
}

/** Plans each trip on a Moving AI map, and prints a line for it. */
export async function planOnGridMap(path: string, trips: Trip[], { budget, json }: GridMapOptions): Promise<void> {
  const map = readMovingAiMap({ ...(await sourceFromDisk(path)), name: path });
  trips.forEach(checkCells);
  if (trips.length >= TRIPS_WORTH_PREPARING) map.prepare();
  for (const trip of trips) {
    const route = map.findPath(trip.from, trip.to, { budget });
    // The length of a part of the way would pass for an answer.
    const length = route.status === 'found' ? route.length : null;
    print(json ? JSON.stringify({ status: route.status, length }) : describe(trip, route));
  }
}

function checkCells({ from, to }: Trip, index: number): void {
  for (const { x, y, z } of [from, to]) {
    if ([x, y, z].every(Number.isInteger)) continue;
    throw new Error(`Trip ${index + 1}: a map's cells have whole coordinates, not ${x},${y},${z}.`);
  }
}

function describe({ from, to }: Trip, { status, length, expanded }: VoxelPath): string {
  const details: Record<VoxelPath['status'], string> = {
    found: `length ${Number(length.toFixed(5))}`,
    unreachable: 'walls seal the target off',
    'off-grid': 'an end is blocked or outside the map (a cell of a .map is column,0,row)',
    'out-of-budget': `stopped after expanding ${expanded} cells`,
  };
  return `${formatPoint(from)} to ${formatPoint(to)}: ${status}, ${details[status]}`;
}
