import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { Prices, ZoneMap } from '../../graph/zones.ts';
import type { Step } from '../../moves/move.ts';
import { length2d } from '../../vec3.ts';
import { stepOf, ZonePrices } from './place-space.ts';
import { runsThrough } from './smooth.ts';

/** A move from where it stands is taken if it costs this little more than the best. That spreads a crowd on a ledge. */
const SECONDS_WORTH_NOT_QUEUEING = 0.25;
/** Nothing within this many metres of the goal needs a field to brake by. */
const LEAST_BRAKING_METRES = 2;

/** Reads the best way on from a chase field. The field may be older than the graph and the prices. */
export class Downhill {
  private readonly priced: ZonePrices | undefined;

  constructor(
    private readonly graph: PlaceGraph,
    zones: ZoneMap,
    private readonly costs: Float32Array,
    prices: Prices | undefined,
  ) {
    this.priced = prices && new ZonePrices(graph, zones, prices);
  }

  isBarred(place: number): boolean {
    return this.priced?.ofPlace(place) === Infinity;
  }

  /** Whether a run may cut corners here without touching anything dearer. */
  isPlainAround(place: number): boolean {
    const { priced, graph } = this;
    for (let direction = 0; priced && direction < DIRECTIONS; direction++) {
      if (priced.ofPlace(graph.neighbour(place, direction)) > priced.ofPlace(place)) return false;
    }
    return true;
  }

  /** The neighbour on the best way on, or NONE if none is lower. */
  runFrom(place: number): number {
    const { costs, priced } = this;
    const { neighbours, runCosts } = this.graph.places;
    let best = NONE;
    let least = Infinity;
    for (let at = place * DIRECTIONS; at < (place + 1) * DIRECTIONS; at++) {
      const neighbour = neighbours[at];
      if (neighbour === NONE || !(costs[neighbour] < costs[place])) continue;
      const cost = (priced ? priced.ofRun(place, at) : runCosts[at]) + costs[neighbour];
      if (cost >= least) continue;
      best = neighbour;
      least = cost;
    }
    return best;
  }

  /** The link to take, or NONE. One that is `avoided` is taken only if no run leads on. */
  linkFrom(place: number, canRunOn: boolean, avoided: readonly number[] = []): number {
    const { costs, priced } = this;
    const { places, links } = this.graph;
    let best = NONE;
    let least = canRunOn ? costs[place] + SECONDS_WORTH_NOT_QUEUEING : Infinity;
    for (let link = places.firstLink[place]; link !== NONE; link = links.next[link]) {
      const beyond = costs[links.to[link]];
      const cost = (priced ? priced.ofLink(link) : links.cost[link]) + beyond;
      if (!(cost < least && beyond < costs[place]) || (canRunOn && avoided.includes(link))) continue;
      best = link;
      least = cost;
    }
    return best;
  }

  /** The metres of running from a place to the bottom, or Infinity if that is more than about `most`. */
  metresFrom(start: number, most: number): number {
    const { x, z } = this.graph.places;
    let metres = 0;
    for (let place = start; most > LEAST_BRAKING_METRES && metres < most; ) {
      const next = this.runFrom(place);
      if (next === NONE) return metres;
      metres += length2d(x[next] - x[place], z[next] - z[place]);
      place = next;
    }
    return Infinity;
  }

  /** The whole way to the bottom, cell by cell. The first step has no length. */
  stepsFrom(start: number): Step[] {
    const { graph } = this;
    const steps = runsThrough(graph, [start]);
    for (let place = start; ; ) {
      const next = this.runFrom(place);
      const link = this.linkFrom(place, next !== NONE);
      if (next === NONE && link === NONE) return steps;
      steps.push(link === NONE ? runsThrough(graph, [place, next])[1] : stepOf(graph, link));
      place = link === NONE ? next : graph.links.to[link];
    }
  }
}
