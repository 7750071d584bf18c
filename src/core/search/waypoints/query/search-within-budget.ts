import { distance } from '../../../vec3.ts';
import { MinHeap } from '../../heap.ts';
import type { Link, Passage, WaypointGraph } from '../graph.ts';
import type { Itinerary, Leg, Legs } from './legs.ts';

/** The cost and damage of the way so far. A waypoint can have several worth keeping: a fast one and a safe one. */
interface Label {
  cost: number;
  damage: number;
  entry?: Leg;
  /** The last link taken, and the label before it. */
  trail?: { link: Link; before: Label };
}

/** What to do when the heap reaches it. Returns the itinerary if that ends the search. */
type Step = () => Itinerary | undefined;

const START: Label = { cost: 0, damage: 0 };
const heap = new MinHeap();

/**
 * The cheapest way to any of the trip's targets that does at most `budget` damage, by A* over the links as they are.
 */
export function searchWithinBudget(legs: Legs, graph: WaypointGraph, budget: number): Itinerary | undefined {
  return new BudgetSearch(legs, graph, budget).run();
}

class BudgetSearch {
  private readonly steps: Step[] = [];
  /** Labels reach a waypoint in order of cost, so a later one matters only if it has less damage. */
  private readonly leastDamage: Float64Array;
  /** The cheapest label in the heap for each waypoint, which keeps out those that are no better in either way. */
  private readonly cheapestQueued: Array<Label | undefined>;
  private readonly exitsByTarget: Array<Map<number, Leg>>;

  constructor(
    private readonly legs: Legs,
    private readonly graph: WaypointGraph,
    private readonly budget: number,
  ) {
    this.leastDamage = new Float64Array(graph.points.length).fill(Number.POSITIVE_INFINITY);
    this.cheapestQueued = new Array(graph.points.length);
    this.exitsByTarget = legs.targets.map(
      (_, target) => new Map(legs.exitsTo(target).map((leg) => [leg.waypoint, leg])),
    );
  }

  run(): Itinerary | undefined {
    heap.clear();
    for (const [target, leg] of this.legs.direct.entries()) this.offerExit(START, target, leg);
    for (const entry of this.legs.entries) {
      this.later(entry.cost + this.leastLeft(entry.waypoint), () => {
        this.offerWaypoint(entry.waypoint, this.extended({ ...START, entry }, entry.cast()));
      });
    }
    while (heap.size > 0) {
      const itinerary = this.steps[heap.pop()]();
      if (itinerary) return itinerary;
    }
    return undefined;
  }

  private offerWaypoint(waypoint: number, label: Label | undefined): void {
    if (!label || label.damage >= this.leastDamage[waypoint]) return;
    const rival = this.cheapestQueued[waypoint];
    if (rival && rival.cost <= label.cost && rival.damage <= label.damage) return;
    if (!rival || label.cost < rival.cost) this.cheapestQueued[waypoint] = label;
    this.later(label.cost + this.leastLeft(waypoint), () => void this.expand(waypoint, label));
  }

  private expand(waypoint: number, label: Label): void {
    if (label.damage >= this.leastDamage[waypoint]) return;
    this.leastDamage[waypoint] = label.damage;
    for (const link of this.graph.linksFrom[waypoint]) {
      const further = this.extended(label, this.legs.costs.ofLink(link));
      if (further) further.trail = { link, before: label };
      this.offerWaypoint(link.to, further);
    }
    for (const [target, exits] of this.exitsByTarget.entries()) {
      const exit = exits.get(waypoint);
      if (exit) this.offerExit(label, target, exit);
    }
  }

  private offerExit(label: Label, target: number, exit: Leg): void {
    this.later(label.cost + exit.cost, () => {
      const arrival = this.extended(label, exit.cast());
      if (arrival) this.later(arrival.cost, () => ({ target, entry: label.entry, links: linksOf(label), exit }));
    });
  }

  private extended(label: Label, passage: Passage): Label | undefined {
    // Without a budget damage tells no two labels apart, and the search is a plain A*.
    const damage = this.budget === Number.POSITIVE_INFINITY ? 0 : label.damage + passage.damage;
    if (passage.cost === Number.POSITIVE_INFINITY || damage > this.budget) return undefined;
    return { cost: label.cost + passage.cost, damage, entry: label.entry, trail: undefined };
  }

  private leastLeft(waypoint: number): number {
    let least = Number.POSITIVE_INFINITY;
    for (const target of this.legs.targets) least = Math.min(least, distance(this.graph.points[waypoint], target));
    return least * this.legs.costs.leastPrice;
  }

  private later(cost: number, step: Step): void {
    heap.push(this.steps.push(step) - 1, cost);
  }
}

function linksOf(label: Label): Link[] {
  const links: Link[] = [];
  for (let { trail } = label; trail; trail = trail.before.trail) links.push(trail.link);
  return links.reverse();
}
