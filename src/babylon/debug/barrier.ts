import { NONE, Place } from '../../core/graph/graph-fields.ts';
import type { Islands } from '../../core/graph/islands.ts';
import { DIRECTION_X, DIRECTION_Z, DIRECTIONS } from '../../core/graph/layout.ts';
import { nearestPlace } from '../../core/graph/nearest-place.ts';
import type { PlaceGraph } from '../../core/graph/place-graph.ts';
import { MinHeap } from '../../core/search/heap.ts';
import { distance, distanceAcross, type Vec3 } from '../../core/vec3.ts';
import { type CrossingGauge, type Shortfall, severityOf } from './crossing.ts';

/** A shortfall, with the standing points on its two sides. */
export interface Barrier extends Shortfall {
  readonly from: Vec3;
  readonly to: Vec3;
}

/** Two places that face each other, on ground that running does not join. */
interface Crossing {
  readonly from: number;
  readonly to: number;
  shortfall?: Shortfall;
}

/** Metres over which ground is looked for beyond a border. */
const FARTHEST = 16;
/** Costs are in severities. One bad barrier may be blamed before two slight ones. */
const COST_OF_CROSSING = 0.25;
const COST_OF_BLOCKED = 3;
/** A limit of 0, as for a body that cannot jump, makes all gaps equally severe. This tells them apart. */
const COST_A_UNIT_MISSED = 1e-3;
/** Of barriers that are alike, the one nearest the target is blamed. */
const COST_A_METRE = 1e-4;
/** Bounds the time of one answer. The crossings nearest the target are measured first. */
const MOST_MEASURED = 3000;
/** Borders are crossed along the grid, so the best line over a slanting gap is looked for this far around. */
const REFINING_METRES = 2;

/**
 * The first barrier on the way from one place to another that asks least of the body beyond its limits.
 * The goal must be out of reach.
 */
export function findBarrier(
  graph: PlaceGraph,
  islands: Islands,
  gauge: CrossingGauge,
  start: number,
  goal: number,
): Barrier {
  const { islandOf } = islands;
  const target = graph.pointOf(goal);
  const measure = (crossing: Crossing): Shortfall =>
    (crossing.shortfall ??= gauge.measure(graph.pointOf(crossing.from), graph.pointOf(crossing.to)));
  const nearest = nearestCrossing(graph, islands, start, goal);
  const crossings = [nearest, ...crossingsOf(graph, islands, islands.reachableFrom(start))];
  const leaving = islands.sizes.map((): number[] => []);
  for (const [index, { from }] of crossings.entries()) leaving[islandOf[from]].push(index);
  const { leadsTo } = islands.connections();
  const leadsToGoal = islands.leadingTo(goal);

  // A* over the islands. A crossing is measured, which is slow, only when it comes to the top of the heap.
  const ways: Array<{ cost: number; first: Crossing | undefined } | undefined> = [];
  const heap = new MinHeap();
  const costVia = ({ from, shortfall }: Crossing): number =>
    (ways[islandOf[from]]?.cost ?? 0) + COST_OF_CROSSING + (shortfall ? costOf(shortfall) : 0);
  const push = (index: number): void => {
    const { to } = crossings[index];
    const left =
      (leadsToGoal[islandOf[to]] ? 0 : COST_OF_CROSSING) + COST_A_METRE * distance(graph.pointOf(to), target);
    heap.push(index, costVia(crossings[index]) + left);
  };
  const enter = (seed: number, cost: number, first?: Crossing): void => {
    const entered = new Set([seed]);
    for (const island of entered) {
      ways[island] = { cost, first };
      leaving[island].forEach(push);
      for (const next of leadsTo[island]) if (!ways[next]) entered.add(next);
    }
  };
  measure(nearest);
  enter(islandOf[start], 0);
  for (let measured = 0; heap.size > 0 && !ways[islandOf[goal]]; ) {
    const index = heap.pop();
    const crossing = crossings[index];
    if (ways[islandOf[crossing.to]]) continue;
    if (crossing.shortfall) {
      enter(islandOf[crossing.to], costVia(crossing), ways[islandOf[crossing.from]]?.first ?? crossing);
    } else if (measured++ < MOST_MEASURED) {
      measure(crossing);
      push(index);
    }
  }

  const first = ways[islandOf[goal]]?.first ?? nearest;
  const best = measure(first).reason === 'too-far' ? shortestAround(graph, islands, first, measure) : first;
  return { ...measure(best), from: graph.pointOf(best.from), to: graph.pointOf(best.to) };
}

function costOf(shortfall: Shortfall): number {
  if (shortfall.reason === 'blocked') return COST_OF_BLOCKED;
  return severityOf(shortfall) + COST_A_UNIT_MISSED * Math.abs(shortfall.measured - shortfall.limit);
}

/** About where the start's side and the goal's come closest, however far apart that is. */
function nearestCrossing(graph: PlaceGraph, islands: Islands, start: number, goal: number): Crossing {
  const [near, far] = [islands.reachableFrom(start), islands.leadingTo(goal)];
  const nearestOn = (side: Uint8Array, place: number): number =>
    nearestPlace(graph, graph.pointOf(place), (other) => side[islands.islandOf[other]] === 1);
  const to = nearestOn(far, nearestOn(near, goal));
  return { from: nearestOn(near, to), to };
}

/** Both ways between each border and the other islands straight out from it. None leads on to ground that is reached. */
function crossingsOf(graph: PlaceGraph, { islandOf }: Islands, isReached: Uint8Array): Crossing[] {
  const { nextBelow, y } = graph.places;
  const crossings: Crossing[] = [];
  const mostCells = FARTHEST / graph.layout.cellSize;
  /** For each island, how many cells out it was last seen. One that comes back after a break is crossed to again. */
  const seenAt = new Map<number, number>();
  islandOf.forEach((island, place) => {
    for (let direction = 0; island !== NONE && direction < DIRECTIONS; direction++) {
      if (graph.neighbour(place, direction) !== NONE) continue;
      seenAt.clear();
      for (let cells = 1, isBack = false; cells <= mostCells && !isBack; cells++) {
        const x = graph.columnX(place) + cells * DIRECTION_X[direction];
        const z = graph.columnZ(place) + cells * DIRECTION_Z[direction];
        for (let other = graph.highestIn(x, z); other !== NONE; other = nextBelow[other]) {
          isBack ||= islandOf[other] === island && Math.abs(y[other] - y[place]) < graph.layout.cellSize;
          const isNew = cells - (seenAt.get(islandOf[other]) ?? -Infinity) > 1;
          seenAt.set(islandOf[other], cells);
          if (islandOf[other] === island || !isNew) continue;
          if (!isReached[islandOf[other]]) crossings.push({ from: place, to: other });
          if (!isReached[island]) crossings.push({ from: other, to: place });
        }
      }
    }
  });
  return crossings;
}

function isBorder({ places }: PlaceGraph, place: number): boolean {
  return (places.flags[place] & Place.Border) !== 0;
}

function shortestAround(
  graph: PlaceGraph,
  { islandOf }: Islands,
  crossing: Crossing,
  measure: (crossing: Crossing) => Shortfall,
): Crossing {
  const bordersAround = (middle: number): number[] =>
    [...islandOf.keys()].filter(
      (place) =>
        islandOf[place] === islandOf[middle] &&
        isBorder(graph, place) &&
        distanceAcross(graph.pointOf(place), graph.pointOf(middle)) <= REFINING_METRES,
    );
  const landings = bordersAround(crossing.to);
  return bordersAround(crossing.from)
    .flatMap((from) => landings.map((to): Crossing => ({ from, to })))
    .reduce((best, other) => (costOf(measure(other)) < costOf(measure(best)) ? other : best), crossing);
}
