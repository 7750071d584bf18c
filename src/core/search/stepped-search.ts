import type { Task } from '../task.ts';

/** A graph to search, with nodes numbered from 0. */
export interface SearchSpace {
  readonly nodeCount: number;
  /** Calls `search.reach` for each edge out of the node. */
  expand(node: number, search: SteppedSearch): void;
  /** A lower bound on the cost from the node to the goal. */
  estimate(node: number): number;
}

export interface SearchLimits {
  /** The most nodes to expand. */
  budget?: number;
  /** When false, the search floods on after it has found the goal. */
  earlyExit?: boolean;
}

export type SearchStatus = 'searching' | 'found' | 'exhausted' | 'out-of-budget';

/** As a goal it is never found; as a parent it marks a start. */
export const NO_NODE = -1;

/** About a fifth of a millisecond. */
const EXPANSIONS_A_PAUSE = 1000;

/** What every search remembers, in typed arrays that it reuses. A subclass chooses which open node comes next. */
export abstract class SteppedSearch {
  status: SearchStatus = 'exhausted';
  expansions = 0;
  /** The node expanded last. */
  current = NO_NODE;
  protected costs = new Float64Array(0);
  protected parents = new Int32Array(0);
  protected edges = new Int32Array(0);
  /** A node is open at `openMark` and closed one above. Raising the mark forgets a search without clearing. */
  protected marks = new Uint32Array(0);
  protected openMark = 0;
  protected space: SearchSpace | undefined;
  protected goal = NO_NODE;
  protected currentCost = 0;
  protected budget = 0;
  protected earlyExit = true;

  begin(space: SearchSpace, start: number, goal: number, limits: SearchLimits = {}): void {
    if (space.nodeCount > this.marks.length) this.allocate(space.nodeCount);
    this.space = space;
    this.goal = goal;
    this.budget = limits.budget ?? Infinity;
    this.earlyExit = limits.earlyExit ?? true;
    this.openMark += 2;
    this.expansions = 0;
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
  abstract step(count?: number): SearchStatus;

  /** Steps until it ends, with pauses. */
  *run(expansionsAPause = EXPANSIONS_A_PAUSE): Task<void> {
    while (this.step(expansionsAPause) === 'searching') yield 0;
  }

  /** Offers a way from the current node to another. `edge` is any number that lets the space know it again. */
  abstract reach(node: number, edgeCost: number, edge: number): void;

  /** Offers the nodes in a stretch of a list, each at its cost plus `extra`. A negative entry is no node. */
  reachAll(nodes: Int32Array, costs: Float32Array, start: number, end: number, extra: number, edge: number): void {
    for (let at = start; at < end; at++) if (nodes[at] >= 0) this.reach(nodes[at], costs[at] + extra, edge);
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

  parentOf(node: number): number {
    return this.parents[node];
  }

  /** The nodes from a start to this one; none if it has not been reached. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    if (!this.isOpen(node) && !this.isClosed(node)) return path;
    for (let at = node; at !== NO_NODE; at = this.parents[at]) path.push(at);
    return path.reverse();
  }

  protected end(status: SearchStatus): SearchStatus {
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
