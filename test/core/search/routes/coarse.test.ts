import { NONE } from '../../../../src/core/graph/graph-fields.ts';
import { NO_ZONES } from '../../../../src/core/graph/zones.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { BestFirstSearch, NO_NODE } from '../../../../src/core/search/best-first.ts';
import { RouteFinder } from '../../../../src/core/search/routes/route-finder.ts';
import { finish } from '../../../../src/core/task.ts';
import { addLink, anyPlace, blocks, drawGround, emptyGraph, RUN_SPEED, square } from './drawn-graph.ts';

/** A finder on a copy that follows the graph by patches, as the worker's does. */
function follow(graph) {
  const finder = new RouteFinder(emptyGraph(), RUN_SPEED);
  const send = (patch, zones) => {
    finder.graph.apply(patch);
    finder.noticeEdit(patch, zones);
  };
  send(graph.whole(), NO_ZONES);
  graph.takeChanges();
  return { finder, publish: (zones) => send(graph.takeChanges(), zones) };
}

function dijkstra(finder, start, prices) {
  const search = new BestFirstSearch();
  search.begin(finder.spaceTo(start, { prices }), start, NO_NODE, { heuristicWeight: 0 });
  search.step(Infinity);
  return search;
}

/** Zone 1 is dear, and zone 2 is barred. */
const PRICES = [1, 3, Infinity];

function randomZones(graph, random, side) {
  const places = new Map();
  for (const zone of [1, 1, 2, 2]) {
    const rect = square(Math.floor(random() * side) - 20, Math.floor(random() * side) - 20, 14);
    graph.forEachPlace(rect, (place) => places.set(place, zone));
  }
  const links = [...Array(graph.linkCount).keys()].filter((link) => graph.links.from[link] !== NONE && random() < 0.3);
  return { places: Int32Array.from([...places].flat()), links: Int32Array.from(links.flatMap((link) => [link, 2])) };
}

/** The cost of each route over that of the best, after checking its status, and that its steps join up. */
function excesses(finder, random, prices, trips) {
  const { graph } = finder;
  let start = anyPlace(graph, random);
  while (finder.index.zones.ofPlace[start] === 2) start = anyPlace(graph, random);
  const best = dijkstra(finder, start, prices);
  return Array.from({ length: trips }, () => anyPlace(graph, random)).flatMap((goal) => {
    const { status, cost, steps } = finish(finder.route({ start, goals: [goal], prices }));
    expect(finder.islands.canReach(start, goal, prices)).toBe(best.isClosed(goal));
    expect(status).toBe(best.isClosed(goal) ? 'found' : 'unreachable');
    expect(steps.slice(1).map(({ from }) => from)).toEqual(steps.slice(0, -1).map(({ to }) => to));
    if (status !== 'found' || goal === start) return [];
    expect(steps.at(-1).to).toEqual(graph.pointOf(goal));
    return [cost / best.costOf(goal)];
  });
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test.each([1, 2, 3])('islands, floods and routes through gates follow edits and zones (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const graph = emptyGraph();
  drawGround(graph, square(-20, -20, 64), blocks(seed, 7, 0.7));
  const { finder, publish } = follow(graph);
  const ratios = [];
  for (let edit = 0; edit < 8; edit++) {
    const rect = square(Math.floor(random() * 64) - 30, Math.floor(random() * 64) - 30, 5 + Math.floor(random() * 30));
    drawGround(graph, rect, edit % 3 === 2 ? () => false : blocks(seed + edit, 5, 0.6));
    for (let link = 0; link < 4; link++) addLink(graph, anyPlace(graph, random), anyPlace(graph, random), 2 * random());
    publish(randomZones(graph, random, 64));
    const prices = edit % 2 ? PRICES : undefined;
    // A refresh that is left halfway, with another edit on top.
    finder.index.refresh().next();
    drawGround(graph, square(edit * 5, 10, 12), blocks(edit, 4, 0.3));
    publish(randomZones(graph, random, 64));
    if (edit % 4 > 1) finish(finder.index.prepare(anyPlace(graph, random)));
    ratios.push(...excesses(finder, random, prices, 20));

    expect(finder.islands.sizes.reduce((sum, size) => sum + size)).toBe(graph.placeTable.rowsInUse);
    const [start, goal] = [anyPlace(graph, random), anyPlace(graph, random)];
    const { costs, cutOff } = finish(finder.chaseField(goal, prices));
    const best = dijkstra(finder, start, prices).costOf(goal);
    if (best < Infinity) expect(costs[start]).toBeCloseTo(best, 3);
    else expect(costs[start]).toBeGreaterThanOrEqual(cutOff);
  }
  expect(mean(ratios)).toBeLessThan(1.02);
  expect(Math.max(...ratios)).toBeLessThan(1.15);
});

test('long routes in a large graph keep to a corridor, and are nearly the best', () => {
  const random = seededRandom(1);
  const graph = emptyGraph();
  const town = blocks(1, 11, 0.6);
  drawGround(graph, square(-20, -20, 400), (x, z) => x % 22 === 0 || z % 22 === 0 || town(x, z));
  const [near, far] = [graph.closestIn(0, 0, 0, 1), graph.closestIn(374, 374, 0, 1)];
  const { finder, publish } = follow(graph);
  const wall = [];
  graph.forEachPlace({ startX: 180, startZ: -20, endX: 182, endZ: 340 }, (place) => wall.push(place, 2));
  publish({ places: Int32Array.from(wall), links: new Int32Array() });
  const ratios = [undefined, PRICES].flatMap((prices) => excesses(finder, random, prices, 6));
  expect(Math.max(...ratios)).toBeLessThan(1.04);

  const round = { start: near, goals: [graph.closestIn(374, 0, 0, 1)], prices: PRICES };
  const plain = finish(finder.route({ ...round, heuristicWeight: 1.02 }));
  expect(finish(finder.route(round)).search.expansions).toBeLessThan(plain.search.expansions / 1.5);

  // A teleporter that starts behind the traveller.
  addLink(graph, graph.closestIn(0, 110, 0, 1), far, 0);
  publish(NO_ZONES);
  const { steps } = finish(finder.route({ start: graph.closestIn(110, 220, 0, 1), goals: [far] }));
  expect(steps.at(-1).move).toBe('jump');
});
