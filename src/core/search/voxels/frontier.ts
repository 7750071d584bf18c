import type { Vec3 } from '../../vec3.ts';
import { AIR } from '../../world/blocks/material.ts';
import type { VoxelVolume } from '../../world/blocks/volume.ts';
import { MinHeap } from '../heap.ts';
import type { BlockLandmarks } from './landmarks.ts';
import { DEFAULT_OPTIONS, type VoxelSearchOptions } from './options.ts';
import { CENTRE, lowestBit, STEP_LENGTH, STEP_X, STEP_Y, STEP_Z } from './steps.ts';
import type { Terrain } from './terrain.ts';
import { Visits } from './visits.ts';
import { NO_VISIT, retrace, type VoxelRoute } from './voxel-route.ts';

/** Among blocks of equal promise, this favours the one nearest the target. It is too small to change a cost. */
const TIE_BREAK = 1 + 1e-10;
/** One cost summed in two orders may differ by this share. */
const ROUNDING = 1 - 1e-12;
/** What a second and a third axis add to the length of a step. */
const SECOND_AXIS = Math.SQRT2 - 1;
const THIRD_AXIS = Math.sqrt(3) - Math.SQRT2;

export interface VoxelQuery {
  from: Vec3;
  to: Vec3;
  options: VoxelSearchOptions;
  terrain: Terrain;
  landmarks: BlockLandmarks | undefined;
}

/**
 * A* from block to block. Only blocks with a choice to make are queued: straight runs between them are skipped.
 * It is not a `BestFirstSearch`, whose arrays have a row for every node, because a volume may have billions.
 */
export class Frontier {
  private readonly heap = new MinHeap();
  private readonly visits = new Visits();
  // Not a Vec3, whose fields V8 stores as floats.
  private targetX = 0;
  private targetY = 0;
  private targetZ = 0;
  private targetKey = 0;
  private options = DEFAULT_OPTIONS;
  private landmarks: BlockLandmarks | undefined;
  private expanded = 0;

  constructor(private readonly volume: VoxelVolume) {}

  search({ from, to, options, terrain, landmarks }: VoxelQuery): VoxelRoute {
    this.targetX = to.x | 0;
    this.targetY = to.y | 0;
    this.targetZ = to.z | 0;
    this.targetKey = this.volume.keyOf(to.x, to.y, to.z);
    this.options = options;
    this.landmarks = landmarks;
    this.expanded = 0;
    this.heap.clear();
    this.visits.clear();
    this.offer(terrain, from.x | 0, from.y | 0, from.z | 0, CENTRE, 0, NO_VISIT);
    return this.run(terrain);
  }

  private run(terrain: Terrain): VoxelRoute {
    const { heap, visits } = this;
    while (heap.size > 0) {
      const visit = heap.pop();
      if (visits.keys[visit] === this.targetKey) return this.routeTo(visit, 'found');
      // A block that was queued again at a lower cost has left this entry behind.
      if (visits.steps[visit] === 0) continue;
      if (this.expanded >= this.options.budget) return this.routeTo(this.nearestVisit(), 'out-of-budget');
      this.expanded++;
      this.expand(terrain, visit);
    }
    return this.routeTo(this.nearestVisit(), 'unreachable');
  }

  private expand(terrain: Terrain, visit: number): void {
    const { visits } = this;
    const x = visits.x[visit];
    const y = visits.y[visit];
    const z = visits.z[visit];
    const cost = visits.cost[visit];
    const isPlain = terrain.isPlainAround(x, y, z);
    let steps = visits.steps[visit];
    visits.steps[visit] = 0;
    for (; steps !== 0; steps &= steps - 1) {
      const step = lowestBit(steps);
      const dx = STEP_X[step];
      const dy = STEP_Y[step];
      const dz = STEP_Z[step];
      const length = STEP_LENGTH[step];
      const entered = cost + (isPlain ? length : this.costToEnter(x + dx, y + dy, z + dz, length));
      const run = length === 1 ? this.runFrom(terrain, x + dx, y + dy, z + dz, step) : 0;
      const reach = run + 1;
      this.offer(terrain, x + dx * reach, y + dy * reach, z + dz * reach, step, entered + run, visit);
    }
  }

  /** A straight run, cut short if it passes the target. */
  private runFrom(terrain: Terrain, x: number, y: number, z: number, step: number): number {
    const toX = this.targetX - x;
    const toY = this.targetY - y;
    const toZ = this.targetZ - z;
    const ahead = Math.imul(toX, STEP_X[step]) + Math.imul(toY, STEP_Y[step]) + Math.imul(toZ, STEP_Z[step]);
    const isOnLine = ahead === Math.abs(toX) + Math.abs(toY) + Math.abs(toZ);
    const run = terrain.runFrom(x, y, z, step);
    return isOnLine && ahead < run ? ahead : run;
  }

  private offer(
    terrain: Terrain,
    x: number,
    y: number,
    z: number,
    arrival: number,
    cost: number,
    parent: number,
  ): void {
    const key = this.volume.keyOf(x, y, z);
    const steps = terrain.stepsFrom(x, y, z, arrival);
    if (steps === 0 && key !== this.targetKey && parent !== NO_VISIT) return;
    const { visits } = this;
    const visit = visits.visit(key, x, y, z);
    if (cost >= visits.cost[visit] * ROUNDING) return;
    visits.cost[visit] = cost;
    visits.parent[visit] = parent;
    visits.steps[visit] = steps;
    const open = this.openDistance(x, y, z);
    const estimate = this.landmarks ? Math.max(open, this.landmarks.bound(key, this.targetKey)) : open;
    this.heap.push(visit, cost + estimate * this.options.heuristicWeight * TIE_BREAK);
  }

  private costToEnter(x: number, y: number, z: number, length: number): number {
    const { volume, options } = this;
    const material = volume.get(x, y, z);
    if (material === AIR) return length;
    const away = options.weighByDistance ? Math.hypot(this.targetX - x, this.targetY - y, this.targetZ - z) : 1;
    const breaking = volume.durabilityLeft(x, y, z) * options.durabilityModifier * Math.max(1, away);
    return length * volume.materials[material].crossCost + breaking;
  }

  /** The length of the way to the target if nothing were in it. */
  private openDistance(x: number, y: number, z: number): number {
    const dx = Math.abs(this.targetX - x);
    const dy = Math.abs(this.targetY - y);
    const dz = Math.abs(this.targetZ - z);
    if (!this.options.diagonals) return dx + dy + dz;
    const longest = Math.max(dx, dy, dz);
    const shortest = Math.min(dx, dy, dz);
    return longest + SECOND_AXIS * (dx + dy + dz - longest - shortest) + THIRD_AXIS * shortest;
  }

  private nearestVisit(): number {
    const { x, y, z, count } = this.visits;
    const gap = (visit: number): number => this.openDistance(x[visit], y[visit], z[visit]);
    let nearest = 0;
    for (let visit = 1; visit < count; visit++) if (gap(visit) < gap(nearest)) nearest = visit;
    return nearest;
  }

  private routeTo(visit: number, status: VoxelRoute['status']): VoxelRoute {
    const { path, breaks, length, cost } = retrace(this.volume, this.visits, visit);
    return { status, path, breaks, length, cost, expanded: this.expanded };
  }
}
