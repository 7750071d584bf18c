// How far downhill in a chase field an agent can aim, so that it does not run from cell to cell.
import { NONE, Place } from '../../graph/graph-fields.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { Downhill } from '../../search/routes/downhill.ts';
import { type Vec3, vec3 } from '../../vec3.ts';
import type { Journey } from '../journey.ts';
import type { Navigator } from '../navigator/navigator.ts';

const LOOK_AHEAD_CELLS = 4;
/** With no obstacle and no area near, a longer look cuts no corner, and holds a steadier heading. */
const FAR_LOOK_AHEAD_CELLS = 5;
/** On a plain it follows the field this many places on. Those that are wide are a tile each. */
const MOST_PLAIN_PLACES = 96;

const way = new Int32Array(MOST_PLAIN_PLACES);
const point = vec3();

/** A few cells on from `place`, by way of `next`, as far as they are open. */
export function aimInTheOpen({ graph, features }: Navigator, downhill: Downhill, place: number, next: number): number {
  if (!isOpen(graph, downhill, place) || !isOpen(graph, downhill, next)) return next;
  const isClear = graph.places.penalty[place] === 0 && features.areas.length === 0;
  const mostCells = isClear ? FAR_LOOK_AHEAD_CELLS : LOOK_AHEAD_CELLS;
  let aim = next;
  for (let cells = 1; cells < mostCells && !graph.isWide(aim); cells++) {
    const farther = downhill.runFrom(aim);
    if (farther === NONE || !isOpen(graph, downhill, farther)) break;
    aim = farther;
  }
  return aim;
}

/** A place far downhill that it can run straight to, or else `nearAim`, which is wide or next to a wide place. */
export function aimAcrossPlain(journey: Journey, downhill: Downhill, nearAim: number): number {
  const { graph } = journey.navigator;
  let count = 0;
  for (let place = nearAim; count < MOST_PLAIN_PLACES; ) {
    place = downhill.runFrom(place);
    if (place === NONE || !(graph.places.flags[place] & Place.Level)) break;
    way[count++] = place;
  }
  for (; count > 0; count >>= 1) if (isPlainTo(journey, graph.pointOf(way[count - 1], point))) return way[count - 1];
  return nearAim;
}

/** Whether a straight run there is sure to be free, and no dearer than the ground that the body is on. */
export function isPlainTo({ navigator, body: { position }, traveller }: Journey, to: Vec3): boolean {
  const { features, ground } = navigator;
  if (features.mindsRun(position, to, traveller)) return false;
  return ground.isOpenBetween(position, to, true);
}

function isOpen({ places }: PlaceGraph, downhill: Downhill, place: number): boolean {
  return (places.flags[place] & Place.Open) !== 0 && downhill.isPlainAround(place);
}
