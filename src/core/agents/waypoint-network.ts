import { type Profile, SAND_CREATURE } from '../motor/profile.ts';
import { Beam } from '../search/waypoints/beam.ts';
import { type Passage, RIDE, type WaypointGraph } from '../search/waypoints/graph.ts';
import { findRoute, type WaypointRoute } from '../search/waypoints/query/find-route.ts';
import { nearestReachable } from '../search/waypoints/query/nearest-reachable.ts';
import { Trip } from '../search/waypoints/query/trip.ts';
import { StandingRoom } from '../search/waypoints/survey/standing-room.ts';
import { reachOf, type Survey, type SurveyOptions, survey } from '../search/waypoints/survey/survey.ts';
import type { RouteTable } from '../search/waypoints/tables/route-table.ts';
import { shareInside } from '../search/waypoints/zones.ts';
import type { Task } from '../task.ts';
import type { Bounds, Vec3 } from '../vec3.ts';
import type { NavService } from '../worker/nav-service.ts';
import { TableKeeper } from '../worker/table-keeper.ts';

export interface NetworkOptions extends SurveyOptions {
  /** Fills the tables. */
  readonly service: NavService;
  /** Whether pockets get tables of their own. By default they do if the network has movers, or is large. */
  readonly subNetworks?: boolean;
}

export interface RouteOptions {
  /** The most damage that the route may do. There is no limit by default. */
  readonly damageBudget?: number;
}

/** One table is the fastest to read, but beyond this size it takes over 25 MB and seconds to fill. */
const MOST_IN_ONE_TABLE = 2048;

/** The network answers at once, by searching until the worker has sent its tables. */
export function* buildWaypointNetwork(options: NetworkOptions): Task<WaypointNetwork> {
  return new WaypointNetwork(yield* survey(options), options);
}

/** Waypoints, the links between them, and tables of the way from each to each. */
export class WaypointNetwork {
  readonly graph: WaypointGraph;
  readonly profile: Profile;
  readonly beam: Beam;
  /** Goes up whenever a link opens, closes or changes its cost. */
  version = 0;
  private readonly room: StandingRoom;
  private readonly keeper: TableKeeper;
  /** For each mover, the numbers of the links that it can touch. */
  private readonly dynamicLinks: number[][];

  constructor(
    private readonly surveyed: Survey,
    options: NetworkOptions,
  ) {
    const { probe, service, movers, profile = SAND_CREATURE } = options;
    this.graph = surveyed.graph;
    this.profile = profile;
    this.beam = new Beam(probe, profile, options);
    this.room = new StandingRoom(probe, this.beam, profile);
    this.dynamicLinks = movers?.zones.map((zone) => this.linksTouching(zone)) ?? [];
    const wantsPockets = this.dynamicLinks.length > 0 || this.graph.points.length > MOST_IN_ONE_TABLE;
    this.keeper = new TableKeeper(service, this.graph, options.subNetworks ?? wantsPockets);
  }

  /** The latest tables, once the worker has sent any. */
  get table(): RouteTable | undefined {
    return this.keeper.table;
  }

  /** Where the body can stand for a point on the floor or up to 2 m above it. It may be a little to one side. */
  placeFor(point: Vec3): Vec3 | undefined {
    return this.room.below(point);
  }

  /** The cheapest route to whichever target is cheapest to reach. All are places to stand, as from `placeFor`. */
  findRoute(from: Vec3, targets: readonly Vec3[], options: RouteOptions = {}): WaypointRoute {
    const { index, range } = this.surveyed;
    const trip = new Trip((a, b) => this.beam.cast(a, b), index, range, from, targets);
    return findRoute(trip, this.graph, this.keeper.current, budgetOf(options));
  }

  /** For a point that cannot be reached: about the nearest place to it that can. None if `from` sees no waypoint. */
  nearestReachable(from: Vec3, point: Vec3, options: RouteOptions = {}): Vec3 | undefined {
    return nearestReachable(this.surveyed, this.beam, from, point, budgetOf(options));
  }

  /**
   * Call after a mover has moved, with its position in `movers.zones`. Only the links that it can touch are checked.
   */
  recheck(mover: number): void {
    const { points, links } = this.graph;
    const numbers = this.dynamicLinks[mover];
    if (!numbers) throw new RangeError(`There is no mover ${mover}: the network has ${this.dynamicLinks.length}.`);
    const costs = new Map<number, number>();
    let passages: Passage[] = [];
    for (const number of numbers) {
      const link = links[number];
      // Twins follow each other, the one from the lower waypoint first, and share a beam as they did in the survey.
      if (link.from < link.to) passages = this.beam.castBothWays(points[link.from], points[link.to]);
      const { cost, damage, features } = passages[link.from < link.to ? 0 : 1];
      if (cost !== link.cost) costs.set(number, cost);
      Object.assign(link, { cost, damage, features });
    }
    if (costs.size === 0) return;
    this.version++;
    this.keeper.change(costs);
  }

  dispose(): void {
    this.keeper.dispose();
  }

  private linksTouching(zone: Bounds): number[] {
    const { points, links } = this.graph;
    const reach = reachOf(zone, this.profile);
    return [...links.keys()].filter((number) => {
      const { from, to, features } = links[number];
      return !(features & RIDE) && shareInside(reach, points[Math.min(from, to)], points[Math.max(from, to)]) > 0;
    });
  }
}

function budgetOf({ damageBudget = Number.POSITIVE_INFINITY }: RouteOptions): number {
  if (damageBudget >= 0) return damageBudget;
  throw new RangeError(`A damage budget must be a number from 0, not ${damageBudget}.`);
}
