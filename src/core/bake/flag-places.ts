import { Cell } from '../graph/cell-grid.ts';
import { NONE, Place } from '../graph/graph-fields.ts';
import { cellY, DIRECTION_X, DIRECTION_Z, DIRECTIONS, STRAIGHT_DIRECTIONS } from '../graph/layout.ts';
import type { BakeContext } from './bake-context.ts';
import { fullClearance } from './standing-points.ts';

const SAME_HEIGHT = 0.002;

/** Sets a place's flags from its neighbours, and marks its cell if it is a ledge. */
export function flagPlace(context: BakeContext, place: number): void {
  const { graph, cells, layout } = context;
  const { y, clearance, flags } = graph.places;
  let found = 0;
  let isLevel = true;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const neighbour = graph.neighbour(place, direction);
    if (neighbour !== NONE) isLevel &&= Math.abs(y[neighbour] - y[place]) < SAME_HEIGHT;
    else if (direction < STRAIGHT_DIRECTIONS && opensOnAir(context, place, direction))
      found |= Place.Border | Place.Ledge;
    else found |= Place.Border;
  }
  if (found === 0 && clearance[place] >= fullClearance(layout)) found = isLevel ? Place.Open | Place.Level : Place.Open;
  flags[place] = found;

  const [x, layer, z] = [graph.columnX(place), cellY(layout, y[place]), graph.columnZ(place)];
  const cell = cells.get(x, layer, z);
  if (cell & Cell.Ground) cells.set(x, layer, z, found & Place.Ledge ? cell | Cell.Ledge : cell & ~Cell.Ledge);
}

/** Whether there is no way on in this direction because the floor ends, rather than because something stands on it. */
export function opensOnAir({ graph, cells, layout, profile }: BakeContext, place: number, direction: number): boolean {
  if (graph.neighbour(place, direction) !== NONE) return false;
  const x = graph.columnX(place) + DIRECTION_X[direction];
  const z = graph.columnZ(place) + DIRECTION_Z[direction];
  const height = graph.places.y[place];
  const waistLayer = cellY(layout, height + profile.height / 2 + layout.cellSize / 2);
  if (cells.get(x, waistLayer, z) !== Cell.Air) return false;
  const layer = cellY(layout, height);
  const beyond = graph.closestIn(x, z, height, profile.height);
  if (beyond !== NONE) return graph.places.y[beyond] < height + profile.stepHeight;
  return (cells.get(x, layer, z) & Cell.Ground) === 0;
}
