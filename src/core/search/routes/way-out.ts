import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { isBarred, type Prices, type ZoneMap } from '../../graph/zones.ts';

/**
 * The places from `start` to the nearest one that the prices allow, by the fewest runs. It is only `start` if that is
 * allowed, or if there is no way out. A search of its own would leave a forbidden area on whichever side suits it.
 */
export function wayOut(
  graph: PlaceGraph,
  { ofPlace }: ZoneMap,
  start: number,
  prices: Prices | undefined,
  escapePrices: Prices | undefined,
): number[] {
  if (!isBarred(prices, ofPlace[start])) return [start];
  const cameFrom = new Map([[start, NONE]]);
  for (const place of cameFrom.keys()) {
    if (!isBarred(prices, ofPlace[place])) return retrace(cameFrom, place);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = graph.neighbour(place, direction);
      if (next !== NONE && !cameFrom.has(next) && !isBarred(escapePrices, ofPlace[next])) cameFrom.set(next, place);
    }
  }
  return [start];
}

function retrace(cameFrom: ReadonlyMap<number, number>, end: number): number[] {
  const places: number[] = [];
  for (let place = end; place !== NONE; place = cameFrom.get(place) ?? NONE) places.push(place);
  return places.reverse();
}
