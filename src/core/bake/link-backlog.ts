import { Place } from '../graph/graph-fields.ts';
import { type ColumnRect, columnAt } from '../graph/layout.ts';
import type { BakeContext } from './bake-context.ts';
import { findLinks, removeLinksFoundAt } from './find-links.ts';

/** The columns whose links an edit may have changed, to be searched again a few at a time. */
export class LinkBacklog {
  /** In the order in which they are to be done, so that steady editing starves none. */
  private readonly columns = new Set<number>();

  constructor(private readonly context: BakeContext) {}

  get isEmpty(): boolean {
    return this.columns.size === 0;
  }

  /** Adds the rectangle's columns from its middle outwards, since the links nearest an edit are those that it changes. */
  add({ startX, startZ, endX, endZ }: ColumnRect): void {
    const [middleX, middleZ] = [(startX + endX - 1) / 2, (startZ + endZ - 1) / 2];
    const columns: Array<{ column: number; ring: number }> = [];
    for (let z = startZ; z < endZ; z++) {
      for (let x = startX; x < endX; x++) {
        const ring = Math.max(Math.abs(x - middleX), Math.abs(z - middleZ));
        columns.push({ column: columnAt(this.context.layout, x, z), ring });
      }
    }
    for (const { column } of columns.sort((a, b) => a.ring - b.ring)) this.columns.add(column);
  }

  /** Replaces the links of the next columns, which between them have about this many places at a border. */
  work(mostSites: number): void {
    const { context, columns } = this;
    const { graph, layout } = context;
    const due = new Set<number>();
    const sites: number[] = [];
    for (const column of columns) {
      if (sites.length >= mostSites) break;
      const [startX, startZ] = [column % layout.sizeX, Math.floor(column / layout.sizeX)];
      graph.forEachPlace({ startX, startZ, endX: startX + 1, endZ: startZ + 1 }, (place) => {
        if (graph.places.flags[place] & Place.Border) sites.push(place);
      });
      columns.delete(column);
      due.add(column);
    }
    removeLinksFoundAt(graph, due);
    for (const place of sites) findLinks(context, place);
  }
}
