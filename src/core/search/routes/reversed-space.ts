import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { Prices, ZoneMap } from '../../graph/zones.ts';
import type { BestFirstSearch, SearchSpace } from '../best-first.ts';
import { RUN_EDGE, ZonePrices } from './place-space.ts';

/** The place graph with every link turned round, for floods from a goal. It holds until the graph changes. */
export class ReversedSpace implements SearchSpace {
  readonly nodeCount: number;
  private readonly firstLinkInto: Int32Array;
  private readonly nextLinkInto: Int32Array;

  constructor(private readonly graph: PlaceGraph) {
    this.nodeCount = graph.placeCount;
    this.firstLinkInto = new Int32Array(graph.placeCount).fill(NONE);
    this.nextLinkInto = new Int32Array(graph.linkCount);
    const { from, to } = graph.links;
    for (let link = 0; link < graph.linkCount; link++) {
      if (from[link] === NONE) continue;
      this.nextLinkInto[link] = this.firstLinkInto[to[link]];
      this.firstLinkInto[to[link]] = link;
    }
  }

  /** The same space at these prices. */
  at(zones: ZoneMap, prices: Prices | undefined): SearchSpace {
    if (!prices) return this;
    const priced = new ZonePrices(this.graph, zones, prices);
    const expand = (place: number, search: BestFirstSearch): void => this.expand(place, search, priced);
    return { nodeCount: this.nodeCount, expand, estimate: this.estimate };
  }

  expand(place: number, search: BestFirstSearch, priced?: ZonePrices): void {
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
}
