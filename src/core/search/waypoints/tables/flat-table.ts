import type { Task } from '../../../task.ts';
import { MinHeap } from '../../heap.ts';
import type { Edges } from './edges.ts';

/**
 * The cost and the first hop between every two nodes, at `to * size + from`. All hops of one route therefore lie in
 * one row, close together in memory.
 */
export interface FlatTable {
  readonly size: number;
  readonly cost: Float32Array;
  readonly next: Uint16Array;
}

/** The first hop where there is no way. */
export const NO_HOP = 0xffff;

/** A table of this size takes 400 MB. */
const MOST_NODES = 8192;

/** Edges grouped by the node that they lead to: those of node n are `first[n]` up to `first[n + 1]`. */
interface Arrivals {
  first: Int32Array;
  from: Int32Array;
  cost: Float64Array;
}

/** Runs Dijkstra from every node, against the direction of the edges, so one-way edges need no special care. */
export function* buildFlatTable(edges: Edges): Task<FlatTable> {
  const size = edges.nodeCount;
  if (size > MOST_NODES) {
    throw new RangeError(`A route table holds at most ${MOST_NODES} waypoints, not ${size}. Use fewer waypoints.`);
  }
  const table: FlatTable = { size, cost: new Float32Array(size * size), next: new Uint16Array(size * size) };
  const arrivals = arrivalsOf(edges);
  const costs = new Float64Array(size);
  const heap = new MinHeap();
  for (let target = 0; target < size; target++) {
    fillRow(arrivals, target, costs, table.next.subarray(target * size, (target + 1) * size), heap);
    table.cost.set(costs, target * size);
    yield target / size;
  }
  return table;
}

export function bytesOf({ cost, next }: FlatTable): number {
  return cost.byteLength + next.byteLength;
}

function fillRow(arrivals: Arrivals, target: number, costs: Float64Array, next: Uint16Array, heap: MinHeap): void {
  const { first, from, cost } = arrivals;
  costs.fill(Number.POSITIVE_INFINITY);
  costs[target] = 0;
  next.fill(NO_HOP);
  next[target] = target;
  heap.push(target, 0);
  while (heap.size > 0) {
    const soFar = heap.lowestKey;
    const node = heap.pop();
    if (soFar > costs[node]) continue;
    for (let edge = first[node]; edge < first[node + 1]; edge++) {
      const before = from[edge];
      const total = soFar + cost[edge];
      if (total >= costs[before]) continue;
      costs[before] = total;
      next[before] = node;
      heap.push(before, total);
    }
  }
}

function arrivalsOf({ nodeCount, from, to, cost }: Edges): Arrivals {
  const first = new Int32Array(nodeCount + 1);
  for (const node of to) first[node + 1]++;
  for (let node = 0; node < nodeCount; node++) first[node + 1] += first[node];
  const arrivals: Arrivals = { first, from: new Int32Array(to.length), cost: new Float64Array(to.length) };
  const vacant = first.slice();
  to.forEach((node, edge) => {
    const slot = vacant[node]++;
    arrivals.from[slot] = from[edge];
    arrivals.cost[slot] = cost[edge];
  });
  return arrivals;
}
