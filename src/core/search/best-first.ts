import { MinHeap } from './heap.ts';
import { type SearchLimits, type SearchSpace, type SearchStatus, SteppedSearch } from './stepped-search.ts';

export { NO_NODE, type SearchSpace, type SearchStatus } from './stepped-search.ts';

export interface SearchOptions extends SearchLimits {
  /** 0 gives Dijkstra's search and 1 gives A*. Above 1 is faster, and at most that many times too costly. */
  heuristicWeight?: number;
}

/** A* on a binary heap. It can pause after any expansion. */
export class BestFirstSearch extends SteppedSearch {
  private readonly heap = new MinHeap();
  private heuristicWeight = 0;
  /** Kept for when a cheaper way to an open node turns up. */
  private estimates = new Float64Array(0);

  override begin(space: SearchSpace, start: number, goal: number, options: SearchOptions = {}): void {
    this.heuristicWeight = options.heuristicWeight ?? 1;
    this.heap.clear();
    if (space.nodeCount > this.estimates.length) this.estimates = new Float64Array(2 * space.nodeCount);
    super.begin(space, start, goal, options);
  }

  step(count = 1): SearchStatus {
    const { heap, marks, space } = this;
    const closedMark = this.openMark + 1;
    const pauseAt = this.expansions + count;
    while (space && this.status === 'searching' && this.expansions < pauseAt) {
      if (heap.size === 0) return this.end('exhausted');
      const node = heap.pop();
      if (marks[node] === closedMark) continue;
      if (node !== this.goal && this.expansions >= this.budget) return this.end('out-of-budget');
      marks[node] = closedMark;
      this.current = node;
      this.currentCost = this.costs[node];
      if (node === this.goal && this.earlyExit) return this.end('found');
      this.expansions++;
      space.expand(node, this);
    }
    return this.status;
  }

  reach(node: number, edgeCost: number, edge: number): void {
    const cost = this.currentCost + edgeCost;
    const mark = this.marks[node];
    if (mark > this.openMark || (mark === this.openMark && cost >= this.costs[node])) return;
    this.costs[node] = cost;
    this.open(node, edge);
  }

  /** Most offers are turned down, and here that takes no call. */
  override reachAll(
    nodes: Int32Array,
    costs: Float32Array,
    start: number,
    end: number,
    extra: number,
    edge: number,
  ): void {
    const { marks, openMark, costs: known } = this;
    const base = this.currentCost + extra;
    for (let at = start; at < end; at++) {
      const node = nodes[at];
      if (node < 0 || marks[node] > openMark) continue;
      const cost = base + costs[at];
      if (marks[node] === openMark && cost >= known[node]) continue;
      known[node] = cost;
      this.open(node, edge);
    }
  }

  private open(node: number, edge: number): void {
    const { space, heuristicWeight, estimates } = this;
    if (this.marks[node] < this.openMark) {
      estimates[node] = heuristicWeight === 0 || !space ? 0 : heuristicWeight * space.estimate(node);
    }
    this.marks[node] = this.openMark;
    this.parents[node] = this.current;
    this.edges[node] = edge;
    this.heap.push(node, this.costs[node] + estimates[node]);
  }
}
