import { layoutAround } from '../../../src/core/graph/layout.ts';
import { PlaceGraph } from '../../../src/core/graph/place-graph.ts';
import { vec3 } from '../../../src/core/vec3.ts';

test('a place keeps its own surface, and one surface too many is refused', () => {
  const graph = new PlaceGraph(layoutAround({ min: vec3(), max: vec3(10, 1, 10) }, 0.5));
  const addPlace = (column) => graph.addPlace(column, vec3(), { name: 'rough', speed: 1 / (column + 1) });
  const last = Array.from({ length: 256 }, (_, column) => addPlace(column)).at(-1);

  expect(graph.surfaces[graph.places.surface[last]].speed).toBe(1 / 256);
  expect(() => addPlace(256)).toThrow(/at most 256 kinds of ground/);
});
