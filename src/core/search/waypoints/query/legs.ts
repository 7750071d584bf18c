import { distance, type Vec3 } from '../../../vec3.ts';
import type { Link, Passage } from '../graph.ts';
import type { PointIndex } from '../point-index.ts';

/** What ways cost the one who makes the legs. */
export interface TripCosts {
  /** No metre of running costs less than this, and no metre at all less than `leastPrice`. Both are usually 1. */
  readonly leastRunPrice: number;
  readonly leastPrice: number;
  /** Casts a beam. */
  ofRun(from: Vec3, to: Vec3): Passage;
  ofLink(link: Link): Passage;
}

/** The `waypoint` of a leg that leads straight from the start to a target. */
const DIRECT = -1;

/** A straight way on to the network, off it, or past it. Its beam is cast only if the answer could depend on it. */
export class Leg {
  /** The least that the leg can cost, until the beam is cast. */
  cost: number;
  private passage: Passage | undefined;

  constructor(
    private readonly costs: TripCosts,
    private readonly from: Vec3,
    readonly to: Vec3,
    readonly waypoint: number,
  ) {
    this.cost = distance(from, to) * costs.leastRunPrice;
  }

  get isCast(): boolean {
    return this.passage !== undefined;
  }

  cast(): Passage {
    this.passage ??= this.costs.ofRun(this.from, this.to);
    this.cost = this.passage.cost;
    return this.passage;
  }
}

/** A way from the start to one target. A direct one has only its last leg. */
export interface Itinerary {
  target: number;
  entry?: Leg;
  links: Link[];
  exit: Leg;
}

/** One query's legs, shared by the table and the search so that no beam is cast twice. */
export class Legs {
  readonly direct: Leg[];
  private entryLegs: Leg[] | undefined;
  private readonly exitLegs: Leg[][] = [];

  constructor(
    readonly costs: TripCosts,
    private readonly waypoints: PointIndex,
    private readonly range: number,
    private readonly from: Vec3,
    readonly targets: readonly Vec3[],
  ) {
    this.direct = targets.map((target) => new Leg(costs, from, target, DIRECT));
  }

  get entries(): Leg[] {
    this.entryLegs ??= this.waypoints
      .within(this.from, this.range)
      .map((waypoint) => new Leg(this.costs, this.from, this.waypoints.points[waypoint], waypoint));
    return this.entryLegs;
  }

  exitsTo(target: number): Leg[] {
    const to = this.targets[target];
    this.exitLegs[target] ??= this.waypoints
      .within(to, this.range)
      .map((waypoint) => new Leg(this.costs, this.waypoints.points[waypoint], to, waypoint));
    return this.exitLegs[target];
  }
}
