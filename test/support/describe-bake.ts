import { EVERYWHERE } from '../../src/core/graph/layout.ts';
import { stepOf } from '../../src/core/search/routes/place-space.ts';

/** A graph as text, a line a place, with no row numbers in it: those depend on the order of edits. */
export function describeGraph(graph) {
  const { places, links } = graph;
  const nameOf = (place) => (place < 0 ? 'none' : JSON.stringify(graph.pointOf(place)));
  const lines = [];
  graph.forEachPlace(EVERYWHERE, (place) => {
    const runs = Array.from({ length: 8 }, (_, way) => [
      nameOf(graph.neighbour(place, way)),
      places.runCosts[8 * place + way],
    ]);
    const moves = [];
    for (let link = places.firstLink[place]; link >= 0; link = links.next[link])
      moves.push(JSON.stringify(stepOf(graph, link)));
    const figures = ['headroom', 'clearance', 'flags', 'penalty', 'secondsPerMetre'].map(
      (field) => places[field][place],
    );
    lines.push([nameOf(place), figures, runs, moves.sort()].join(' '));
  });
  return lines;
}

/** The cells that are not air, a line each. */
export function describeCells(cells) {
  const lines = [];
  cells.forEachFilled(EVERYWHERE, (x, y, z) => lines.push(`${x} ${y} ${z}: ${cells.get(x, y, z)}`));
  return lines;
}
