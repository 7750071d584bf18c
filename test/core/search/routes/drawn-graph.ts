// Graphs that are drawn without physics, so that they can be large, and edited at random.
import { NONE, Place } from '../../../../src/core/graph/graph-fields.ts';
import {
  cellCentre,
  createLayout,
  DIRECTION_X,
  DIRECTION_Z,
  opposite,
  widened,
} from '../../../../src/core/graph/layout.ts';
import { PlaceGraph } from '../../../../src/core/graph/place-graph.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { distanceAcross } from '../../../../src/core/vec3.ts';

export const RUN_SPEED = 6;

export const square = (startX, startZ, side) => ({ startX, startZ, endX: startX + side, endZ: startZ + side });

export const emptyGraph = () => new PlaceGraph(createLayout(0.5));

/** Replaces the ground of a rectangle with level floor wherever `hasFloor` says. */
export function drawGround(graph, rect, hasFloor) {
  const doomed = new Set();
  graph.forEachPlace(rect, (place) => doomed.add(place));
  for (let link = 0; link < graph.linkCount; link++) {
    const { from, to } = graph.links;
    if (from[link] !== NONE && (doomed.has(from[link]) || doomed.has(to[link]))) graph.removeLink(link);
  }
  graph.removePlaces(rect);
  for (let z = rect.startZ; z < rect.endZ; z++) {
    for (let x = rect.startX; x < rect.endX; x++) {
      if (hasFloor(x, z))
        graph.addPlace(x, z, { ...cellCentre(graph.layout, x, 0, z), y: 0 }, { name: 'floor', speed: 1 });
    }
  }
  const { neighbours, runCosts, flags, secondsPerMetre } = graph.places;
  graph.forEachPlace(widened(rect, 1), (place) => {
    flags[place] = Place.Open | Place.Level;
    secondsPerMetre[place] = 1 / RUN_SPEED;
    graph.placeTable.touch(place);
    for (let direction = 0; direction < 8; direction++) {
      const other = graph.highestIn(
        graph.columnX(place) + DIRECTION_X[direction],
        graph.columnZ(place) + DIRECTION_Z[direction],
      );
      neighbours[place * 8 + direction] = other;
      runCosts[place * 8 + direction] = ((direction < 4 ? 1 : Math.SQRT2) * 0.5) / RUN_SPEED;
      if (other === NONE) flags[place] = Place.Border;
      else neighbours[other * 8 + opposite(direction)] = place;
    }
  });
}

/** Floor with blocks on it. Each square of `plot` cells has one, with this chance, and some fill their squares. */
export function blocks(seed, plot, chance) {
  const random = seededRandom(seed);
  const streets = Array.from({ length: 64 * 64 }, () => (random() < chance ? Math.floor(random() * 4) : plot));
  return (x, z) => {
    const street = streets[(Math.floor(x / plot) & 63) * 64 + (Math.floor(z / plot) & 63)];
    return (x + 1000 * plot) % plot < street || (z + 1000 * plot) % plot < street;
  };
}

export function anyPlace(graph, random) {
  for (;;) {
    const place = Math.floor(random() * graph.placeCount);
    if (graph.places.column[place] !== NONE) return place;
  }
}

/** A link between two places, at some multiple of the time that a straight run would take. */
export function addLink(graph, from, to, slowness) {
  const cost = 0.1 + (slowness * distanceAcross(graph.pointOf(from), graph.pointOf(to))) / RUN_SPEED;
  return graph.addLink({ move: 'jump', from, to, cost, site: NONE, via: [] });
}
