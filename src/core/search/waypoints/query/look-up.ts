import { MinHeap } from '../../heap.ts';
import { linkBetween, type WaypointGraph } from '../graph.ts';
import type { RouteTable } from '../tables/route-table.ts';
import type { Itinerary, Leg, Legs } from './legs.ts';

/** A last leg, with the table's cost to its waypoint from each of the trip's entries; none for a direct leg. */
interface Ending {
  target: number;
  exit: Leg;
  fromEntries?: number[];
}

/** The table's costs are single precision, so without this a row of waypoints could seem to beat a straight line. */
const ROUNDING_ALLOWANCE = 1 + 1e-6;

const heap = new MinHeap();

/**
 * The cheapest way to any of the trip's targets, by the table. Ways are tried in order of what they would cost if
 * their legs were clear and plain, so the first whose beams bear that out is the best, and the rest need no beam.
 */
export function lookUp(legs: Legs, graph: WaypointGraph, table: RouteTable): Itinerary | undefined {
  const endings: Ending[] = [];
  const offer = (ending: Ending, cost: number): void => {
    if (cost < Number.POSITIVE_INFINITY) heap.push(endings.push(ending) - 1, cost);
  };
  const offerExitsTo = (target: number): void => {
    for (const exit of legs.exitsTo(target)) {
      const fromEntries = legs.entries.map((entry) => table.cost(entry.waypoint, exit.waypoint) * ROUNDING_ALLOWANCE);
      const ending = { target, exit, fromEntries };
      offer(ending, bestStart(legs, ending).cost);
    }
  };

  heap.clear();
  // Only a link that is faster than running can beat a straight run over the cheapest ground.
  const hasFastLinks = legs.costs.leastPrice < legs.costs.leastRunPrice;
  for (const [target, exit] of legs.direct.entries()) {
    offer({ target, exit }, exit.cost);
    if (hasFastLinks) offerExitsTo(target);
  }
  while (heap.size > 0) {
    const hoped = heap.lowestKey;
    const ending = endings[heap.pop()];
    const { target, exit } = ending;
    const { entry, cost } = bestStart(legs, ending);
    if (cost > hoped) {
      offer(ending, cost);
    } else if (!exit.isCast) {
      const isAsHoped = exit.cast().cost <= hoped;
      if (!entry && !isAsHoped && !hasFastLinks) offerExitsTo(target);
      offer(ending, hoped);
    } else if (entry && !entry.isCast) {
      entry.cast();
      offer(ending, hoped);
    } else {
      const route = (entry && table.route(entry.waypoint, exit.waypoint)) ?? [];
      return { target, entry, exit, links: route.slice(1).map((to, hop) => linkBetween(graph, route[hop], to)) };
    }
  }
  return undefined;
}

/** The entry that makes the whole trip cheapest, for all that is known so far. */
function bestStart(legs: Legs, { exit, fromEntries }: Ending): { entry?: Leg; cost: number } {
  if (!fromEntries) return { cost: exit.cost };
  let entry: Leg | undefined;
  let cost = Number.POSITIVE_INFINITY;
  for (let number = 0; number < fromEntries.length; number++) {
    const total = legs.entries[number].cost + fromEntries[number];
    if (total >= cost) continue;
    entry = legs.entries[number];
    cost = total;
  }
  return { entry, cost: cost + exit.cost };
}
