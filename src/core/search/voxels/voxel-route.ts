import { distance, type Vec3, vec3 } from '../../vec3.ts';
import type { VoxelVolume } from '../../world/blocks/volume.ts';
import type { Visits } from './visits.ts';

export interface VoxelRoute {
  /**
   * `unreachable`: unbreakable blocks seal the target off. `off-grid`: an end lies outside the volume or in an
   * unbreakable block. `out-of-budget`: the path leads to the searched block nearest the target.
   */
  status: 'found' | 'unreachable' | 'off-grid' | 'out-of-budget';
  /** Both ends, each turn, and each block to break. From one to the next is a straight or diagonal line. */
  path: Vec3[];
  /** The solid blocks on the path, in order. */
  breaks: Vec3[];
  /** In blocks. */
  length: number;
  cost: number;
  expanded: number;
}

export const NO_VISIT = -1;

export function noRoute(status: VoxelRoute['status']): VoxelRoute {
  return { status, path: [], breaks: [], length: 0, cost: 0, expanded: 0 };
}

/** Follows the parents back from the visit `last` to the start. */
export function retrace(volume: VoxelVolume, visits: Visits, last: number): Omit<VoxelRoute, 'status' | 'expanded'> {
  const { x, y, z, parent } = visits;
  const goesStraightOn = (from: number, via: number, to: number): boolean =>
    Math.sign(x[via] - x[from]) === Math.sign(x[to] - x[via]) &&
    Math.sign(y[via] - y[from]) === Math.sign(y[to] - y[via]) &&
    Math.sign(z[via] - z[from]) === Math.sign(z[to] - z[via]);
  const path: Vec3[] = [];
  const breaks: Vec3[] = [];
  let length = 0;
  for (let visit = last, after = NO_VISIT; visit !== NO_VISIT; after = visit, visit = parent[visit]) {
    const isStart = parent[visit] === NO_VISIT;
    const isBroken = !isStart && volume.isSolid(x[visit], y[visit], z[visit]);
    if (!isStart && !isBroken && after !== NO_VISIT && goesStraightOn(parent[visit], visit, after)) continue;
    const block = vec3(x[visit], y[visit], z[visit]);
    if (path.length > 0) length += distance(block, path[path.length - 1]);
    path.push(block);
    if (isBroken) breaks.push(block);
  }
  return { path: path.reverse(), breaks: breaks.reverse(), length, cost: visits.cost[last] };
}
