import { NONE, Place } from '../graph/graph-fields.ts';
import type { ColumnRect } from '../graph/layout.ts';
import type { BakeContext } from './bake-context.ts';
import { findLinks, removeLinksFoundAt } from './find-links.ts';

/** The columns whose links an edit may have changed, to be searched again a few at a time. */
export class LinkBacklog {
  /**
   * In the order in which they are to be done, so that steady editing starves none. If a tile is freed meanwhile, its
   * numbers mean empty columns or those of another tile, and searching those again does no harm.
   */
  private readonly columns = new Set<number>();

  constructor(private readonly context: BakeContext) {}

  get isEmpty(): boolean {
    return this.columns.size === 0;
  }

  /** Adds the rectangle's columns from its middle outwards, since the links nearest an edit are those that it changes. */
  add(rect: ColumnRect): void {
    const { graph } = this.context;
    const [middleX, middleZ] = [(rect.startX + rect.endX - 1) / 2, (rect.startZ + rect.endZ - 1) / 2];
    const columns: Array<{ column: number; ring: number }> = [];
    graph.forEachPlace(rect, (place) => {
      const ring = Math.max(Math.abs(graph.columnX(place) - middleX), Math.abs(graph.columnZ(place) - middleZ));
      columns.push({ column: graph.places.column[place], ring });
    });
    for (const { column } of columns.sort((a, b) => a.ring - b.ring)) this.columns.add(column);
  }

  /** Replaces the links of the next columns, which between them have about this many places at a border. */
  work(mostSites: number): void {
    const { context, columns } = this;
    const { graph } = context;
    const { flags, nextBelow } = graph.places;
    const due = new Set<number>();
    const sites: number[] = [];
    for (const column of columns) {
      if (sites.length >= mostSites) break;
      for (let place = graph.tiles.highestPlace(column); place !== NONE; place = nextBelow[place]) {
        if (flags[place] & Place.Border) sites.push(place);
      }
      columns.delete(column);
      due.add(column);
    }
    removeLinksFoundAt(graph, due);
    for (const place of sites) findLinks(context, place);
  }
}
