import type { ZoneMap } from '../../graph/zones.ts';
import { length2d } from '../../vec3.ts';
import { type PlaceSpace, RUN_EDGE } from '../routes/place-space.ts';
import type { SearchSpace, SteppedSearch } from '../stepped-search.ts';
import type { Gates, Junction } from './gates.ts';

/**
 * The coarse graph with nothing measured beforehand. Its nodes are places. From each, an edge crosses its part, at the
 * cost of a straight run, and passes a gate.
 */
export class RoughSpace implements SearchSpace {
  readonly nodeCount: number;

  constructor(
    private readonly fine: PlaceSpace,
    private readonly gates: Gates,
    private readonly zones: ZoneMap,
    private readonly goal: number,
  ) {
    this.nodeCount = fine.nodeCount;
  }

  estimate(place: number): number {
    return this.fine.estimate(place);
  }

  expand(place: number, search: SteppedSearch): void {
    const { fine, goal, gates } = this;
    const part = gates.parts.of(place);
    const price = fine.priced ? fine.priced.ofPlace(place) : 1;
    if (!part || price === Infinity) return;
    const junction = gates.of(part, this.zones);
    for (const { from, to, edge, seconds } of junction.gates) {
      const cost = this.across(junction, place, from) * price + secondsThrough(fine, to, edge, seconds, price);
      if (cost < Infinity) search.reach(to, cost, edge);
    }
    if (gates.parts.of(goal) === part) search.reach(goal, this.across(junction, place, goal) * price, RUN_EDGE);
  }

  private across({ secondsPerMetre }: Junction, from: number, to: number): number {
    const { x, z } = this.fine.graph.places;
    return length2d(x[to] - x[from], z[to] - z[from]) * secondsPerMetre;
  }
}

/** What a gate costs at a search's prices. `price` is that of the part which it leads out of. */
export function secondsThrough(fine: PlaceSpace, to: number, edge: number, seconds: number, price: number): number {
  if (edge !== RUN_EDGE) return fine.secondsOfLink(edge);
  return fine.priced ? (seconds * (price + fine.priced.ofPlace(to))) / 2 : seconds;
}
