import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTIONS, STRAIGHT_DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { Step } from '../../moves/move.ts';
import { distanceAcross, length2d, type Vec3, vec3 } from '../../vec3.ts';
import type { LandmarkBounds } from '../landmarks.ts';
import type { SearchSpace, SteppedSearch } from '../stepped-search.ts';
import type { RouteOptions, Threat } from './route.ts';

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
  /** The step for one of its own edges. */
  stepBetween(from: number, to: number): Step;
}

/** Seconds added to each cell at the very centre of a threat. */
const THREAT_COST = 1.5;
/** Seconds added to a move that has just failed. */
const AVOIDED_COST = 10;
/** How many times more a metre of height counts than a metre across, in nearness to a threat. */
const THREAT_FLATNESS = 2;

/** The place graph, as one search with its options sees it. */
export class PlaceSpace implements SearchSpace {
  readonly nodeCount: number;
  private readonly directions: number;
  private readonly threats: Threat[];
  private readonly avoidedLinks: number[];
  private readonly target: Vec3;
  private readonly point = vec3();

  constructor(
    readonly graph: PlaceGraph,
    private readonly runSpeed: number,
    goal: number,
    options: RouteOptions = {},
    private readonly landmarks?: LandmarkBounds,
    readonly extension?: SpaceExtension,
  ) {
    this.nodeCount = graph.placeCount + (extension?.nodeCount ?? 0);
    this.directions = options.diagonals === false ? STRAIGHT_DIRECTIONS : DIRECTIONS;
    this.threats = options.threats ?? [];
    this.avoidedLinks = options.avoid?.map((step) => linkOf(graph, step)) ?? [];
    this.target = graph.pointOf(goal);
  }

  expand(node: number, search: SteppedSearch): void {
    this.extension?.expand(node, search);
    if (node >= this.graph.placeCount) return;
    const { neighbours, runCosts, firstLink } = this.graph.places;
    const { links } = this.graph;
    const danger = this.dangerAt(node);
    const first = node * DIRECTIONS;
    for (let at = first; at < first + this.directions; at++) {
      if (neighbours[at] !== NONE) search.reach(neighbours[at], runCosts[at] + danger, RUN_EDGE);
    }
    for (let link = firstLink[node]; link !== NONE; link = links.next[link]) {
      const isAvoided = this.avoidedLinks.length > 0 && this.avoidedLinks.includes(link);
      search.reach(links.to[link], links.cost[link] + danger + (isAvoided ? AVOIDED_COST : 0), link);
    }
  }

  /** Height is left out, because falling is faster than running. */
  estimate(node: number): number {
    const point = this.pointOf(node, this.point);
    const straight = length2d(point.x - this.target.x, point.z - this.target.z) / this.runSpeed;
    return this.landmarks ? Math.max(straight, this.landmarks.from(node)) : straight;
  }

  pointOf(node: number, out: Vec3 = vec3()): Vec3 {
    return this.extension && node >= this.graph.placeCount
      ? this.extension.pointOf(node, out)
      : this.graph.pointOf(node, out);
  }

  /** The extra seconds that threats put on leaving a place. */
  dangerAt(place: number): number {
    if (this.threats.length === 0) return 0;
    const { x, y, z } = this.graph.places;
    let danger = 0;
    for (const { point, radius } of this.threats) {
      const across = length2d(x[place] - point.x, z[place] - point.z);
      const nearness = 1 - length2d(across, (y[place] - point.y) * THREAT_FLATNESS) / radius;
      if (nearness > 0) danger += THREAT_COST * nearness ** 2;
    }
    return danger;
  }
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

/** The link that a step was made from, or NONE if the graph no longer has it. */
export function linkOf(graph: PlaceGraph, step: Step): number {
  const { links, places, moveNames } = graph;
  const from = graph.placeAt(step.from, SAME_POINT);
  const to = graph.placeAt(step.to, SAME_POINT);
  if (from === NONE || distanceAcross(graph.pointOf(from), step.from) > SAME_POINT) return NONE;
  let link = places.firstLink[from];
  while (link !== NONE && (links.to[link] !== to || moveNames[links.move[link]] !== step.move)) link = links.next[link];
  return link;
}
