import fc from 'fast-check';
import { BestFirstSearch } from '../../../src/core/search/best-first.ts';
import { BucketSearch } from '../../../src/core/search/bucket-search.ts';
import { MinHeap } from '../../../src/core/search/heap.ts';
import { Landmarks } from '../../../src/core/search/landmarks.ts';
import { finish } from '../../../src/core/task.ts';

const NODES = 30;
const RUNS = { seed: 1, numRuns: 200 };
const anyNode = fc.nat(NODES - 1);
const anyPoints = fc.array(fc.tuple(fc.nat(20), fc.nat(20)), { minLength: NODES, maxLength: NODES });
const anyEdges = fc.array(fc.tuple(anyNode, anyNode, fc.nat(50)), { maxLength: 120, size: 'max' });

/** One-way edges that cost their length and some more. */
const anyGraph = fc.tuple(anyPoints, anyEdges).map(([points, edges]) => {
  const apart = (a, b) => Math.hypot(points[a][0] - points[b][0], points[a][1] - points[b][1]);
  return { apart, edges: edges.map(([from, to, extra]) => ({ from, to, cost: apart(from, to) + extra / 7 })) };
});

function spaceOf(edges, estimate = () => 0) {
  const expand = (node, search) => {
    for (const [index, { from, to, cost }] of edges.entries()) if (from === node) search.reach(to, cost, index);
  };
  return { nodeCount: NODES, estimate, expand };
}

function plainDijkstra(edges, start) {
  const costs = new Array(NODES).fill(Infinity);
  const unsettled = new Set(costs.keys());
  costs[start] = 0;
  while (unsettled.size > 0) {
    const node = [...unsettled].reduce((a, b) => (costs[b] < costs[a] ? b : a));
    unsettled.delete(node);
    for (const { from, to, cost } of edges) if (from === node) costs[to] = Math.min(costs[to], costs[node] + cost);
  }
  return costs;
}

const search = new BestFirstSearch();

test('the heap gives its items back in order', () => {
  const property = fc.property(fc.array(fc.integer(), { maxLength: 1500, size: 'max' }), (keys) => {
    const heap = new MinHeap();
    for (const [item, key] of keys.entries()) heap.push(item, key);
    expect(keys.map(() => keys[heap.pop()])).toEqual(keys.toSorted((a, b) => a - b));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each(['distance', 'landmarks'])('guided by %s, A* costs what a plain Dijkstra does', (guide) => {
  const property = fc.property(anyGraph, anyNode, anyNode, ({ apart, edges }, start, goal) => {
    const reversed = edges.map(({ from, to, cost }) => ({ from: to, to: from, cost }));
    const landmarks = finish(Landmarks.build(new BucketSearch(1), spaceOf(edges), spaceOf(reversed), start));
    const itself = { nodes: [goal], costs: [0] };
    const estimate = (node) =>
      guide === 'distance' ? apart(node, goal) : landmarks.towards(start, itself, itself).from(node);
    const best = plainDijkstra(edges, start)[goal];
    search.begin(spaceOf(edges, estimate), start, goal);
    expect(search.step(Infinity)).toBe(best < Infinity ? 'found' : 'exhausted');
    if (best === Infinity) return;
    const taken = search
      .pathTo(goal)
      .slice(1)
      .map((node) => edges[search.edgeInto(node)]);
    expect([...taken.map(({ from }) => from), goal]).toEqual([start, ...taken.map(({ to }) => to)]);
    expect(taken.reduce((sum, { cost }) => sum + cost, 0)).toBeCloseTo(best, 3);
  });
  fc.assert(property, RUNS);
});

test('a heuristic weight bounds how much dearer the result is', () => {
  const property = fc.property(anyGraph, anyNode, anyNode, ({ apart, edges }, start, goal) => {
    search.begin(
      spaceOf(edges, (node) => apart(node, goal)),
      start,
      goal,
      { heuristicWeight: 1.5 },
    );
    search.step(Infinity);
    expect(search.costOf(goal)).toBeLessThanOrEqual(1.5 * plainDijkstra(edges, start)[goal] + 1e-9);
  });
  fc.assert(property, RUNS);
});

test('a budget is spent exactly', () => {
  const line = Array.from({ length: NODES - 1 }, (_, from) => ({ from, to: from + 1, cost: 1 }));
  const statusWith = (budget) => {
    search.begin(spaceOf(line), 0, 10, { budget });
    return [search.step(Infinity), search.expansions];
  };
  expect(statusWith(9)).toEqual(['out-of-budget', 9]);
  expect(statusWith(10)).toEqual(['found', 10]);
});
