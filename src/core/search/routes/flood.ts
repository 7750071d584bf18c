import { BestFirstSearch, NO_NODE, type SearchSpace } from '../best-first.ts';

/** Dijkstra's search out to a limit, with the places in the order in which it reached them. It reuses its arrays. */
export class Flood {
  readonly places: number[] = [];
  private readonly search = new BestFirstSearch();
  private limit = 0;

  /** A place that `goesOnFrom` turns down is reached, but leads nowhere. */
  run(space: SearchSpace, starts: readonly number[], limit: number, goesOnFrom?: (place: number) => boolean): this {
    const { search, places } = this;
    const limited: SearchSpace = {
      nodeCount: space.nodeCount,
      estimate: () => 0,
      expand: (place): void => {
        if (search.costOf(place) > limit) return;
        places.push(place);
        if (!goesOnFrom || goesOnFrom(place)) space.expand(place, search);
      },
    };
    this.limit = limit;
    places.length = 0;
    search.begin(limited, starts[0], NO_NODE, { heuristicWeight: 0 });
    for (const start of starts.slice(1)) search.addStart(start, 0);
    search.step(Infinity);
    return this;
  }

  /** Infinity beyond the limit. */
  costOf(place: number): number {
    const cost = this.search.costOf(place);
    return cost <= this.limit ? cost : Infinity;
  }

  /** The place before this one on the way here; NO_NODE at a start. */
  parentOf(place: number): number {
    return this.search.parentOf(place);
  }

  pathTo(place: number): number[] {
    return this.search.pathTo(place);
  }
}
