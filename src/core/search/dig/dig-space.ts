import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTION_X, DIRECTION_Z, STRAIGHT_DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { DIG, highestStepUp, secondsToEnter } from '../../moves/dig.ts';
import type { Step } from '../../moves/move.ts';
import { copy, distance, type Vec3, vec3 } from '../../vec3.ts';
import { EXTENSION_EDGE, type SpaceExtension, spotCostAt } from '../routes/place-space.ts';
import type { Spot } from '../routes/route.ts';
import type { SteppedSearch } from '../stepped-search.ts';
import type { DigSite } from './dig-site.ts';
import { type Digger, Holes, type Stance } from './holes.ts';

interface Edge {
  readonly from: Stance;
  readonly to: Stance;
}

/** A route that winds back over itself does so within this many steps. */
const STEPS_REMEMBERED = 4;
/** One search expands no more stances than this, since solid ground holds millions. */
const MOST_EXPANDED = 30_000;
const MOST_STANCES = 2 ** 20;
/** A stance's key counts in steps of this share of the smallest block, and wraps after this many on each axis. */
const KEY_STEP = 0.25;
const KEY_RANGE = 2 ** 17;

/**
 * Adds digging to one route search. Its nodes are the stances that are not dug yet, numbered as they are met. An edge
 * opens the next column, level or a step up or down, or opens the floor; then the body drops to whatever is below.
 */
export class DigSpace implements SpaceExtension {
  readonly nodeCount: number;
  /** It has left out some stances, so a goal that was not found may be in reach all the same. */
  isCutShort = false;
  private readonly holes: Holes;
  private readonly stances: Stance[] = [];
  private readonly nodeByKey = new Map<number, number>();
  /** By node, the best dig into it so far. */
  private readonly edges = new Map<number, Edge>();
  private readonly smallestBlock: number;
  private readonly point = vec3();
  private expanded = 0;

  /** With `hurryTo`, the search tries the stances nearest that goal first, and its route may not be the best. */
  constructor(
    private readonly graph: PlaceGraph,
    sites: readonly DigSite[],
    private readonly digger: Digger,
    private readonly spots: readonly Spot[] = [],
    private readonly hurryTo?: Vec3,
  ) {
    this.holes = new Holes(sites, digger);
    this.smallestBlock = Math.min(...sites.map(({ blockSize }) => blockSize));
    // A cell may have two floors: a block's, and another solid's.
    this.nodeCount = Math.min(MOST_STANCES, 2 * sites.reduce((sum, { cellCount }) => sum + cellCount, 0));
  }

  expand(node: number, search: SteppedSearch): void {
    const { graph } = this;
    if (node < graph.placeCount) {
      for (const stance of this.holes.stancesAt(graph.pointOf(node, this.point))) {
        // Several places share a stance. One digs for them all.
        if (this.placeAt(stance) === node) this.digFrom(stance, node, search);
      }
    } else if (this.expanded++ < MOST_EXPANDED) this.digFrom(this.stances[node - graph.placeCount], node, search);
    else this.isCutShort = true;
  }

  pointOf(node: number, out: Vec3): Vec3 {
    const { graph } = this;
    return node < graph.placeCount ? graph.pointOf(node, out) : copy(out, this.stances[node - graph.placeCount]);
  }

  extraEstimate(node: number): number {
    const { hurryTo, holes } = this;
    const stance = this.stances[node - this.graph.placeCount];
    return hurryTo ? distance(stance, hurryTo) * holes.mostSecondsPerMetre(stance) : 0;
  }

  stepBetween(fromNode: number, toNode: number): Step {
    const edge = this.edges.get(toNode);
    if (!edge) throw new Error('The search has dug no way to this node.');
    const via: Vec3[] = [];
    const durability = this.holes.durabilityBetween(edge.from, edge.to, fromNode >= this.graph.placeCount, via);
    const [from, to] = [this.pointOf(fromNode, vec3()), this.pointOf(toNode, vec3())];
    return { move: DIG, from, to, via, cost: this.secondsFor(edge, durability), turn: 0 };
  }

  private digFrom(from: Stance, node: number, search: SteppedSearch): void {
    const { holes, smallestBlock } = this;
    const { profile } = this.digger;
    const { side } = from;
    const lowest = from.y - profile.maxDrop;
    const below = holes.landingUnder(from.x, from.y - smallestBlock / 2, from.z, side, lowest);
    if (below) this.offer({ from, to: below }, node, search);
    const highest = from.y + Math.min(side, highestStepUp(profile));
    for (let direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) {
      const [x, z] = [from.x + side * DIRECTION_X[direction], from.z + side * DIRECTION_Z[direction]];
      for (let y = highest; y > from.y - side - smallestBlock; ) {
        const to = holes.landingUnder(x, y, z, side, lowest);
        if (!to) break;
        this.offer({ from, to }, node, search);
        y = to.y - smallestBlock / 2;
      }
    }
  }

  private offer(edge: Edge, node: number, search: SteppedSearch): void {
    const { holes, graph } = this;
    const { from, to } = edge;
    const place = this.placeAt(to);
    const known = place === NONE ? this.nodeByKey.get(this.keyOf(to)) : place;
    if (known !== undefined && search.isClosed(known)) return;
    const isInHole = node >= graph.placeCount;
    const durability = holes.durabilityBetween(from, to, isInHole);
    // With nothing to break, the only use of an edge is to step out of a hole that is not dug yet.
    if (durability === Infinity || (durability === 0 && (!isInHole || place === NONE))) return;
    // Spots count as they do on the ground above, or a runner would tunnel to get away from them.
    const spotCost = (spotCostAt(this.spots, to.x, undefined, to.z) * to.side) / graph.layout.cellSize;
    const cost = this.secondsFor(edge, durability) * holes.priceBetween(from, to) + spotCost;
    if (search.costOf(node) + cost >= (known === undefined ? Infinity : search.costOf(known))) return;
    if (holes.isObstructedBetween(from, to) || this.losesFloor(to, node, search)) return;
    const next = known ?? this.addNode(to);
    if (next === NONE) return;
    this.edges.set(next, edge);
    search.reach(next, cost, EXTENSION_EDGE);
  }

  private secondsFor({ from, to }: Edge, durability: number): number {
    const { profile } = this.digger;
    return durability / profile.digRate + secondsToEnter(profile, to.side, to.y - from.y);
  }

  /** Whether the route's last few steps will have dug away the floor of this stance, as a zigzag upwards would. */
  private losesFloor(stance: Stance, node: number, search: SteppedSearch): boolean {
    const { side } = stance;
    const dugHeight = this.digger.profile.height + side + this.smallestBlock;
    let earlier = node;
    for (let step = 0; step < STEPS_REMEMBERED && search.edgeInto(earlier) === EXTENSION_EDGE; step++) {
      const left = this.edges.get(earlier)?.from;
      if (!left) return false;
      const isSameColumn = Math.abs(left.x - stance.x) + Math.abs(left.z - stance.z) < side / 2;
      if (isSameColumn && stance.y > left.y && stance.y - left.y < dugHeight) return true;
      earlier = search.parentOf(earlier);
    }
    return false;
  }

  private addNode(stance: Stance): number {
    if (this.stances.length === this.nodeCount) {
      this.isCutShort = true;
      return NONE;
    }
    const node = this.graph.placeCount + this.stances.push(stance) - 1;
    this.nodeByKey.set(this.keyOf(stance), node);
    return node;
  }

  private keyOf({ x, y, z }: Vec3): number {
    const perMetre = 1 / (KEY_STEP * this.smallestBlock);
    return (wrapped(x * perMetre) * KEY_RANGE + wrapped(y * perMetre)) * KEY_RANGE + wrapped(z * perMetre);
  }

  private placeAt(stance: Stance): number {
    return this.graph.placeAt(stance, Math.min(this.smallestBlock / 2, this.digger.profile.stepHeight));
  }
}

function wrapped(steps: number): number {
  return Math.round(steps) & (KEY_RANGE - 1);
}
