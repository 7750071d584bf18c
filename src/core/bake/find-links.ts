import { NONE, Place } from '../graph/graph-fields.ts';
import { type ColumnRect, cellX, cellZ, hasColumn } from '../graph/layout.ts';
import type { PlaceGraph } from '../graph/place-graph.ts';
import { distanceAcross } from '../vec3.ts';
import type { BakeContext, Site } from './bake-context.ts';

/** Lets every move look for its links around a place. */
export function findLinks(context: BakeContext, place: number): void {
  const { graph, profile } = context;
  const { flags, column } = graph.places;
  if ((flags[place] & Place.Border) === 0) return;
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
      graph.addLink({ move, from, to, via, cost, site: column[place] });
    },
  };
  for (const { name, baked } of context.moves) {
    move = name;
    baked?.findLinks(context, site);
  }
}

export function removeLinksFoundAt(graph: PlaceGraph, columns: ReadonlySet<number>): void {
  const { from, site } = graph.links;
  for (let link = 0; link < graph.linkCount; link++) {
    if (from[link] !== NONE && columns.has(site[link])) graph.removeLink(link);
  }
}

/**
 * Removes each baked link that starts, ends or was found in the rectangle, or may pass over it. `sites` holds where the
 * last kind were all found.
 */
export function removeLinksAcross(graph: PlaceGraph, rect: ColumnRect, sites: ColumnRect): void {
  const { layout, links, places, tiles } = graph;
  const isIn = (within: ColumnRect, column: number): boolean =>
    hasColumn(within, tiles.columnX(column), tiles.columnZ(column));
  const passesOver = (link: number): boolean => {
    const [ends, via] = [[links.from[link], links.to[link]], graph.viaOf(link)];
    const xs = [...ends.map((place) => graph.columnX(place)), ...via.map(({ x }) => cellX(layout, x))];
    const zs = [...ends.map((place) => graph.columnZ(place)), ...via.map(({ z }) => cellZ(layout, z))];
    return spansInto(xs, rect.startX, rect.endX) && spansInto(zs, rect.startZ, rect.endZ);
  };
  for (let link = 0; link < graph.linkCount; link++) {
    const site = links.site[link];
    if (links.from[link] === NONE || site === NONE) continue;
    // The ends are checked wherever the site is, since a user's move may look farther than it says.
    const touches =
      isIn(rect, site) || isIn(rect, places.column[links.from[link]]) || isIn(rect, places.column[links.to[link]]);
    if (touches || (isIn(sites, site) && passesOver(link))) graph.removeLink(link);
  }
}

function spansInto(cells: readonly number[], start: number, end: number): boolean {
  return Math.max(...cells) >= start && Math.min(...cells) < end;
}
