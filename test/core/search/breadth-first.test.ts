import fc from 'fast-check';
import { BreadthFirstSearch } from '../../../src/core/search/breadth-first.ts';
import { NO_NODE } from '../../../src/core/search/stepped-search.ts';

const NODES = 30;
const node = fc.nat(NODES - 1);
const graphs = fc.array(fc.record({ from: node, to: node, cost: fc.integer({ min: 1, max: 50 }) }), {
  minLength: 20,
  maxLength: 90,
});
const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 5, numRuns: 200 });

function begun(edges, start, goal, limits = {}, search = new BreadthFirstSearch()) {
  const space = {
    nodeCount: NODES,
    estimate: () => 0,
    expand(at, frontier) {
      for (const [index, { from, to, cost }] of edges.entries()) if (from === at) frontier.reach(to, cost, index);
    },
  };
  search.begin(space, start, goal, limits);
  return search;
}

/** By relaxing every edge once for each node. */
function fewestSteps(edges, start) {
  const steps = new Array(NODES).fill(Infinity);
  steps[start] = 0;
  for (let round = 0; round < NODES; round++) {
    for (const { from, to } of edges) steps[to] = Math.min(steps[to], steps[from] + 1);
  }
  return steps;
}

const chain = Array.from({ length: NODES - 1 }, (_, from) => ({ from, to: from + 1, cost: 1 }));

test('finds the fewest steps whatever they cost, along real edges', () => {
  const reused = new BreadthFirstSearch();
  forAll(graphs, node, node, (edges, start, goal) => {
    const search = begun(edges, start, goal, {}, reused);
    const fewest = fewestSteps(edges, start)[goal];
    expect(search.step(Infinity)).toBe(fewest === Infinity ? 'exhausted' : 'found');
    const path = search.pathTo(goal);
    expect(path).toHaveLength(fewest === Infinity ? 0 : fewest + 1);
    if (fewest === Infinity) return;
    const taken = path.slice(1).map((at) => edges[search.edgeInto(at)]);
    expect([start, ...taken.map(({ to }) => to)]).toEqual(path);
    expect([...taken.map(({ from }) => from), goal]).toEqual(path);
    expect(search.costOf(goal)).toBe(taken.reduce((sum, { cost }) => sum + cost, 0));
  });
});

test('a flood queues each reachable node once, the nearest first', () => {
  forAll(graphs, node, (edges, start) => {
    const search = begun(edges, start, NO_NODE);
    search.step(Infinity);
    const steps = fewestSteps(edges, start);
    const queued = [...search.queued];
    expect(new Set(queued).size).toBe(queued.length);
    expect(queued.map((at) => steps[at])).toEqual(steps.filter(Number.isFinite).sort((a, b) => a - b));
  });
});

test('single steps come to the same as one run', () => {
  forAll(graphs, node, node, (edges, start, goal) => {
    const [stepped, whole] = [begun(edges, start, goal), begun(edges, start, goal)];
    for (let count = 1; stepped.step() === 'searching'; count++) {
      expect(stepped.expansions).toBe(count);
      expect(stepped.isClosed(stepped.current)).toBe(true);
    }
    expect(stepped.status).toBe(whole.step(Infinity));
    expect(stepped.queued).toEqual(whole.queued);
  });
});

test('stops at its budget', () => {
  const search = begun(chain, 0, 10, { budget: 4 });
  expect(search.step(Infinity)).toBe('out-of-budget');
  expect(search.expansions).toBe(4);
  expect(search.isOpen(4)).toBe(true);
  expect(begun(chain, 0, 10, { budget: 10 }).step(Infinity)).toBe('found');
});
