import { type SearchLimits, type SearchSpace, type SearchStatus, SteppedSearch } from './stepped-search.ts';

/**
 * Expands nodes in the order in which it met them, so it finds the way with the fewest steps. It adds up costs,
 * but they never change its choice. It can pause after any expansion.
 */
export class BreadthFirstSearch extends SteppedSearch {
  private queue = new Int32Array(0);
  private head = 0;
  private tail = 0;

  /** Every node that has been queued, in order. The next `begin` overwrites it. */
  get queued(): Int32Array {
    return this.queue.subarray(0, this.tail);
  }

  override begin(space: SearchSpace, start: number, goal: number, limits: SearchLimits = {}): void {
    if (space.nodeCount > this.queue.length) this.queue = new Int32Array(space.nodeCount);
    this.head = 0;
    this.tail = 0;
    super.begin(space, start, goal, limits);
  }

  step(count = 1): SearchStatus {
    const pauseAt = this.expansions + count;
    while (this.space && this.status === 'searching' && this.expansions < pauseAt) {
      if (this.head === this.tail) return this.end('exhausted');
      const node = this.queue[this.head];
      if (node !== this.goal && this.expansions >= this.budget) return this.end('out-of-budget');
      this.head++;
      this.marks[node] = this.openMark + 1;
      this.current = node;
      this.currentCost = this.costs[node];
      if (node === this.goal && this.earlyExit) return this.end('found');
      this.expansions++;
      this.space.expand(node, this);
    }
    return this.status;
  }

  /** A node is marked as it joins the queue, not as it leaves, so it joins only once. */
  reach(node: number, edgeCost: number, edge: number): void {
    if (this.marks[node] >= this.openMark) return;
    this.marks[node] = this.openMark;
    this.costs[node] = this.currentCost + edgeCost;
    this.parents[node] = this.current;
    this.edges[node] = edge;
    this.queue[this.tail++] = node;
  }
}
