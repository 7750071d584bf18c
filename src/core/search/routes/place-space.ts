import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTIONS, STRAIGHT_DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { TILE_SIDE } from '../../graph/tile-map.ts';
import type { Prices, ZoneMap } from '../../graph/zones.ts';
import type { Step } from '../../moves/move.ts';
import { distanceAcross, length2d, type Vec3, vec3 } from '../../vec3.ts';
import type { SearchSpace, SteppedSearch } from '../stepped-search.ts';
import type { Shortcut } from './fast-links.ts';
import type { RouteOptions, Spot } from './route.ts';

/** An edge is a link's number, or one of these. */
export const RUN_EDGE = -2;
export const EXTENSION_EDGE = -3;

/** Nodes and edges that are worked out during a search, not baked. Its nodes are numbered after the places. */
export interface SpaceExtension {
  readonly nodeCount: number;
  /** Called for places and for its own nodes. Its edges are `EXTENSION_EDGE`, and never faster across than a run. */
  expand(node: number, search: SteppedSearch): void;
  /** Where one of its own nodes is. */
  pointOf(node: number, out: Vec3): Vec3;
  /** Seconds to add to the estimate for one of its own nodes. */
  extraEstimate(node: number): number;
  /** The step for one of its own edges. */
  stepBetween(from: number, to: number): Step;
}

/** What a search is told besides the graph. */
export interface SearchAids {
  /** Without them, prices do not count. */
  zones?: ZoneMap;
  shortcuts?: readonly Shortcut[];
  extension?: SpaceExtension;
}

/** Seconds added to each cell at the very centre of a spot. */
const SPOT_COST = 1.5;
/** Seconds added to a move that has just failed. */
const AVOIDED_COST = 10;
/** How many times more a metre of height counts than a metre across, in nearness to a spot. */
const SPOT_FLATNESS = 2;

/** The graph's costs at one traveller's prices. What is barred costs Infinity. */
export class ZonePrices {
  constructor(
    private readonly graph: PlaceGraph,
    private readonly zones: ZoneMap,
    private readonly prices: Prices,
  ) {}

  ofPlace(place: number): number {
    return this.prices[this.zones.ofPlace[place] ?? 0];
  }

  /** `at` is where the run lies among the neighbours of all places. */
  ofRun(place: number, at: number): number {
    const { neighbours, runCosts } = this.graph.places;
    return (runCosts[at] * (this.ofPlace(place) + this.ofPlace(neighbours[at]))) / 2;
  }

  /** Offers a search the runs from a place, in its first `directions`. */
  offerRuns(place: number, directions: number, extra: number, search: SteppedSearch): void {
    const { neighbours, runCosts } = this.graph.places;
    const { ofPlace } = this.zones;
    const first = place * DIRECTIONS;
    const end = first + directions;
    let zones = ofPlace[place];
    for (let at = first; at < end; at++) if (neighbours[at] !== NONE) zones |= ofPlace[neighbours[at]];
    if (zones === 0) {
      search.reachAll(neighbours, runCosts, first, end, extra, RUN_EDGE);
      return;
    }
    for (let at = first; at < end; at++) {
      const seconds = neighbours[at] === NONE ? Infinity : this.ofRun(place, at);
      if (seconds < Infinity) search.reach(neighbours[at], seconds + extra, RUN_EDGE);
    }
  }

  ofLink(link: number): number {
    const { from, to, cost } = this.graph.links;
    const areEndsBarred = this.ofPlace(from[link]) + this.ofPlace(to[link]) === Infinity;
    return areEndsBarred ? Infinity : cost[link] * this.prices[this.zones.ofLink[link] ?? 0];
  }
}

/** The place graph, as one search with its options sees it. */
export class PlaceSpace implements SearchSpace {
  readonly nodeCount: number;
  readonly extension: SpaceExtension | undefined;
  readonly priced: ZonePrices | undefined;
  private readonly directions: number;
  readonly spots: readonly Spot[];
  private readonly avoidedLinks: number[];
  private readonly shortcuts: readonly Shortcut[];
  /** Estimates are of plain ground, so they shrink by this where some is cheaper. */
  readonly lowestPrice: number;
  private readonly target: Vec3;
  private readonly point = vec3();

  constructor(
    readonly graph: PlaceGraph,
    readonly runSpeed: number,
    goal: number,
    { diagonals, spots = [], avoid = [], prices }: RouteOptions = {},
    { zones, shortcuts = [], extension }: SearchAids = {},
  ) {
    this.nodeCount = graph.placeCount + (extension?.nodeCount ?? 0);
    this.extension = extension;
    this.priced = zones && prices && new ZonePrices(graph, zones, prices);
    this.directions = diagonals === false ? STRAIGHT_DIRECTIONS : DIRECTIONS;
    this.spots = spots;
    this.avoidedLinks = avoid.map((step) => linkOf(graph, step));
    this.shortcuts = shortcuts;
    this.lowestPrice = prices?.reduce((lowest, price) => Math.min(lowest, price)) ?? 1;
    this.target = graph.pointOf(goal);
  }

  /** Whether every run and link costs just what its zone's price makes it. */
  get isPlain(): boolean {
    return this.spots.length === 0 && this.avoidedLinks.length === 0;
  }

  expand(node: number, search: SteppedSearch): void {
    this.extension?.expand(node, search);
    if (node >= this.graph.placeCount) return;
    const { priced } = this;
    const { neighbours, runCosts, firstLink } = this.graph.places;
    const { links } = this.graph;
    const extra = this.spotCostAt(node);
    const first = node * DIRECTIONS;
    if (priced) priced.offerRuns(node, this.directions, extra, search);
    else search.reachAll(neighbours, runCosts, first, first + this.directions, extra, RUN_EDGE);
    for (let link = firstLink[node]; link !== NONE; link = links.next[link]) {
      const seconds = this.secondsOfLink(link);
      if (seconds < Infinity) search.reach(links.to[link], seconds + extra, link);
    }
  }

  secondsOfLink(link: number): number {
    const seconds = this.priced ? this.priced.ofLink(link) : this.graph.links.cost[link];
    return this.avoidedLinks.length > 0 && this.avoidedLinks.includes(link) ? seconds + AVOIDED_COST : seconds;
  }

  estimate(node: number): number {
    const { extension } = this;
    const { places, placeCount } = this.graph;
    if (!extension || node < placeCount) return this.lowestPrice * this.secondsFrom(places.x[node], places.z[node]);
    const { x, z } = extension.pointOf(node, this.point);
    return this.lowestPrice * (this.secondsFrom(x, z) + extension.extraEstimate(node));
  }

  /** A lower bound at plain prices. Height is left out, because falling is faster than running. */
  secondsFrom(x: number, z: number): number {
    const { shortcuts, runSpeed } = this;
    let seconds = length2d(x - this.target.x, z - this.target.z) / runSpeed;
    for (let index = 0; index < shortcuts.length; index++) {
      const shortcut = shortcuts[index];
      seconds = Math.min(seconds, length2d(x - shortcut.x, z - shortcut.z) / runSpeed + shortcut.seconds);
    }
    return seconds;
  }

  pointOf(node: number, out: Vec3 = vec3()): Vec3 {
    return this.extension && node >= this.graph.placeCount
      ? this.extension.pointOf(node, out)
      : this.graph.pointOf(node, out);
  }

  /** The extra seconds that the spots put on leaving a place. */
  spotCostAt(place: number): number {
    if (this.spots.length === 0) return 0;
    if (this.graph.isWide(place)) return this.spotCostAcross(place);
    const { x, y, z } = this.graph.places;
    return spotCostAt(this.spots, x[place], y[place], z[place]);
  }

  /** For a wide place: about what a run through the cell nearest to each spot would pay. */
  private spotCostAcross(place: number): number {
    let cost = 0;
    for (const spot of this.spots) {
      const { x, y, z } = this.graph.pointNear(place, spot.point, this.point);
      cost += spotCostAt([spot], x, y, z) * Math.min(TILE_SIDE, spot.radius / this.graph.layout.cellSize);
    }
    return cost;
  }
}

/** The extra seconds for a cell. Without `y`, height does not count. */
export function spotCostAt(spots: readonly Spot[], x: number, y: number | undefined, z: number): number {
  let cost = 0;
  for (const { point, radius } of spots) {
    const across = length2d(x - point.x, z - point.z);
    const nearness = 1 - length2d(across, ((y ?? point.y) - point.y) * SPOT_FLATNESS) / radius;
    if (nearness > 0) cost += SPOT_COST * nearness ** 2;
  }
  return cost;
}

const SAME_POINT = 0.01;

export function stepOf(graph: PlaceGraph, link: number): Step {
  const { move, from, to, cost } = graph.links;
  return {
    move: graph.moveNames[move[link]],
    from: graph.pointOf(from[link]),
    to: graph.pointOf(to[link]),
    via: graph.viaOf(link),
    cost: cost[link],
    turn: 0,
  };
}

/**
 * The link that a step was made from, or NONE if the graph no longer has it. Of several between the same places, it is
 * the one that `accepts` lets through whose cost is the closest.
 */
export function linkOf(graph: PlaceGraph, step: Step, accepts?: (link: number) => boolean): number {
  const { links, places, moveNames } = graph;
  const from = graph.placeAt(step.from, SAME_POINT);
  const to = graph.placeAt(step.to, SAME_POINT);
  if (from === NONE || distanceAcross(graph.pointOf(from), step.from) > SAME_POINT) return NONE;
  const offBy = (link: number): number => Math.abs(links.cost[link] - step.cost);
  let best = NONE;
  for (let link = places.firstLink[from]; link !== NONE; link = links.next[link]) {
    if (links.to[link] !== to || moveNames[links.move[link]] !== step.move || accepts?.(link) === false) continue;
    if (best === NONE || offBy(link) < offBy(best)) best = link;
  }
  return best;
}
