import type { Vec3 } from '../../../vec3.ts';
import type { Link, Passage, WaypointGraph } from '../graph.ts';
import type { RouteTable } from '../tables/route-table.ts';
import { lookUp } from './look-up.ts';
import { searchWithinBudget } from './search-within-budget.ts';
import type { Itinerary, Trip } from './trip.ts';

/** One straight stretch of a route. */
export interface WaypointStep extends Passage {
  /** Where it ends: at a waypoint, or, for the last, at the target. */
  point: Vec3;
  /** None for the legs on to the network and off it. */
  link?: Link;
}

export interface FoundRoute {
  status: 'found';
  /** The position, in the list given, of the target that is cheapest to reach. */
  target: number;
  steps: WaypointStep[];
  cost: number;
  damage: number;
}

export type WaypointRoute = FoundRoute | { status: 'unreachable' };

/** Asks the table, and searches only if there is none just now or its route does too much damage. */
export function findRoute(
  trip: Trip,
  graph: WaypointGraph,
  table: RouteTable | undefined,
  damageBudget: number,
): WaypointRoute {
  if (table) {
    const route = toRoute(lookUp(trip, graph, table), graph);
    if (route.status === 'unreachable' || route.damage <= damageBudget) return route;
  }
  return toRoute(searchWithinBudget(trip, graph, damageBudget), graph);
}

function toRoute(itinerary: Itinerary | undefined, { points }: WaypointGraph): WaypointRoute {
  if (!itinerary) return { status: 'unreachable' };
  const { target, entry, links, exit } = itinerary;
  const steps = links.map((link) => stepOf(link, points[link.to], link));
  if (entry) steps.unshift(stepOf(entry.cast(), entry.to));
  steps.push(stepOf(exit.cast(), exit.to));
  const cost = steps.reduce((total, step) => total + step.cost, 0);
  const damage = steps.reduce((total, step) => total + step.damage, 0);
  return { status: 'found', target, steps, cost, damage };
}

function stepOf({ cost, damage, features }: Passage, point: Vec3, link?: Link): WaypointStep {
  return { point, cost, damage, features, link };
}
