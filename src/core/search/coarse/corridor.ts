import { widened } from '../../graph/layout.ts';
import { tileOf } from '../../graph/parts.ts';
import { TILE_SIDE } from '../../graph/tile-map.ts';
import type { PlaceSpace } from '../routes/place-space.ts';
import type { SearchSpace, SteppedSearch } from '../stepped-search.ts';

/** The place graph within one tile of a coarse route. Any search that could follow that route can get through it. */
export class Corridor implements SearchSpace {
  readonly nodeCount: number;
  private readonly hasTile: Uint8Array;

  constructor(
    private readonly space: PlaceSpace,
    stops: readonly number[],
  ) {
    const { graph } = space;
    this.nodeCount = space.nodeCount;
    this.hasTile = new Uint8Array(graph.tiles.table.count);
    for (const stop of stops) {
      const [x, z] = [graph.columnX(stop), graph.columnZ(stop)];
      const around = widened({ startX: x, startZ: z, endX: x + 1, endZ: z + 1 }, TILE_SIDE);
      for (const { row } of graph.tiles.within(around)) this.hasTile[row] = 1;
    }
  }

  expand(place: number, search: SteppedSearch): void {
    if (this.hasTile[tileOf(this.space.graph, place)]) this.space.expand(place, search);
  }

  estimate(place: number): number {
    return this.space.estimate(place);
  }
}
