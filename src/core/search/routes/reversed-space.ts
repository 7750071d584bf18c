import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { Prices, ZoneMap } from '../../graph/zones.ts';
import { withRoomFor } from '../../typed-arrays.ts';
import type { SearchSpace, SteppedSearch } from '../stepped-search.ts';
import { RUN_EDGE, ZonePrices } from './place-space.ts';

/** The place graph with every link turned round, for floods from a goal. */
export class ReversedSpace implements SearchSpace {
  private firstLinkInto = new Int32Array(0);
  private nextLinkInto = new Int32Array(0);
  /** The place in whose chain each link is, which the graph forgets when it reuses the link's row. */
  private chainOf = new Int32Array(0);

  constructor(private readonly graph: PlaceGraph) {
    this.noticeLinks(graph.links.from.subarray(0, graph.linkCount).keys());
  }

  get nodeCount(): number {
    return this.graph.placeCount;
  }

  /** Call with the rows of the links that have changed, whenever the graph has. */
  noticeLinks(links: Iterable<number>): void {
    const { from, to } = this.graph.links;
    this.reserve();
    for (const link of links) {
      if (this.chainOf[link] !== NONE) this.unchain(link);
      if (from[link] === NONE) continue;
      this.chainOf[link] = to[link];
      this.nextLinkInto[link] = this.firstLinkInto[to[link]];
      this.firstLinkInto[to[link]] = link;
    }
  }

  /** The same space at these prices. */
  at(zones: ZoneMap, prices: Prices | undefined): SearchSpace {
    if (!prices) return this;
    const priced = new ZonePrices(this.graph, zones, prices);
    const expand = (place: number, search: SteppedSearch): void => this.expand(place, search, priced);
    return { nodeCount: this.nodeCount, expand, estimate: this.estimate };
  }

  expand(place: number, search: SteppedSearch, priced?: ZonePrices): void {
    const { neighbours, runCosts } = this.graph.places;
    const { from, cost } = this.graph.links;
    if (priced) priced.offerRuns(place, DIRECTIONS, 0, search);
    else search.reachAll(neighbours, runCosts, place * DIRECTIONS, (place + 1) * DIRECTIONS, 0, RUN_EDGE);
    for (let link = this.firstLinkInto[place]; link !== NONE; link = this.nextLinkInto[link]) {
      const seconds = priced ? priced.ofLink(link) : cost[link];
      if (seconds < Infinity) search.reach(from[link], seconds, link);
    }
  }

  estimate(): number {
    return 0;
  }

  private reserve(): void {
    const { placeCount, linkCount } = this.graph;
    this.firstLinkInto = withRoomFor(placeCount, this.firstLinkInto);
    this.nextLinkInto = withRoomFor(linkCount, this.nextLinkInto);
    this.chainOf = withRoomFor(linkCount, this.chainOf);
  }

  private unchain(link: number): void {
    const { firstLinkInto, nextLinkInto, chainOf } = this;
    let before = firstLinkInto[chainOf[link]];
    if (before === link) {
      firstLinkInto[chainOf[link]] = nextLinkInto[link];
    } else {
      while (nextLinkInto[before] !== link) before = nextLinkInto[before];
      nextLinkInto[before] = nextLinkInto[link];
    }
    chainOf[link] = NONE;
  }
}
