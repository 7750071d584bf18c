import { Cell } from '../graph/cell-grid.ts';
import { NONE, Place } from '../graph/graph-fields.ts';
import { cellY, DIRECTION_X, DIRECTION_Z, DIRECTIONS, STRAIGHT_DIRECTIONS } from '../graph/layout.ts';
import { along, directionAcross, UP, vec3 } from '../vec3.ts';
import type { BakeContext } from './bake-context.ts';
import { fullClearance } from './standing-points.ts';

const SAME_HEIGHT = 0.002;
/** The most neighbours that a place has at the end of a narrow passage. */
const HEMMED_IN = 3;
/** How many cells from its standing point such a place's floor may end. */
const FEEL_CELLS = 1.6;

/** Sets a place's flags from its neighbours, and marks its cell if it is a ledge. */
export function flagPlace(context: BakeContext, place: number): void {
  const { graph, cells, layout } = context;
  const { y, clearance, flags } = graph.places;
  let found = 0;
  let isLevel = true;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const neighbour = graph.neighbour(place, direction);
    if (neighbour !== NONE) isLevel &&= Math.abs(y[neighbour] - y[place]) < SAME_HEIGHT;
    else if ((found & Place.Ledge) === 0 && opensOnAir(context, place, direction)) found |= Place.Border | Place.Ledge;
    else found |= Place.Border;
  }
  if (found === 0 && clearance[place] >= fullClearance(layout)) found = isLevel ? Place.Open | Place.Level : Place.Open;
  flags[place] = found;

  const x = graph.columnX(place);
  const layer = cellY(layout, y[place]);
  const z = graph.columnZ(place);
  const cell = cells.get(x, layer, z);
  if (cell & Cell.Ground) cells.set(x, layer, z, found & Place.Ledge ? cell | Cell.Ledge : cell & ~Cell.Ledge);
}

/** Whether there is no way on in this direction because the floor ends, rather than because something stands on it. */
export function opensOnAir(context: BakeContext, place: number, direction: number): boolean {
  const { graph, cells, layout, profile } = context;
  if (graph.neighbour(place, direction) !== NONE) return false;
  const x = graph.columnX(place) + DIRECTION_X[direction];
  const z = graph.columnZ(place) + DIRECTION_Z[direction];
  const height = graph.places.y[place];
  const waistLayer = cellY(layout, height + profile.height / 2 + layout.cellSize / 2);
  if (cells.get(x, waistLayer, z) !== Cell.Air)
    return isHemmedIn(context, place) && feelsAir(context, place, direction);
  if (direction >= STRAIGHT_DIRECTIONS) return isHemmedIn(context, place) && feelsAir(context, place, direction);
  const layer = cellY(layout, height);
  const beyond = graph.closestIn(x, z, height, profile.height);
  if (beyond !== NONE) return graph.places.y[beyond] < height + profile.stepHeight;
  return (cells.get(x, layer, z) & Cell.Ground) === 0;
}

/** In a window or a narrow passage, the walls fill the cells on all sides, so the cells cannot tell of an edge. */
function isHemmedIn({ graph, layout }: BakeContext, place: number): boolean {
  if (graph.places.clearance[place] >= fullClearance(layout)) return false;
  let neighbours = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (graph.neighbour(place, direction) !== NONE) neighbours++;
  }
  return neighbours <= HEMMED_IN;
}

function feelsAir({ graph, probe, layout, profile }: BakeContext, place: number, direction: number): boolean {
  const waist = along(graph.pointOf(place), UP, profile.height / 2);
  const heading = directionAcross(vec3(), vec3(DIRECTION_X[direction], 0, DIRECTION_Z[direction]));
  const beyond = along(waist, heading, FEEL_CELLS * layout.cellSize);
  return !probe.ray(waist, beyond) && !probe.ray(beyond, along(beyond, UP, -profile.height / 2 - profile.stepHeight));
}
