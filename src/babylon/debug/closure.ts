import { priceOf, type Traveller } from '../../core/agents/navigator/features.ts';
import type { Navigator } from '../../core/agents/navigator/navigator.ts';
import { priceOfZone, type Zone } from '../../core/agents/navigator/zoning.ts';
import { BestFirstSearch } from '../../core/search/best-first.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { Area } from '../../core/world/area.ts';
import type { Door } from '../../core/world/door.ts';

/** Where a way that the body could take is closed to it, and by what. With neither, it is a link that is disabled. */
export interface Closure {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly door: Door | undefined;
  readonly area: Area | undefined;
}

/** Dear enough that the search passes as little that is closed as it can. */
const PRICE_OF_CLOSED = 1000;

/** The first closure on the way that meets the least of them; undefined if that way is open. */
export function findClosure(
  navigator: Navigator,
  start: number,
  goal: number,
  traveller: Traveller,
): Closure | undefined {
  const { graph, zoning, finder } = navigator;
  const prices = zoning.pricesFor(traveller)?.map((price) => Math.min(price, PRICE_OF_CLOSED));
  const search = new BestFirstSearch();
  search.begin(finder.spaceTo(goal, { prices }), start, goal);
  search.step(Infinity);
  const isClosed = (zone: Zone): boolean => priceOfZone(zone, traveller) === Infinity;
  // A body that stands in a forbidden area may leave it, so it is the entering that counts.
  for (const place of search.pathTo(goal).slice(1)) {
    const [before, link] = [search.parentOf(place), search.edgeInto(place)];
    const zone = [...(link >= 0 ? [zoning.atLink(link)] : []), zoning.atPlace(place)].find(isClosed);
    if (!zone || isClosed(zoning.atPlace(before))) continue;
    return {
      from: graph.pointOf(before),
      to: graph.pointOf(place),
      door: zone.doors.find(({ isOpen, opensOnRequest }) => !isOpen && !opensOnRequest),
      area: zone.areas.find((area) => priceOf(area, traveller) === Infinity),
    };
  }
  return undefined;
}
