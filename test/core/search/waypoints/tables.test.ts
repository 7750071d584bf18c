import fc from 'fast-check';
import { seededRandom } from '../../../../src/core/random.ts';
import { packEdges } from '../../../../src/core/search/waypoints/tables/edges.ts';
import { RouteTable } from '../../../../src/core/search/waypoints/tables/route-table.ts';
import { TableBuilder } from '../../../../src/core/search/waypoints/tables/table-builder.ts';
import { finish } from '../../../../src/core/task.ts';
import { expectSameCost, plainCosts } from './support.ts';

const RUNS = { seed: 3, numRuns: 60 };
const cost = fc.oneof({ weight: 8, arbitrary: fc.integer({ min: 0, max: 30 }) }, fc.constant(Number.POSITIVE_INFINITY));
const graphs = fc.integer({ min: 1, max: 24 }).chain((count) => {
  const edge = fc.record({ from: fc.nat(count - 1), to: fc.nat(count - 1), cost });
  return fc.record({ count: fc.constant(count), edges: fc.array(edge, { minLength: 1, maxLength: 70, size: 'max' }) });
});

function build({ count, edges }, useSubNetworks) {
  const builder = new TableBuilder(packEdges(count, edges), useSubNetworks);
  return { builder, table: new RouteTable(builder.plan, finish(builder.buildAll())) };
}

function costAlong(route, edges) {
  const hop = (to, i) => Math.min(...edges.filter((e) => e.from === route[i] && e.to === to).map((e) => e.cost));
  return route ? route.slice(1).reduce((total, to, i) => total + hop(to, i), 0) : Number.POSITIVE_INFINITY;
}

const everyPair = (count, answer) =>
  Array.from({ length: count }, (_, from) => Array.from({ length: count }, (_, to) => answer(from, to)));

/** Square rooms of `side` by `side` waypoints, each joined to the next by a doorway two waypoints wide. */
function rooms(roomsASide, side) {
  const width = roomsASide * side;
  const roomOf = (node) => Math.floor((node % width) / side) + roomsASide * Math.floor(node / width / side);
  const isInDoorway = (along) => [side / 2 - 1, side / 2].includes(along % side);
  const edges = [];
  for (let node = 0; node < width * width; node++) {
    const [x, z] = [node % width, Math.floor(node / width)];
    for (const [dx, dz] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ]) {
      if (x + dx < 0 || x + dx >= width || z + dz >= width) continue;
      const other = node + dx + dz * width;
      const isOpen = roomOf(node) === roomOf(other) || (dx * dz === 0 && isInDoorway(dx ? z : x));
      const cost = Math.hypot(dx, dz);
      if (isOpen) edges.push({ from: node, to: other, cost }, { from: other, to: node, cost });
    }
  }
  return { count: width * width, edges, roomOf };
}

test.each([
  ['one table', false],
  ['sub-networks', true],
])('with %s, routes on one-way, disconnected graphs are as cheap as can be', (_, useSubNetworks) => {
  fc.assert(
    fc.property(graphs, (graph) => {
      const { count, edges } = graph;
      const { table } = build(graph, useSubNetworks);
      const cheapest = Array.from({ length: count }, (_, from) => plainCosts(count, edges, from));
      expect(everyPair(count, (from, to) => table.cost(from, to))).toEqual(cheapest);
      expect(everyPair(count, (from, to) => costAlong(table.route(from, to), edges))).toEqual(cheapest);
      expect(everyPair(count, (from, to) => table.route(from, to)?.at(-1) ?? to)).toEqual(
        everyPair(count, (_, to) => to),
      );
    }),
    RUNS,
  );
});

test('after any closing and opening, routes equal those of a full rebuild', () => {
  const changes = fc.array(fc.array(fc.tuple(fc.nat(), cost), { minLength: 1, maxLength: 4 }), { maxLength: 4 });
  fc.assert(
    fc.property(graphs, changes, ({ count, edges: original }, batches) => {
      const edges = structuredClone(original);
      const { builder, table } = build({ count, edges }, true);
      for (const batch of batches) {
        const costs = new Map(batch.map(([link, cost]) => [link % edges.length, cost]));
        for (const [link, cost] of costs) edges[link].cost = cost;
        table.replace(finish(builder.change(costs)));
        const rebuilt = build({ count, edges }, true).table;
        expect(everyPair(count, (a, b) => table.route(a, b))).toEqual(everyPair(count, (a, b) => rebuilt.route(a, b)));
      }
    }),
    RUNS,
  );
});

test('pockets are the rooms, and a change rebuilds only its own', () => {
  const maze = rooms(4, 6);
  const { builder } = build(maze, true);
  const { home, pockets } = builder.plan;
  expect(pockets).toHaveLength(16);
  expect(new Set(Array.from(home, (pocket, node) => `${pocket} ${maze.roomOf(node)}`)).size).toBe(16);
  expect([...finish(builder.change(new Map([[0, 9]]))).pockets.keys()]).toEqual([home[0]]);
});

test('10,000 waypoints in rooms fit in 100 MB, with room for the copy that leaves the worker', () => {
  const maze = rooms(10, 10);
  const { table } = build(maze, true);
  expect(2 * table.bytes).toBeLessThan(100e6);
  const random = seededRandom(1);
  const cheapest = plainCosts(maze.count, maze.edges, 0);
  for (let trip = 0; trip < 50; trip++) {
    const to = Math.floor(random() * maze.count);
    expectSameCost(table.cost(0, to), cheapest[to]);
  }
});

test('a table too large for memory is refused', () => {
  expect(() => build({ count: 9000, edges: [] }, false)).toThrow('at most 8192 waypoints');
});
