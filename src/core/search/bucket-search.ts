import type { Task } from '../task.ts';
import { grown } from '../typed-arrays.ts';
import { MinHeap } from './heap.ts';
import { type SearchLimits, type SearchSpace, type SearchStatus, SteppedSearch } from './stepped-search.ts';

/** A power of two. */
const BUCKETS = 1024;
const INITIAL_CAPACITY = 4096;
const END = -1;
/** About a fifth of a millisecond. */
const FLOODED_A_PAUSE = 3000;

/**
 * Floods a whole space by Dial's algorithm: Dijkstra's, with a ring of buckets for a heap. Within a bucket the order is
 * loose, so a node that gets cheaper is opened again. Costs are exact once the flood has ended. It keeps no parents.
 */
export class BucketSearch extends SteppedSearch {
  private readonly firstEntry = new Int32Array(BUCKETS);
  private entryNode = new Int32Array(INITIAL_CAPACITY);
  private nextEntry = new Int32Array(INITIAL_CAPACITY);
  private entryCount = 0;
  private freeEntry = END;
  /** How many entries the ring has. */
  private waiting = 0;
  /** The nodes that cost too much for the ring as yet. */
  private readonly later = new MinHeap();
  /** The bucket that is being emptied. Counted from `floor`, not round the ring. */
  private bucket = 0;
  private floor = 0;
  private readonly bucketsPerCost: number;

  /** It is quickest if few edges cost less than `width`. */
  constructor(private readonly width: number) {
    super();
    this.bucketsPerCost = 1 / width;
  }

  /** No node that has been expanded costs as much as this. */
  get ceiling(): number {
    return this.floor + (this.bucket + 1) * this.width;
  }

  override begin(space: SearchSpace, start: number, goal: number, limits: SearchLimits = {}): void {
    this.firstEntry.fill(END);
    this.entryCount = 0;
    this.freeEntry = END;
    this.waiting = 0;
    this.later.clear();
    super.begin(space, start, goal, limits);
  }

  /** Call only when the flood has ended, and with a cost from `ceiling` up. */
  override addStart(node: number, cost: number): void {
    this.floor = cost;
    this.bucket = 0;
    super.addStart(node, cost);
  }

  override run(): Task<void> {
    return super.run(FLOODED_A_PAUSE);
  }

  step(count = 1): SearchStatus {
    const { firstEntry, marks, costs, space, openMark } = this;
    const pauseAt = this.expansions + count;
    while (space && this.expansions < pauseAt) {
      if (firstEntry[this.bucket & (BUCKETS - 1)] === END) {
        if (this.waiting + this.later.size === 0) return this.end('exhausted');
        this.advance();
        continue;
      }
      const node = this.take();
      if (marks[node] !== openMark) continue;
      marks[node] = openMark + 1;
      this.current = node;
      this.currentCost = costs[node];
      this.expansions++;
      space.expand(node, this);
    }
    return this.status;
  }

  reach(node: number, edgeCost: number): void {
    const cost = this.currentCost + edgeCost;
    if (this.marks[node] < this.openMark || cost < this.costs[node]) this.enter(node, cost);
  }

  override reachAll(nodes: Int32Array, costs: Float32Array, start: number, end: number, extra: number): void {
    const { marks, openMark, costs: known } = this;
    const base = this.currentCost + extra;
    for (let at = start; at < end; at++) {
      const node = nodes[at];
      if (node < 0) continue;
      const cost = base + costs[at];
      if (marks[node] < openMark || cost < known[node]) this.enter(node, cost);
    }
  }

  /** For each node of the space; Infinity where the flood has not been. */
  allCosts(): Float32Array {
    const { marks, costs, openMark } = this;
    const all = new Float32Array(this.space?.nodeCount ?? 0);
    for (let node = 0; node < all.length; node++) all[node] = marks[node] >= openMark ? costs[node] : Infinity;
    return all;
  }

  private enter(node: number, cost: number): void {
    const due = (cost - this.floor) * this.bucketsPerCost;
    this.costs[node] = cost;
    this.marks[node] = this.openMark;
    if (due >= this.bucket + BUCKETS) {
      this.later.push(node, cost);
      return;
    }
    const slot = Math.max(due | 0, this.bucket) & (BUCKETS - 1);
    let entry = this.freeEntry;
    if (entry === END) entry = this.addEntry();
    else this.freeEntry = this.nextEntry[entry];
    this.entryNode[entry] = node;
    this.nextEntry[entry] = this.firstEntry[slot];
    this.firstEntry[slot] = entry;
    this.waiting++;
  }

  private addEntry(): number {
    if (this.entryCount === this.entryNode.length) {
      this.entryNode = grown(this.entryNode, 2 * this.entryCount);
      this.nextEntry = grown(this.nextEntry, 2 * this.entryCount);
    }
    return this.entryCount++;
  }

  private take(): number {
    const slot = this.bucket & (BUCKETS - 1);
    const entry = this.firstEntry[slot];
    this.firstEntry[slot] = this.nextEntry[entry];
    this.nextEntry[entry] = this.freeEntry;
    this.freeEntry = entry;
    this.waiting--;
    return this.entryNode[entry];
  }

  private advance(): void {
    const { later } = this;
    this.bucket++;
    if (this.waiting === 0) {
      this.floor = later.lowestKey;
      this.bucket = 0;
    }
    while (later.size > 0 && later.lowestKey <= this.ceiling) {
      const node = later.pop();
      if (this.isOpen(node)) this.enter(node, this.costs[node]);
    }
  }
}
