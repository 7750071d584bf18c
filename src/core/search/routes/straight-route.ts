import { NONE, Place } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import { distanceAcross, length2d, type Vec3 } from '../../vec3.ts';
import { costOfLine } from './line.ts';
import type { PlaceSpace } from './place-space.ts';
import type { Route } from './route.ts';
import { type Ends, OPEN_TURN, pointOfEnd, runStep, TIGHTEST_TURN } from './smooth.ts';

/** A straight run needs no search if it costs at most this many times the least that any route could. */
const MOST_EXCESS = 1.02;

/** One straight run, if that is open and no route could be much cheaper. An end by a wall or an edge adds a step. */
export function straightRoute(space: PlaceSpace, { start, goal, startPoint, goalPoint }: Ends): Route | undefined {
  const { graph, runSpeed } = space;
  const from = pointOfEnd(space, start, startPoint);
  const to = pointOfEnd(space, goal, goalPoint);
  const first = openPlaceBy(space, start, to);
  const last = openPlaceBy(space, goal, from);
  if (first === NONE || last === NONE) return undefined;
  const line = costOfLine(space, first, last, from, to);
  if (line === Infinity) return undefined;
  const lineStart = first === start ? from : graph.pointOf(first);
  const lineEnd = last === goal ? to : graph.pointOf(last);
  const stepOut = costOfStep(space, start, from, lineStart);
  const stepIn = costOfStep(space, goal, lineEnd, to);
  const cost = stepOut + line + stepIn;
  // Estimates are between the middles of wide places.
  const extraMetres = distanceAcross(from, to) - distanceAcross(graph.pointOf(start), graph.pointOf(goal));
  if (cost > (space.estimate(start) + extraMetres / runSpeed) * MOST_EXCESS) return undefined;
  const metres = distanceAcross(lineStart, lineEnd);
  const steps = [runStep(from, from, 0, OPEN_TURN)];
  if (first !== start) steps.push(runStep(from, lineStart, stepOut, TIGHTEST_TURN));
  if (metres > 0) steps.push(runStep(lineStart, lineEnd, line, Math.min(OPEN_TURN, metres / 2)));
  if (last !== goal) steps.push(runStep(lineEnd, to, stepIn, TIGHTEST_TURN));
  return { status: 'found', steps, cost, goal: 0, search: { expansions: 0 } };
}

/** The place itself if it is open, or else its open neighbour that is nearest to a point, or NONE. */
function openPlaceBy({ graph }: PlaceSpace, place: number, towards: Vec3): number {
  const { flags, x, z } = graph.places;
  if (flags[place] & Place.Open) return place;
  let nearest = NONE;
  let least = Infinity;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const next = graph.neighbour(place, direction);
    if (next === NONE || (flags[next] & (Place.Open | Place.Wide)) !== Place.Open) continue;
    const metres = length2d(x[next] - towards.x, z[next] - towards.z);
    if (metres >= least) continue;
    nearest = next;
    least = metres;
  }
  return nearest;
}

function costOfStep({ graph, priced }: PlaceSpace, place: number, from: Vec3, to: Vec3): number {
  if (from === to) return 0;
  return distanceAcross(from, to) * graph.places.secondsPerMetre[place] * (priced ? priced.ofPlace(place) : 1);
}
