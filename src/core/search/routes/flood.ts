import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { distanceAcross, type Vec3, vec3 } from '../../vec3.ts';
import { BestFirstSearch, NO_NODE, type SearchSpace } from '../best-first.ts';
import type { Location } from './locate.ts';
import { RUN_EDGE } from './place-space.ts';

/** What a flood spreads over. */
export interface FloodedGround {
  readonly graph: PlaceGraph;
  readonly space: SearchSpace;
  /** What a metre across a wide place costs. */
  costPerMetre(place: number): number;
}

const middle = vec3();

/** Dijkstra's search out to a limit, with the places in the order in which it reached them. It reuses its arrays. */
export class Flood {
  readonly places: number[] = [];
  private readonly search = new BestFirstSearch();
  private ground: FloodedGround | undefined;
  private starts: readonly Location[] = [];
  private limit = 0;

  /** A place that `goesOnFrom` turns down is reached, but leads nowhere. */
  run(
    ground: FloodedGround,
    starts: readonly Location[],
    limit: number,
    goesOnFrom?: (place: number) => boolean,
  ): this {
    const { search, places } = this;
    const { graph, space } = ground;
    const limited: SearchSpace = {
      nodeCount: space.nodeCount,
      estimate: () => 0,
      expand: (place): void => {
        const cost = search.costOf(place);
        if (cost > limit) return;
        places.push(place);
        if (goesOnFrom && !goesOnFrom(place)) return;
        if (cost === 0 && graph.isWide(place)) this.leaveWideStart(ground, place);
        else space.expand(place, search);
      },
    };
    this.ground = ground;
    this.starts = starts;
    this.limit = limit;
    places.length = 0;
    search.begin(limited, starts[0].place, NO_NODE, { heuristicWeight: 0 });
    for (const { place } of starts.slice(1)) search.addStart(place, 0);
    search.step(Infinity);
    return this;
  }

  /** Infinity beyond the limit. */
  costOf(place: number): number {
    const cost = this.search.costOf(place);
    return cost <= this.limit ? cost : Infinity;
  }

  /** The same, but to the very point if the place is wide. */
  costAt({ place, point }: Location): number {
    const { ground } = this;
    if (!ground?.graph.isWide(place)) return this.costOf(place);
    const { graph } = ground;
    const perMetre = ground.costPerMetre(place);
    let least = Infinity;
    for (let direction = -1; direction < DIRECTIONS; direction++) {
      const from = direction < 0 ? place : graph.neighbour(place, direction);
      const cost = from === NONE ? Infinity : this.costOf(from);
      if (cost === Infinity) continue;
      const metres =
        cost === 0 ? this.metresFromStartIn(from, point) : distanceAcross(graph.pointOf(from, middle), point);
      least = Math.min(least, cost + metres * perMetre);
    }
    return least <= this.limit ? least : Infinity;
  }

  /** The place before this one on the way here; NO_NODE at a start. */
  parentOf(place: number): number {
    return this.search.parentOf(place);
  }

  pathTo(place: number): number[] {
    return this.search.pathTo(place);
  }

  /** From the very point, not from the middle of its tile. */
  private leaveWideStart(ground: FloodedGround, start: number): void {
    const { graph } = ground;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = graph.neighbour(start, direction);
      if (next === NONE) continue;
      const metres = this.metresFromStartIn(start, graph.pointOf(next, middle));
      this.search.reach(next, metres * ground.costPerMetre(start), RUN_EDGE);
    }
  }

  private metresFromStartIn(place: number, to: Vec3): number {
    let least = Infinity;
    for (const start of this.starts)
      if (start.place === place) least = Math.min(least, distanceAcross(start.point, to));
    return least;
  }
}
