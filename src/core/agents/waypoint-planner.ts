import { RUN, type Step } from '../moves/move.ts';
import { ride } from '../moves/ride.ts';
import { DAMAGING, RIDE } from '../search/waypoints/graph.ts';
import type { FoundRoute, WaypointRoute } from '../search/waypoints/query/find-route.ts';
import { clone, type Vec3 } from '../vec3.ts';
import type { Journey, Planner } from './journey.ts';
import type { WaypointNetwork } from './waypoint-network.ts';

/** Each new route starts at the best waypoint in sight, so planning often also rounds the corners. */
const REPLAN_SECONDS = 0.25;
/** How many metres before a waypoint the turn begins: about the room that placement leaves around one. */
const TURN = 0.4;

/** Looks an agent's routes up in a waypoint network. */
export class WaypointPlanner implements Planner {
  private plannedAt = -Infinity;
  private plannedVersion = 0;

  constructor(private readonly network: WaypointNetwork) {}

  update(journey: Journey): void {
    const isDue = journey.seconds - this.plannedAt >= REPLAN_SECONDS;
    if (isDue || journey.isStale || this.plannedVersion !== this.network.version) this.plan(journey);
  }

  reset(): void {
    this.plannedAt = -Infinity;
  }

  private plan(journey: Journey): void {
    const { network } = this;
    const { targets, body, traveller, navigator } = journey;
    this.plannedAt = journey.seconds;
    this.plannedVersion = network.version;
    journey.isStale = false;
    const from = network.placeFor(body.position) ?? clone(body.position);
    const goals = targets.flatMap(({ point }, index) => {
      const place = network.placeFor(point);
      return place ? [{ index, place }] : [];
    });
    const route = this.routeTo(
      from,
      goals.map(({ place }) => place),
      traveller.damageBudget,
    );
    const isFound = route.status === 'found';
    const nearest = isFound ? undefined : network.nearestReachable(from, targets[0].point, traveller);
    const taken = nearest ? this.routeTo(from, [nearest], traveller.damageBudget) : route;
    // In a tight spot, where no beam starts, the route that led there still leads out.
    if (taken.status !== 'found') return;
    const target = isFound ? goals[route.target].index : 0;
    const goal = clone(targets[target].point);
    journey.follow({
      status: route.status,
      steps: this.stepsOf(from, taken),
      target,
      goal,
      version: navigator.version,
    });
  }

  /** A body that is in harm's way already must get out of it, whatever that costs. */
  private routeTo(from: Vec3, places: readonly Vec3[], damageBudget: number): WaypointRoute {
    const { network } = this;
    const route = network.findRoute(from, places, { damageBudget });
    const isTrapped = route.status === 'unreachable' && network.beam.featuresAt(from) & DAMAGING;
    return isTrapped ? network.findRoute(from, places) : route;
  }

  private stepsOf(start: Vec3, { steps }: FoundRoute): Step[] {
    return steps.map(({ point, cost, features }, index) => ({
      move: features & RIDE ? ride.name : RUN,
      from: steps[index - 1]?.point ?? start,
      to: point,
      via: [],
      cost: cost / this.network.profile.runSpeed,
      turn: TURN,
    }));
  }
}
