import { type Bounds, distance, lerp, type Vec3, vec3 } from '../../vec3.ts';
import { PlacedVolume, type Placement } from '../../world/blocks/placed-volume.ts';
import type { VoxelVolume } from '../../world/blocks/volume.ts';
import type { Probe } from '../../world/probe.ts';

/** A cell's key, and how high the level's other solids reach in it; undefined where there are none. */
export type FixedCell = [key: number, top: number | undefined];

const AXES = ['x', 'y', 'z'] as const;
/** The top of a cell that is in the way, but has no floor. */
const FILLED = Infinity;
/** Faces this close, in metres, only touch. */
const TOUCH = 0.02;
/** In blocks: a sphere of this radius finds what is in a cell, and not what only touches it. */
const CELL_RADIUS = 0.45;

/**
 * A volume as a digger's search reads it: its blocks, and the level's other solids in and around it. Those are noted
 * on the blocks' own grid, since the search runs in the worker, which has no probe.
 */
export class DigSite extends PlacedVolume {
  /** The volume and its margin, in the world. */
  readonly surroundings: Bounds;
  readonly cellCount: number;
  /** By a cell's key, the height of the floor in it, or `FILLED`. */
  readonly fixedTops = new Map<number, number>();
  private readonly cells: Vec3;
  /** For each column of cells, 1 if it has had a fixed cell. Most have not, which saves a look-up for each cell. */
  private readonly fixedColumns: Uint8Array;

  /** `margin` is the number of cells around the volume in which a digger may begin or end its work. */
  constructor(
    volume: VoxelVolume,
    placement: Placement,
    readonly margin: number,
  ) {
    super(volume, placement);
    const { x, y, z } = volume.size;
    this.cells = vec3(x + 2 * margin, y + 2 * margin, z + 2 * margin);
    this.cellCount = this.cells.x * this.cells.y * this.cells.z;
    this.fixedColumns = new Uint8Array(this.cells.x * this.cells.z);
    this.surroundings = {
      min: this.pointAt(-margin, -margin, -margin),
      max: this.pointAt(x + margin, y + margin, z + margin),
    };
  }

  /** The highest floor under a point that is not above it nor below `lowest`; -Infinity if there is none. */
  floorUnder(point: Vec3, lowest: number): number {
    const { origin, blockSize, volume } = this;
    const { x, y: first, z } = this.blockAt(vec3(point.x + TOUCH, point.y + TOUCH, point.z + TOUCH));
    for (let y = first; origin.y + (y + 1) * blockSize >= lowest; y--) {
      const fixedTop = this.fixedTopAt(x, y, z);
      const floor = Math.max(
        y < first && volume.isSolid(x, y, z) ? origin.y + (y + 1) * blockSize : -Infinity,
        fixedTop <= point.y + TOUCH ? fixedTop : -Infinity,
      );
      if (floor >= lowest) return floor;
    }
    return -Infinity;
  }

  /** The durability of the blocks that reach into a box. It adds their centres to `centres`, top first. */
  durabilityIn(box: Bounds, centres?: Vec3[]): number {
    const { min, max } = this.cellsIn(box);
    let durability = 0;
    for (let y = max.y; y >= min.y; y--) {
      for (let z = min.z; z <= max.z; z++) {
        for (let x = min.x; x <= max.x; x++) {
          const left = this.volume.durabilityLeft(x, y, z);
          durability += left;
          if (left > 0) centres?.push(this.centreOf(vec3(x, y, z)));
        }
      }
    }
    return durability;
  }

  /** Whether any of the level's other solids reaches into a box. */
  isObstructed(box: Bounds): boolean {
    if (this.fixedTops.size === 0) return false;
    const { min, max } = this.cellsIn(box);
    for (let y = min.y; y <= max.y; y++) {
      for (let z = min.z; z <= max.z; z++) {
        for (let x = min.x; x <= max.x; x++) if (this.fixedTopAt(x, y, z) > box.min.y + TOUCH) return true;
      }
    }
    return false;
  }

  /** Looks at the cells in a region again, and gives those that differ. The probe must see no blocks. */
  survey(probe: Probe, region: Bounds): FixedCell[] {
    const { margin, volume, fixedTops } = this;
    const [low, high] = [this.blockAt(region.min), this.blockAt(region.max)];
    const [min, max] = [vec3(), vec3()];
    for (const axis of AXES) {
      min[axis] = Math.max(-margin, low[axis] - 1);
      max[axis] = Math.min(volume.size[axis] + margin, high[axis] + 2);
      if (min[axis] >= max[axis]) return [];
    }
    const found = new Map(this.fixedCellsIn(probe, { min, max }));
    const isInRegion = (cell: Vec3): boolean => AXES.every((axis) => cell[axis] >= min[axis] && cell[axis] < max[axis]);
    const gone = [...fixedTops.keys()].filter((key) => !found.has(key) && isInRegion(this.cellOf(key)));
    const changes = [...found].filter(([key, top]) => fixedTops.get(key) !== top);
    for (const key of gone) changes.push([key, undefined]);
    this.setFixedCells(changes);
    return changes;
  }

  setFixedCells(cells: Iterable<FixedCell>): void {
    for (const [key, top] of cells) {
      this.fixedColumns[key % this.fixedColumns.length] = 1;
      if (top === undefined) this.fixedTops.delete(key);
      else this.fixedTops.set(key, top);
    }
  }

  /** Halves a box of cells, `max` not included, until it is empty or a single cell. */
  private *fixedCellsIn(probe: Probe, { min, max }: Bounds): Generator<FixedCell> {
    const [corner, opposite] = [this.pointAt(min.x, min.y, min.z), this.pointAt(max.x, max.y, max.z)];
    if (!probe.overlaps(lerp(vec3(), corner, opposite, 0.5), distance(corner, opposite) / 2)) return;
    const longest = AXES.reduce((a, b) => (max[b] - min[b] > max[a] - min[a] ? b : a));
    const middle = Math.floor((min[longest] + max[longest]) / 2);
    if (middle > min[longest]) {
      yield* this.fixedCellsIn(probe, { min, max: { ...max, [longest]: middle } });
      yield* this.fixedCellsIn(probe, { min: { ...min, [longest]: middle }, max });
      return;
    }
    const top = this.measureCell(probe, this.centreOf(min));
    if (top !== undefined) yield [this.keyOf(min.x, min.y, min.z), top];
  }

  /** A floor that lies exactly between two cells belongs to the lower one. */
  private measureCell(probe: Probe, centre: Vec3): number | undefined {
    const { blockSize } = this;
    const above = vec3(centre.x, centre.y + blockSize / 2 + TOUCH, centre.z);
    const floor = probe.ray(above, vec3(above.x, above.y - blockSize, above.z))?.point.y;
    if (floor !== undefined && !probe.isInsideSolid(above)) return floor;
    return probe.overlaps(centre, CELL_RADIUS * blockSize) ? FILLED : undefined;
  }

  /** The first and the last cell that a box reaches into. */
  private cellsIn({ min, max }: Bounds): Bounds {
    return {
      min: this.blockAt(vec3(min.x + TOUCH, min.y + TOUCH, min.z + TOUCH)),
      max: this.blockAt(vec3(max.x - TOUCH, max.y - TOUCH, max.z - TOUCH)),
    };
  }

  private fixedTopAt(x: number, y: number, z: number): number {
    const { margin, cells } = this;
    const isBeside = x < -margin || z < -margin || x + margin >= cells.x || z + margin >= cells.z;
    if (isBeside || this.fixedColumns[this.keyOf(x, -margin, z) | 0] === 0) return -Infinity;
    return this.fixedTops.get(this.keyOf(x, y, z)) ?? -Infinity;
  }

  private keyOf(x: number, y: number, z: number): number {
    const { margin, cells } = this;
    return ((y + margin) * cells.z + z + margin) * cells.x + x + margin;
  }

  private cellOf(key: number): Vec3 {
    const { margin, cells } = this;
    const row = Math.floor(key / cells.x);
    return vec3((key % cells.x) - margin, Math.floor(row / cells.z) - margin, (row % cells.z) - margin);
  }
}
