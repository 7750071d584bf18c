import { NONE, Place } from '../../graph/graph-fields.ts';
import { Direction } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { RUN, type Step } from '../../moves/move.ts';
import { clamp, distanceAcross, length2d } from '../../vec3.ts';
import type { SteppedSearch } from '../stepped-search.ts';
import { EXTENSION_EDGE, type PlaceSpace, RUN_EDGE, stepOf } from './place-space.ts';

/** A straight line may cost this much more than the zigzag that it replaces. */
const STRAIGHTNESS_WORTH = 1.03;
export const OPEN_TURN = 0.6;
export const TIGHTEST_TURN = 0.08;
const IN_LINE = 1e-3;

/** Turns the nodes that a search found into steps, with each run pulled straight where the ground is open. */
export function stepsAlong(space: PlaceSpace, search: SteppedSearch, nodes: number[]): Step[] {
  const start = space.pointOf(nodes[0]);
  const steps: Step[] = [{ move: RUN, from: start, to: start, via: [], cost: 0, turn: OPEN_TURN }];
  for (let index = 0; index < nodes.length - 1; ) {
    const edge = search.edgeInto(nodes[index + 1]);
    if (edge === RUN_EDGE) {
      let last = index + 1;
      while (last + 1 < nodes.length && search.edgeInto(nodes[last + 1]) === RUN_EDGE) last++;
      addRuns(steps, space, search, nodes.slice(index, last + 1));
      index = last;
    } else {
      const { extension, graph } = space;
      steps.push(
        edge === EXTENSION_EDGE && extension
          ? extension.stepBetween(nodes[index], nodes[index + 1])
          : stepOf(graph, edge),
      );
      index++;
    }
  }
  return steps;
}

/** The steps through neighbouring places, as they are. The first has no length. */
export function runsThrough(graph: PlaceGraph, places: readonly number[]): Step[] {
  return places.map((place, index) => {
    const [from, to] = [graph.pointOf(places[index - 1] ?? place), graph.pointOf(place)];
    const cost = distanceAcross(from, to) * graph.places.secondsPerMetre[place];
    return { move: RUN, from, to, via: [], cost, turn: TIGHTEST_TURN };
  });
}

function addRuns(steps: Step[], space: PlaceSpace, search: SteppedSearch, places: number[]): void {
  const { flags, clearance } = space.graph.places;
  for (let anchor = 0; anchor < places.length - 1; ) {
    const corner = Math.max(farthestInLine(space, places, anchor), farthestInSight(space, search, places, anchor));
    const place = places[corner];
    const [from, to] = [steps[steps.length - 1].to, space.pointOf(place)];
    const room = flags[place] & Place.Open ? OPEN_TURN : clamp(clearance[place], TIGHTEST_TURN, OPEN_TURN / 3);
    const cost = search.costOf(place) - search.costOf(places[anchor]);
    steps.push({ move: RUN, from, to, via: [], cost, turn: Math.min(room, distanceAcross(from, to) / 2) });
    anchor = corner;
  }
}

/** Proven runs that lie on one line make one proven run. */
function farthestInLine({ graph }: PlaceSpace, places: number[], anchor: number): number {
  const { x, z } = graph.places;
  const [first, second] = [places[anchor], places[anchor + 1]];
  const [aheadX, aheadZ] = [x[second] - x[first], z[second] - z[first]];
  let last = anchor + 1;
  for (; last + 1 < places.length; last++) {
    const [place, next] = [places[last], places[last + 1]];
    if (length2d(x[next] - x[place] - aheadX, z[next] - z[place] - aheadZ) > IN_LINE) break;
  }
  return last;
}

/** Doubles its stride while the line holds, then halves it, so that a long run takes few lines to smooth. */
function farthestInSight(space: PlaceSpace, search: SteppedSearch, places: number[], anchor: number): number {
  const holds = (index: number): boolean => {
    const zigzag = search.costOf(places[index]) - search.costOf(places[anchor]);
    return costOfLine(space, places[anchor], places[index]) <= zigzag * STRAIGHTNESS_WORTH;
  };
  let good = anchor + 1;
  let bad = places.length;
  for (let stride = 2; good + 1 < bad; stride *= 2) {
    const index = bad < places.length ? (good + bad) >> 1 : Math.min(bad - 1, good + stride);
    if (holds(index)) good = index;
    else bad = index;
  }
  return good;
}

/** The seconds along the straight line between two places; infinite unless every cell that it crosses is open. */
export function costOfLine(space: PlaceSpace, from: number, to: number): number {
  const { graph, priced } = space;
  const { flags, secondsPerMetre } = graph.places;
  if ((flags[from] & flags[to] & Place.Open) === 0) return Infinity;
  const [spanX, spanZ] = [graph.columnX(to) - graph.columnX(from), graph.columnZ(to) - graph.columnZ(from)];
  const [cellsX, cellsZ] = [Math.abs(spanX), Math.abs(spanZ)];
  const alongX = spanX > 0 ? Direction.PlusX : Direction.MinusX;
  const alongZ = spanZ > 0 ? Direction.PlusZ : Direction.MinusZ;
  let place = from;
  let secondsPerMetreSum = secondsPerMetre[from] * (priced ? priced.ofPlace(from) : 1);
  let spotSum = space.spotCostAt(from);
  // Positive while the line meets the next border along X before the next along Z.
  let balance = cellsX - cellsZ;
  for (let crossed = 0; crossed < cellsX + cellsZ; crossed++) {
    place = graph.neighbour(place, balance > 0 ? alongX : alongZ);
    balance += balance > 0 ? -2 * cellsZ : 2 * cellsX;
    if (place === NONE || (flags[place] & Place.Open) === 0) return Infinity;
    secondsPerMetreSum += secondsPerMetre[place] * (priced ? priced.ofPlace(place) : 1);
    spotSum += space.spotCostAt(place);
  }
  if (place !== to) return Infinity;
  const metres = length2d(cellsX, cellsZ) * graph.layout.cellSize;
  return (secondsPerMetreSum * metres + spotSum * Math.max(cellsX, cellsZ)) / (cellsX + cellsZ + 1);
}
