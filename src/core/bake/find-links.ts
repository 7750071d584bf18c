import { Place } from '../graph/graph-fields.ts';
import { type ColumnRect, cellX, cellZ, hasColumn } from '../graph/layout.ts';
import { checkViaPoints, type NewLink, type PlaceGraph } from '../graph/place-graph.ts';
import { clone, distanceAcross } from '../vec3.ts';
import type { Bake, BakeContext, Site } from './bake-context.ts';

/** A link's end may lie this many columns beyond its move's range, which is measured from an edge. */
const RANGE_MARGIN = 4;

/** How many columns from a site its moves can reach. */
export function linkReachOf({ graph, settings, moves }: Bake): number {
  const range = Math.max(0, ...moves.map(({ baked }) => baked?.range(settings.profile) ?? 0));
  return Math.ceil(range / graph.layout.cellSize) + RANGE_MARGIN;
}

/** Lets every move look for its links around a place at a border, and adds them to `found`. */
export function findLinks(context: BakeContext, place: number, found: NewLink[]): void {
  const { graph, profile } = context;
  const { flags, column } = graph.places;
  let move = '';
  const site: Site = {
    place,
    point: graph.pointOf(place),
    isLedge: (flags[place] & Place.Ledge) !== 0,
    addLink: ({ from, to, via, seconds }): void => {
      const runSeconds = distanceAcross(graph.pointOf(from), graph.pointOf(to)) / profile.runSpeed;
      // The search's estimate counts on nothing being faster across than a run. And a move pays the full penalty,
      // or a runner would leap along every ledge to dodge it.
      const cost = Math.max(seconds, runSeconds) + runSeconds * context.settings.obstaclePenalty;
      checkViaPoints(move, via);
      found.push({ move, from, to, via: via.map(clone), cost, site: column[place] });
    },
  };
  for (const { name, baked } of context.moves) {
    move = name;
    baked?.findLinks(context, site);
  }
}

/**
 * Removes each baked link that starts, ends or was found in the rectangle, and after an edit each that may pass over
 * it. `sites` holds where they were all found.
 */
export function removeLinksAcross(graph: PlaceGraph, rect: ColumnRect, sites: ColumnRect, isEdit: boolean): void {
  const { layout, links, places, tiles } = graph;
  const isIn = (column: number): boolean => hasColumn(rect, tiles.columnX(column), tiles.columnZ(column));
  const passesOver = (link: number): boolean => {
    const [from, to] = [places.column[links.from[link]], places.column[links.to[link]]];
    let sides =
      sidesOf(rect, tiles.columnX(from), tiles.columnZ(from)) & sidesOf(rect, tiles.columnX(to), tiles.columnZ(to));
    for (const { x, z } of sides === 0 ? [] : graph.viaOf(link))
      sides &= sidesOf(rect, cellX(layout, x), cellZ(layout, z));
    // It passes clear only if all its points lie beyond one and the same side.
    return sides === 0;
  };
  for (const link of graph.linksFoundIn(sites)) {
    const touches =
      isIn(links.site[link]) || isIn(places.column[links.from[link]]) || isIn(places.column[links.to[link]]);
    if (touches || (isEdit && passesOver(link))) graph.removeLink(link);
  }
}

/** A bit for each side of the rectangle that a column lies beyond. */
function sidesOf({ startX, startZ, endX, endZ }: ColumnRect, x: number, z: number): number {
  return Number(x < startX) | (Number(x >= endX) << 1) | (Number(z < startZ) << 2) | (Number(z >= endZ) << 3);
}
