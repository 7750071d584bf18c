// Links as plain data, to be posted and saved. A place is named by its column and its height.

import { NONE } from '../../graph/graph-fields.ts';
import { type ColumnRect, hasColumn } from '../../graph/layout.ts';
import type { NewLink, PlaceGraph } from '../../graph/place-graph.ts';
import { distance, type Vec3, vec3 } from '../../vec3.ts';
import type { Bake } from '../bake-context.ts';

/** The links that were found from the sites in a rectangle that lies within one tile. */
export interface LinkPatch {
  readonly rect: ColumnRect;
  readonly moveNames: readonly string[];
  /** For each link: its move, its site's column, the place at each end, its cost, a count of via points, and those. */
  readonly numbers: Float64Array;
}

const SAME_HEIGHT = 0.002;

/** The order in which the links were found, or added, leaves no trace in the patch. */
export function packLinks({ graph, moves }: Bake, rect: ColumnRect, links: readonly NewLink[]): LinkPatch {
  const moveNames: string[] = [];
  const numbers: number[] = [];
  const addPlace = (place: number): number =>
    numbers.push(graph.columnX(place), graph.columnZ(place), graph.places.y[place]);
  for (const { move, site, from, to, cost, via } of inFixedOrder({ moves }, links)) {
    if (!moveNames.includes(move)) moveNames.push(move);
    numbers.push(moveNames.indexOf(move), graph.tiles.columnX(site), graph.tiles.columnZ(site));
    addPlace(from);
    addPlace(to);
    numbers.push(Math.fround(cost), via.length);
    for (const { x, y, z } of via) numbers.push(x, y, z);
  }
  return { rect, moveNames, numbers: Float64Array.from(numbers) };
}

/** Those with a site in `rect`, for this graph. One with an end on ground that is not there is left out. */
export function unpackLinks(graph: PlaceGraph, { moveNames, numbers }: LinkPatch, rect: ColumnRect): NewLink[] {
  const links: NewLink[] = [];
  let at = 0;
  const next = (): number => numbers[at++];
  const nextPlace = (): number => graph.closestIn(next(), next(), next(), SAME_HEIGHT);
  while (at < numbers.length) {
    const move = moveNames[next()];
    const [siteX, siteZ] = [next(), next()];
    const [from, to, cost] = [nextPlace(), nextPlace(), next()];
    const via: Vec3[] = [];
    for (let count = next(); count > 0; count--) via.push(vec3(next(), next(), next()));
    const isThere = from !== NONE && to !== NONE && graph.highestIn(siteX, siteZ) !== NONE;
    if (isThere && hasColumn(rect, siteX, siteZ)) {
      links.push({ move, site: graph.tiles.columnAt(siteX, siteZ), from, to, cost, via });
    }
  }
  return links;
}

/** The baked links of a graph that were found in a rectangle. */
export function copyLinks(bake: Bake, rect: ColumnRect): LinkPatch {
  const { graph } = bake;
  const { move, site, from, to, cost } = graph.links;
  const links = graph.linksFoundIn(rect).map((link) => ({
    move: graph.moveNames[move[link]],
    site: site[link],
    from: from[link],
    to: to[link],
    cost: cost[link],
    via: graph.viaOf(link),
  }));
  return packLinks(bake, rect, links);
}

/** Puts these links in the place of those that were found in the rectangle before. */
export function replaceLinks(bake: Bake, rect: ColumnRect, links: readonly NewLink[]): void {
  const { graph } = bake;
  const oldBySite = groupedBy(graph.linksFoundIn(rect), (link) => graph.links.site[link]);
  for (const [site, fresh] of groupedBy(inFixedOrder(bake, links), (link) => link.site)) {
    const old = oldBySite.get(site) ?? [];
    oldBySite.delete(site);
    // Most sites near an edit find what they had, and those cost the searches no news.
    if (old.length === fresh.length && old.every((link, index) => isSame(graph, link, fresh[index]))) continue;
    for (const link of old) graph.removeLink(link);
    for (const link of fresh) graph.addLink(link);
  }
  for (const old of oldBySite.values()) for (const link of old) graph.removeLink(link);
}

function isSame(graph: PlaceGraph, link: number, { move, from, to, cost, via }: NewLink): boolean {
  const { links, moveNames } = graph;
  if (links.from[link] !== from || links.to[link] !== to || moveNames[links.move[link]] !== move) return false;
  const oldVia = graph.viaOf(link);
  const isSameWay = oldVia.length === via.length && oldVia.every((point, index) => distance(point, via[index]) === 0);
  return isSameWay && links.cost[link] === Math.fround(cost);
}

function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => number): Map<number, Item[]> {
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

/** By site and then by move. The links of one move at one site keep their order, which is always the same. */
function inFixedOrder({ moves }: Pick<Bake, 'moves'>, links: readonly NewLink[]): NewLink[] {
  const rankOf = (link: NewLink): number => moves.findIndex(({ name }) => name === link.move);
  return links.toSorted((a, b) => a.site - b.site || rankOf(a) - rankOf(b));
}
