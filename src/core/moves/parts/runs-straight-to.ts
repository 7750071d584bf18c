import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTION_X, DIRECTION_Z, DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';

/** Whether a run that gets closer with every step leads from one place to the other. Then no move is needed. */
export function runsStraightTo(graph: PlaceGraph, from: number, to: number): boolean {
  let place = from;
  let leftX = graph.columnX(to) - graph.columnX(from);
  let leftZ = graph.columnZ(to) - graph.columnZ(from);
  while (leftX !== 0 || leftZ !== 0) {
    let best = NONE;
    let least = leftX ** 2 + leftZ ** 2;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const left = (leftX - DIRECTION_X[direction]) ** 2 + (leftZ - DIRECTION_Z[direction]) ** 2;
      if (left >= least || graph.neighbour(place, direction) === NONE) continue;
      best = direction;
      least = left;
    }
    if (best === NONE) return false;
    place = graph.neighbour(place, best);
    leftX -= DIRECTION_X[best];
    leftZ -= DIRECTION_Z[best];
  }
  return place === to;
}
