import { MinHeap } from './heap.ts';

/** A graph to search, with nodes numbered from 0. */
export interface SearchSpace {
  readonly nodeCount: number;
  /** Calls `search.reach` for each edge out of the node. */
  expand(node: number, search: BestFirstSearch): void;
  /** A lower bound on the cost from the node to the goal. */
  estimate(node: number): number;
}

export interface SearchOptions {
  /** The most nodes to expand. */
  budget?: number;
  /** 0 gives Dijkstra's search and 1 gives A*. Above 1 is faster, and at most that many times too costly. */
  heuristicWeight?: number;
  /** When false, the search floods on after it has found the goal. */
  earlyExit?: boolean;
}

export type SearchStatus = 'searching' | 'found' | 'exhausted' | 'out-of-budget';

/** As a goal it is never found; as a parent it marks a start. */
export const NO_NODE = -1;

/** A* on a binary heap over typed arrays. It can pause after any expansion, and reuses its memory. */
export class BestFirstSearch {
  status: SearchStatus = 'exhausted';
  expansions = 0;
  /** The node expanded last. */
  current = NO_NODE;
  private readonly heap = new MinHeap();
  private costs = new Float64Array(0);
  private parents = new Int32Array(0);
  private edges = new Int32Array(0);
  /** A node is open at `openMark` and closed one above. Raising the mark forgets a search without clearing. */
  private marks = new Uint32Array(0);
  private openMark = 0;
  private space: SearchSpace | undefined;
  private goal = NO_NODE;
  private currentCost = 0;
  private budget = 0;
  private heuristicWeight = 0;
  private earlyExit = true;

  begin(space: SearchSpace, start: number, goal: number, options: SearchOptions = {}): void {
    if (space.nodeCount > this.marks.length) this.allocate(space.nodeCount);
    this.space = space;
    this.goal = goal;
    this.budget = options.budget ?? Infinity;
    this.heuristicWeight = options.heuristicWeight ?? 1;
    this.earlyExit = options.earlyExit ?? true;
    this.openMark += 2;
    this.expansions = 0;
    this.heap.clear();
    this.addStart(start, 0);
  }

  /** Opens one more start. This also revives a search that was exhausted. */
  addStart(node: number, cost: number): void {
    this.status = 'searching';
    this.current = NO_NODE;
    this.currentCost = cost;
    this.reach(node, 0, NO_NODE);
  }

  /** Expands up to `count` nodes. */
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

  /** Offers a way from the current node to another. `edge` is any number that lets the space know it again. */
  reach(node: number, edgeCost: number, edge: number): void {
    const cost = this.currentCost + edgeCost;
    const mark = this.marks[node];
    if (mark > this.openMark || (mark === this.openMark && cost >= this.costs[node])) return;
    this.marks[node] = this.openMark;
    this.costs[node] = cost;
    this.parents[node] = this.current;
    this.edges[node] = edge;
    const estimate = this.heuristicWeight > 0 && this.space ? this.space.estimate(node) : 0;
    this.heap.push(node, cost + this.heuristicWeight * estimate);
  }

  isOpen(node: number): boolean {
    return this.marks[node] === this.openMark;
  }

  isClosed(node: number): boolean {
    return this.marks[node] === this.openMark + 1;
  }

  costOf(node: number): number {
    return this.marks[node] >= this.openMark ? this.costs[node] : Infinity;
  }

  edgeInto(node: number): number {
    return this.edges[node];
  }

  /** The nodes from a start to one that has been reached. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at !== NO_NODE; at = this.parents[at]) path.push(at);
    return path.reverse();
  }

  private end(status: SearchStatus): SearchStatus {
    this.status = this.isClosed(this.goal) ? 'found' : status;
    return this.status;
  }

  private allocate(nodeCount: number): void {
    // Edits add a few nodes at a time.
    const capacity = Math.ceil(nodeCount * 1.1);
    this.costs = new Float64Array(capacity);
    this.parents = new Int32Array(capacity);
    this.edges = new Int32Array(capacity);
    this.marks = new Uint32Array(capacity);
  }
}
