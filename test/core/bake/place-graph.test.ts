import { createLayout } from '../../../src/core/graph/layout.ts';
import { PlaceGraph } from '../../../src/core/graph/place-graph.ts';
import { vec3 } from '../../../src/core/vec3.ts';

test('a place keeps its own surface, and one surface too many is refused', () => {
  const graph = new PlaceGraph(createLayout(0.5));
  const addPlace = (column) => graph.addPlace(column, 0, vec3(), { name: 'rough', speed: 1 / (column + 1) });
  const last = Array.from({ length: 256 }, (_, column) => addPlace(column)).at(-1);

  expect(graph.surfaces[graph.places.surface[last]].speed).toBe(1 / 256);
  expect(() => addPlace(256)).toThrow(/at most 256 kinds of ground/);
});

test('a link keeps all its via points, in a patched copy too, and too many are refused', () => {
  const graph = new PlaceGraph(createLayout(1));
  const [from, to] = [0, 1].map((column) =>
    graph.addPlace(column, 0, vec3(column, 0, 0), { name: 'paving', speed: 1 }),
  );
  const points = (count) => Array.from({ length: count }, (_, index) => vec3(index, count, -index - 1));
  const add = (count) => graph.addLink({ move: 'swing', from, to, cost: 1, site: 0, via: points(count) });
  const [removed, kept] = [add(9), add(4)];
  const copy = new PlaceGraph(graph.layout);
  copy.apply(graph.whole());
  graph.takeChanges();
  graph.removeLink(removed);
  const links = [kept, add(256), add(0)];
  copy.apply(graph.takeChanges());
  for (const each of [graph, copy]) expect(links.map((link) => each.viaOf(link))).toEqual([4, 256, 0].map(points));
  expect(() => add(257)).toThrow('The move "swing" gave a link 257 via points. A link has at most 256.');
  expect(graph.linkCount).toBe(3);
});
