import type { Vec3 } from '../../../vec3.ts';
import type { Link, Passage, WaypointGraph } from '../graph.ts';
import type { RouteTable } from '../tables/route-table.ts';
import type { Itinerary, Legs } from './legs.ts';
import { lookUp } from './look-up.ts';
import { searchWithinBudget } from './search-within-budget.ts';

/** One stretch of a route. */
export interface Hop extends Passage {
  /** Where it ends: at a waypoint, or, for the last, at the target. */
  point: Vec3;
  /** None for the legs on to the network and off it. */
  link?: Link;
}

export interface WaypointRoute extends Passage {
  /** The position, in the list given, of the target that is cheapest to reach. */
  target: number;
  hops: Hop[];
}

/**
 * Asks the table, whose costs must be no higher than the trip's own. It searches only if there is no table, or if the
 * table's route costs this trip more or does too much damage.
 */
export function findRoute(
  legs: Legs,
  graph: WaypointGraph,
  table: RouteTable | undefined,
  damageBudget: number,
): WaypointRoute | undefined {
  if (table) {
    const route = toRoute(lookUp(legs, graph, table), legs, graph);
    const isAsPriced = ({ link, cost }: Hop): boolean => !link || link.cost === cost;
    if (!route || (route.damage <= damageBudget && route.hops.every(isAsPriced))) return route;
  }
  return toRoute(searchWithinBudget(legs, graph, damageBudget), legs, graph);
}

function toRoute(itinerary: Itinerary | undefined, legs: Legs, { points }: WaypointGraph): WaypointRoute | undefined {
  if (!itinerary) return undefined;
  const { target, entry, links, exit } = itinerary;
  const hops = links.map((link) => hopOf(legs.costs.ofLink(link), points[link.to], link));
  if (entry) hops.unshift(hopOf(entry.cast(), entry.to));
  hops.push(hopOf(exit.cast(), exit.to));
  const cost = hops.reduce((total, hop) => total + hop.cost, 0);
  const damage = hops.reduce((total, hop) => total + hop.damage, 0);
  return { target, hops, cost, damage };
}

function hopOf({ cost, damage }: Passage, point: Vec3, link?: Link): Hop {
  return { point, cost, damage, link };
}
