import { type Bake, type BakeContext, createBakeContext } from '../../bake/bake-context.ts';
import { NONE } from '../../graph/graph-fields.ts';
import type { Islands } from '../../graph/islands.ts';
import { nearestPlace } from '../../graph/nearest-place.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { pointOfCell } from '../../graph/wide-cells.ts';
import type { Profile } from '../../motor/profile.ts';
import { DIG } from '../../moves/dig.ts';
import type { Move, Step } from '../../moves/move.ts';
import type { Random } from '../../random.ts';
import type { Digger } from '../../search/dig/holes.ts';
import { type Location, locate, locateWithoutRays } from '../../search/routes/locate.ts';
import { linkOf } from '../../search/routes/place-space.ts';
import type { Route, RouteOptions, RouteRequest } from '../../search/routes/route.ts';
import { RouteFinder } from '../../search/routes/route-finder.ts';
import { wayOut } from '../../search/routes/way-out.ts';
import { finish } from '../../task.ts';
import { distance, distanceAcross, type Vec3, vec3 } from '../../vec3.ts';
import type { NavService } from '../../worker/nav-service.ts';
import type { Door } from '../../world/door.ts';
import type { Probe } from '../../world/probe.ts';
import type { Platform } from '../movers/platform.ts';
import type { WaypointNetwork } from '../planners/waypoint-network.ts';
import { ANYONE, type Features, priceOf, type Traveller } from './features.ts';
import { OpenGround } from './open-ground.ts';
import { priceOfZone, solidPriceOf, Zoning } from './zoning.ts';

/** What all agent types share. */
export interface Surroundings {
  /** The level as bodies meet it, with its doors and other movers. */
  readonly probe: Probe;
  readonly features: Features;
  readonly moves: readonly Move[];
  readonly service: NavService;
}

/** A step of a route as it stands now. */
export interface PossibleMove {
  readonly move: Move;
  readonly isGiven: boolean;
  /** One that has to open first. */
  readonly shutDoor: Door | undefined;
}

/** A weight on the estimate that makes a search head straight for its goal. */
const GREEDY = 50;

/** The world as one agent type finds it: where it can stand, and what it can reach. */
export class Navigator {
  readonly graph: PlaceGraph;
  readonly profile: Profile;
  readonly probe: Probe;
  readonly features: Features;
  readonly service: NavService;
  readonly zoning: Zoning;
  readonly ground: OpenGround;
  /** Searches in this thread, for answers that cannot wait. */
  readonly finder: RouteFinder;
  /** On the level as bodies meet it. */
  readonly context: BakeContext;
  /** Goes up with every change of the world. A place's number means the same only within one version. */
  version = 0;
  /** Only for a type that plans by waypoints, and not while they are catching up with a change. */
  waypoints: WaypointNetwork | undefined;

  constructor(
    readonly type: string,
    readonly bake: Bake,
    private readonly surroundings: Surroundings,
  ) {
    this.graph = bake.graph;
    this.profile = Object.freeze({ ...bake.settings.profile });
    this.probe = surroundings.probe;
    this.features = surroundings.features;
    this.service = surroundings.service;
    this.context = createBakeContext(this.probe, bake);
    this.zoning = new Zoning(this.graph, this.profile);
    this.ground = new OpenGround(this.graph, this.profile, this.features, this.zoning);
    this.finder = new RouteFinder(this.graph, this.profile.runSpeed);
  }

  /** Whether its routes may lead through blocks. */
  get digs(): boolean {
    return this.profile.digRate > 0 && this.features.blocks.length > 0;
  }

  get islands(): Islands {
    return this.finder.islands;
  }

  /** The standing place for a point: never in a shut door, nor in a forbidden area unless the point itself is. */
  locate(point: Vec3, traveller: Traveller = ANYONE): Location | undefined {
    const { context, features } = this;
    const landing = features.platforms.length > 0 && this.landingFor(point);
    if (landing) return landing;
    const location = this.locateByGraph(point) ?? locate(context, point, this.isPassable);
    if (!location || this.allows(location.place, traveller) || features.forbids(location.point, traveller))
      return location;
    return locate(context, point, (place) => this.allows(place, traveller)) ?? location;
  }

  /** The platform that a point is on, or a little above. */
  platformUnder(point: Vec3): Platform | undefined {
    return this.features.platforms.find((platform) => {
      const onDeck = platform.deckUnder(point);
      return onDeck && !this.probe.ray(point, vec3(onDeck.x, onDeck.y + this.profile.stepHeight, onDeck.z));
    });
  }

  /** For a point off the grid: the nearest ground. Undefined only if there is none within `within` metres. */
  nearestLocation(point: Vec3, within = Infinity): Location | undefined {
    const place = nearestPlace(this.graph, point, this.isPassable, within);
    return place === NONE ? undefined : { place, point: this.graph.pointNear(place, point) };
  }

  closestPoint(point: Vec3, within = Infinity): Vec3 | undefined {
    return this.nearestLocation(point, within)?.point;
  }

  /** Where a body that is put at a point stands: there if it fits, and otherwise on the nearest ground. */
  groundFor(point: Vec3): Vec3 {
    // Until its ground is loaded, the body waits at the very point.
    if (!this.features.isLoaded(point)) return vec3(point.x, point.y, point.z);
    const onDeck = this.platformUnder(point)?.spotAt(this.profile, point);
    if (onDeck) return onDeck;
    const location = this.locate(point);
    const standing = location && this.graph.pointNear(location.place, point);
    // The very point may be too near a wall for the body.
    if (location && standing) return this.context.standing.canRun(standing, location.point) ? location.point : standing;
    const nearest = this.closestPoint(point);
    if (!nearest) throw new Error('There is no ground left for an agent to stand on.');
    return nearest;
  }

  /** The same for a body that something else has moved. If it was left in open air, it falls from there. */
  startFor(point: Vec3): { feet: Vec3; isInAir: boolean } {
    const { probe, shapes, profile, floor } = this.context;
    const isClear = !probe.nearest(shapes.standing, point, 0) && !probe.isInsideSolid(point);
    const isInAir = isClear && !floor.find(point, profile.stepHeight, profile.stepHeight);
    return { feet: isInAir ? point : this.groundFor(point), isInAir };
  }

  /** Answered from what is connected to what. Only a damage budget, or a way that must be dug, needs a search. */
  canReach(from: Vec3, to: Vec3, traveller: Traveller = ANYONE): boolean {
    const [start, goal] = [this.locate(from, traveller), this.locate(to, traveller)];
    if (!start || !goal) return false;
    if (this.waypoints?.findSteps(start.point, [goal.point], traveller)) return true;
    const isConnected = this.connects(start.place, goal.place, traveller);
    if (!isConnected && !this.digs) return false;
    const request = this.requestFor(start.place, [goal.place], traveller);
    if (isConnected && !request.damage) return true;
    const search = (heuristicWeight?: number): Route =>
      finish(this.finder.route({ ...request, heuristicWeight }, this.features.blocks));
    if (!request.damage) {
      // Any way will do. But whether a stair can be dug depends on the way to it, so there the best one has to decide.
      const { status, steps } = search(GREEDY);
      if (status === 'found' && !steps.some((step) => step.move === DIG && step.to.y > step.from.y)) return true;
    }
    return search().status === 'found';
  }

  connects(start: number, goal: number, traveller: Traveller): boolean {
    return this.reachableFrom(start, traveller)[this.islands.of(goal)] === 1;
  }

  /** For each island, 1 if the traveller can get there from the place. */
  reachableFrom(start: number, traveller: Traveller): Uint8Array {
    const prices = this.zoning.pricesFor(traveller);
    const exit = wayOut(this.graph, this.zoning.map, start, prices, prices && this.zoning.solidPrices());
    return this.islands.reachableFrom(exit[exit.length - 1], prices);
  }

  /** Each standing point that can be reached from `from` is as likely; undefined if `from` is off the grid. */
  randomReachablePoint(from: Vec3, random: Random, traveller: Traveller = ANYONE): Vec3 | undefined {
    const start = this.locate(from, traveller);
    if (!start) return undefined;
    const { partsOf, sizes } = this.islands;
    const reachable = this.reachableFrom(start.place, traveller);
    let toSkip = Math.floor(random() * sizes.reduce((sum, size, island) => sum + size * reachable[island], 0));
    for (const { places, size } of partsOf.filter((_, island) => reachable[island]).flat()) {
      if (toSkip < size) return pointOfCell(this.graph, places[toSkip % places.length], toSkip);
      toSkip -= size;
    }
    return undefined;
  }

  /** A request for the worker, at this traveller's prices. */
  requestFor(
    start: number,
    goals: readonly number[],
    traveller: Traveller,
    options?: RouteOptions,
  ): RouteRequest & { type: string } {
    const { zoning, type } = this;
    const { areas } = this.features;
    const { damageBudget: budget, pace } = traveller;
    const prices = zoning.pricesFor(traveller);
    const mayHurt = budget < Infinity && areas.some(({ damagePerSecond }) => damagePerSecond > 0);
    const damage = mayHurt ? { budget, rates: zoning.damageRates(), areas, pace: pace || 1 } : undefined;
    const digger = this.digs ? this.diggerFor(traveller) : undefined;
    const escapePrices = prices && zoning.solidPrices();
    const request = {
      type,
      start,
      goals,
      prices,
      damage,
      digger,
      escapePrices,
      startPoint: undefined,
      goalPoints: undefined,
    };
    return options ? { ...request, ...options, prices } : request;
  }

  /** Whether a run may go straight between two points, though no route said so. */
  canCut(from: Vec3, to: Vec3, traveller: Traveller): boolean {
    if (this.features.mindsRun(from, to, traveller)) return false;
    const isOpen = !this.features.isNearMover(from, distanceAcross(from, to) + this.profile.height);
    return (isOpen && this.ground.isOpenBetween(from, to)) || this.context.standing.canRun(from, to);
  }

  /** Undefined if the world has changed so that the step can no longer be taken. */
  possibleMove(step: Step, traveller: Traveller): PossibleMove | undefined {
    const { zoning, graph } = this;
    const isOpen = (link: number): boolean =>
      priceOfZone(zoning.atLink(link), traveller) * priceOfZone(zoning.atPlace(graph.links.to[link]), traveller) <
      Infinity;
    const link = linkOf(graph, step, isOpen);
    const named = this.moveNamed(step.move);
    // A move that is not baked, such as digging, is worked out by the search.
    if (link === NONE) return named && !named.baked ? { move: named, isGiven: false, shutDoor: undefined } : undefined;
    const zone = zoning.atLink(link);
    const move = zone.link?.move ?? named;
    return move && { move, isGiven: zone.link !== undefined, shutDoor: zone.doors.find(({ isOpen }) => !isOpen) };
  }

  moveNamed(name: string): Move | undefined {
    return this.surroundings.moves.find((move) => move.name === name);
  }

  /** The line that the feet follow over a step. */
  traceOf(step: Step): Vec3[] {
    const move = this.moveNamed(step.move) ?? this.features.links.find(({ move }) => move.name === step.move)?.move;
    return move?.trace?.(this.profile, step) ?? [step.from, ...step.via, step.to];
  }

  private allows(place: number, traveller: Traveller): boolean {
    return priceOfZone(this.zoning.atPlace(place), traveller) < Infinity;
  }

  private locateByGraph(point: Vec3): Location | undefined {
    const { features, profile } = this;
    const location = locateWithoutRays(this.graph, point);
    if (!location || !this.isPassable(location.place)) return undefined;
    const isInDoubt =
      features.isNearMover(point, profile.height) || features.crossesPendingChange(point, point, profile.height);
    return isInDoubt ? undefined : location;
  }

  /** A deck is not in the graph, so a point on one stands for the landing nearest to it. */
  private landingFor(point: Vec3): Location | undefined {
    const landings = this.platformUnder(point)?.landingsFor(this.profile);
    return landings?.toSorted((a, b) => distance(a.point, point) - distance(b.point, point))[0];
  }

  /** The damage that digging in an area would do is not counted, so one with a budget digs elsewhere. */
  private diggerFor(traveller: Traveller): Digger {
    const { areas, doors } = this.features;
    const digging = traveller.damageBudget < Infinity ? { ...traveller, damageBudget: 0 } : traveller;
    return {
      profile: this.profile,
      areas: areas.map((area) => ({ area, price: priceOf(area, digging) })).filter(({ price }) => price > 1),
      shutDoors: doors.filter(({ isOpen }) => !isOpen).map(({ mover }) => mover.bounds),
    };
  }

  private readonly isPassable = (place: number): boolean => solidPriceOf(this.zoning.atPlace(place)) < Infinity;
}
