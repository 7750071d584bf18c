const BUCKETS_A_SIDE = 64;
const WRAP = BUCKETS_A_SIDE - 1;
const END = -1;

/** Finds the spots near one, through a grid of buckets that wraps round, so that any level fits. */
export class Neighbourhood {
  /** The numbers of the spots that the last `gather` found; entries past its count are stale. */
  found = new Int32Array(0);
  private bucketSize = 1;
  private readonly firstIn = new Int32Array(BUCKETS_A_SIDE ** 2);
  private nextIn = new Int32Array(0);
  /** X and Z, side by side. */
  private spots = new Float64Array(0);

  /** Makes room for spots numbered below `count`. `gather` will find those within `reach` metres. */
  clear(count: number, reach: number): void {
    this.bucketSize = reach;
    this.firstIn.fill(END);
    if (count <= this.nextIn.length) return;
    this.nextIn = new Int32Array(2 * count);
    this.found = new Int32Array(2 * count);
    this.spots = new Float64Array(4 * count);
  }

  add(spot: number, x: number, z: number): void {
    const bucket = bucketAt(Math.floor(x / this.bucketSize), Math.floor(z / this.bucketSize));
    this.spots[2 * spot] = x;
    this.spots[2 * spot + 1] = z;
    this.nextIn[spot] = this.firstIn[bucket];
    this.firstIn[bucket] = spot;
  }

  /** Puts the others near a spot in `found`, and returns how many they are. */
  gather(centre: number): number {
    const { spots, bucketSize, firstIn, nextIn, found } = this;
    const x = spots[2 * centre];
    const z = spots[2 * centre + 1];
    const column = Math.floor(x / bucketSize);
    const row = Math.floor(z / bucketSize);
    let count = 0;
    for (let nearRow = row - 1; nearRow <= row + 1; nearRow++) {
      for (let nearColumn = column - 1; nearColumn <= column + 1; nearColumn++) {
        for (let spot = firstIn[bucketAt(nearColumn, nearRow)]; spot !== END; spot = nextIn[spot]) {
          const toX = spots[2 * spot] - x;
          const toZ = spots[2 * spot + 1] - z;
          // Counting without a branch is faster, since no processor can guess who is near.
          found[count] = spot;
          count += Number(toX * toX + toZ * toZ <= bucketSize * bucketSize) & Number(spot !== centre);
        }
      }
    }
    return count;
  }
}

function bucketAt(column: number, row: number): number {
  return (row & WRAP) * BUCKETS_A_SIDE + (column & WRAP);
}
