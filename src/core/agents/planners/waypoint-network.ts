import { proofShapes } from '../../motor/body-shapes.ts';
import type { Profile } from '../../motor/profile.ts';
import { RUN, type Step } from '../../moves/move.ts';
import { DAMAGE_RESERVE } from '../../search/routes/route-damage.ts';
import { Beam } from '../../search/waypoints/beam.ts';
import { createGraph, type Link, type Passage, type WaypointGraph } from '../../search/waypoints/graph.ts';
import { findRoute, type WaypointRoute } from '../../search/waypoints/query/find-route.ts';
import { Legs, type TripCosts } from '../../search/waypoints/query/legs.ts';
import { StandingRoom } from '../../search/waypoints/survey/standing-room.ts';
import type { Survey } from '../../search/waypoints/survey/survey.ts';
import type { RouteTable } from '../../search/waypoints/tables/route-table.ts';
import { clone, distance, type Vec3 } from '../../vec3.ts';
import type { NavService } from '../../worker/nav-service.ts';
import { TableKeeper } from '../../worker/table-keeper.ts';
import type { Probe } from '../../world/probe.ts';
import { ANYONE, type Features, priceOf, type Traveller } from '../navigator/features.ts';
import type { Zone } from '../navigator/zoning.ts';
import { type Crossing, CrossingFinder, passageOver } from './waypoint-crossings.ts';

/** One use of a given link, between two waypoints. */
export interface GivenHop {
  readonly from: number;
  readonly to: number;
  readonly step: Step;
  readonly zone: Zone;
}

export interface NetworkOptions {
  /** The level without its doors and other movers. */
  readonly probe: Probe;
  readonly profile: Profile;
  readonly features: Features;
  /** Fills the tables. */
  readonly service: NavService;
  /** How many metres a route keeps from a forbidden area. */
  readonly margin?: number;
  readonly givenHops?: readonly GivenHop[];
  /** Whether pockets get tables of their own. By default they do if costs can change, or the network is large. */
  readonly subNetworks?: boolean;
}

/** One table is the fastest to read, but beyond this size it takes over 25 MB and seconds to fill. */
const MOST_IN_ONE_TABLE = 2048;
/** How many metres before a waypoint the turn begins: about the room that placement leaves around one. */
const TURN = 0.4;
const SAME_POINT = 0.01;

/** Waypoints, the links between them at the world's prices, and tables of the way from each to each. */
export class WaypointNetwork {
  readonly graph: WaypointGraph;
  readonly beam: Beam;
  private readonly room: StandingRoom;
  private readonly finder: CrossingFinder;
  private readonly keeper: TableKeeper;
  /** Only for the links that have any. */
  private readonly crossings = new Map<Link, { number: number; along: readonly Crossing[] }>();
  private readonly givenLinks: Link[] = [];
  private arePricesStale = false;

  /** It answers at once, by searching until the worker has sent its tables. */
  constructor(
    private readonly survey: Survey,
    private readonly options: NetworkOptions,
  ) {
    const { probe, profile, features, service, margin = 0 } = options;
    this.beam = new Beam(probe, profile);
    this.room = new StandingRoom(probe, this.beam, profile);
    this.finder = new CrossingFinder(features, profile, proofShapes(profile).standing, margin);
    this.graph = createGraph(survey.index.points, this.createLinks());
    const wantsPockets = this.crossings.size > 0 || this.graph.points.length > MOST_IN_ONE_TABLE;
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
  findRoute(from: Vec3, targets: readonly Vec3[], traveller: Traveller = ANYONE): WaypointRoute | undefined {
    const { index, range } = this.survey;
    this.updatePrices();
    const hasBargains = this.options.features.areas.some((area) => priceOf(area, traveller) < priceOf(area, ANYONE));
    const legs = new Legs(this.costsFor(traveller), index, range, from, targets);
    return findRoute(legs, this.graph, hasBargains ? undefined : this.keeper.current, traveller.damageBudget);
  }

  /** The same between any points on the ground, as steps to follow. */
  findSteps(start: Vec3, goals: readonly Vec3[], traveller: Traveller): { goal: number; steps: Step[] } | undefined {
    const { runSpeed } = this.options.profile;
    const from = this.placeFor(start) ?? start;
    const places = goals.map((goal) => this.placeFor(goal) ?? goal);
    const damageBudget = (traveller.damageBudget * (traveller.pace || 1)) / DAMAGE_RESERVE;
    const route = this.findRoute(from, places, { ...traveller, damageBudget });
    if (!route) return undefined;
    const goal = goals[route.target];
    const steps: Step[] = [];
    let at = clone(start);
    const runTo = (to: Vec3, metres: number): void => {
      steps.push({ move: RUN, from: at, to: clone(to), via: [], cost: metres / runSpeed, turn: TURN });
    };
    for (const { point, cost, link } of route.hops) {
      if (link?.step) steps.push(link.step);
      else runTo(point, cost);
      at = clone(point);
    }
    if (distance(at, goal) > SAME_POINT) runTo(goal, 0);
    return { goal: route.target, steps };
  }

  /** Call after a door, an area or a given link has got cheaper or dearer. The work waits until it is needed. */
  noticePrices(): void {
    this.arePricesStale = true;
  }

  /** Has the worker fill again the tables of the pockets whose links have changed their cost. */
  updatePrices(): void {
    if (!this.arePricesStale) return;
    this.arePricesStale = false;
    const costs = new Map<number, number>();
    for (const [link, { number, along }] of this.crossings) {
      const passage = this.passageOver(link.metres, along, ANYONE);
      if (passage.cost !== link.cost) costs.set(number, passage.cost);
      Object.assign(link, passage);
    }
    this.keeper.change(costs);
  }

  dispose(): void {
    this.keeper.dispose();
  }

  private createLinks(): Link[] {
    const { points } = this.survey.index;
    const links: Link[] = [];
    const add = (from: number, to: number, metres: number, along: readonly Crossing[], step?: Step): void => {
      const { cost, damage } = this.passageOver(metres, along, ANYONE);
      const link = { from, to, metres, cost, damage, step };
      if (along.length > 0) this.crossings.set(link, { number: links.length, along });
      if (step) this.givenLinks.push(link);
      links.push(link);
    };
    for (const { a, b, metres } of this.survey.runs) {
      add(a, b, metres, this.finder.along(points[a], points[b]));
      add(b, a, metres, this.finder.along(points[b], points[a]));
    }
    for (const { from, to, step, zone } of this.options.givenHops ?? []) {
      add(from, to, step.cost * this.options.profile.runSpeed, [{ zone, share: 1 }], step);
    }
    return links;
  }

  private costsFor(traveller: Traveller): TripCosts {
    const { points } = this.graph;
    const { areas } = this.options.features;
    const leastRunPrice = areas.reduce((least, area) => least * Math.min(1, priceOf(area, traveller)), 1);
    const givenPrices = this.givenLinks.map(({ from, to, cost }) => cost / (distance(points[from], points[to]) || 1));
    return {
      leastRunPrice,
      leastPrice: Math.min(leastRunPrice, ...givenPrices),
      ofLink: (link): Passage => {
        const along = this.crossings.get(link)?.along;
        return along ? this.passageOver(link.metres, along, traveller) : link;
      },
      ofRun: (from, to): Passage => {
        const metres = this.beam.cast(from, to);
        return this.passageOver(metres, metres < Infinity ? this.finder.along(from, to) : [], traveller);
      },
    };
  }

  private passageOver(metres: number, along: readonly Crossing[], traveller: Traveller): Passage {
    return passageOver(metres, along, traveller, this.options.profile.runSpeed);
  }
}
