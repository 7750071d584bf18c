import type { Vec3 } from '../../vec3.ts';
import { CHUNK_SIDE, placeInChunk } from '../../world/blocks/chunks.ts';
import type { VoxelVolume } from '../../world/blocks/volume.ts';

/**
 * The parts into which unbreakable blocks divide a volume. No route leads from one to another, so a sealed target
 * needs no search. They are stored as runs along X: a row without such a block is one run, however long.
 */
export class Regions {
  /** In all regions together. */
  blockCount = 0;
  /** The index of each row's first run. */
  private readonly firstRun: Int32Array;
  private readonly starts: number[] = [];
  /** Just past each run's last block. */
  private readonly ends: number[] = [];
  /** A forest, in which the runs of a region share a root. */
  private readonly parents: number[] = [];

  constructor(private readonly volume: VoxelVolume) {
    const { size } = volume;
    this.firstRun = new Int32Array(size.y * size.z + 1);
    for (let y = 0, row = 0; y < size.y; y++) {
      for (let z = 0; z < size.z; z++, row++) {
        this.addRuns(y, z);
        this.firstRun[row + 1] = this.starts.length;
        // A diagonal step has open blocks beside it, so faces join all that diagonals do.
        if (z > 0) this.join(row, row - 1);
        if (y > 0) this.join(row, row - size.z);
      }
    }
  }

  /** Neither block may be unbreakable. */
  areJoined(a: Vec3, b: Vec3): boolean {
    return this.rootOf(this.runAt(a)) === this.rootOf(this.runAt(b));
  }

  /** A block of the region that has the most, if there is a region. */
  blockOfLargest(): Vec3 | undefined {
    const { starts, ends, firstRun } = this;
    if (starts.length === 0) return undefined;
    const blocks = new Float64Array(starts.length);
    for (let run = 0; run < starts.length; run++) blocks[this.rootOf(run)] += ends[run] - starts[run];
    const largest = blocks.reduce((best, count, run) => (count > blocks[best] ? run : best), 0);
    const row = firstRun.findIndex((first) => first > largest) - 1;
    return { x: starts[largest], y: Math.floor(row / this.volume.size.z), z: row % this.volume.size.z };
  }

  private addRuns(y: number, z: number): void {
    const { size, materials, layout } = this.volume;
    let start = 0;
    for (let x = 0; x < size.x; ) {
      const chunk = this.volume.chunkAt(layout.chunkOf(x, y, z));
      const isUniform = typeof chunk === 'number';
      const next = x + (isUniform ? CHUNK_SIDE : 1);
      if (materials[isUniform ? chunk : chunk[placeInChunk(x, y, z)]].durability === Infinity) {
        this.addRun(start, x);
        start = next;
      }
      x = next;
    }
    this.addRun(start, size.x);
  }

  private addRun(start: number, end: number): void {
    if (end <= start) return;
    this.parents.push(this.starts.length);
    this.blockCount += end - start;
    this.starts.push(start);
    this.ends.push(end);
  }

  private join(row: number, otherRow: number): void {
    const { firstRun, starts, ends } = this;
    let [run, other] = [firstRun[row], firstRun[otherRow]];
    while (run < firstRun[row + 1] && other < firstRun[otherRow + 1]) {
      if (starts[run] < ends[other] && starts[other] < ends[run]) this.parents[this.rootOf(run)] = this.rootOf(other);
      if (ends[run] < ends[other]) run++;
      else other++;
    }
  }

  private runAt({ x, y, z }: Vec3): number {
    let run = this.firstRun[y * this.volume.size.z + z];
    while (this.ends[run] <= x) run++;
    return run;
  }

  private rootOf(run: number): number {
    const { parents } = this;
    let root = run;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }
}
