import { NONE } from './graph-fields.ts';
import type { Islands } from './islands.ts';
import type { Prices } from './zones.ts';

/** Ground on which a body can get from anywhere to anywhere else and back, by any moves. */
export interface Regions {
  /** For each place its region, or NONE for a row that is not in use. */
  regionOf: Int32Array;
  /** For each region, how many cells it has. */
  sizes: number[];
  /** The region with the most cells; NONE if there is no ground. */
  largest: number;
}

/** Kosaraju's strongly connected components, over the islands that running joins. */
export function findRegions(islands: Islands, prices?: Prices): Regions {
  const { islandOf, sizes: islandSizes } = islands;
  const { leadsTo, comesFrom } = islands.connections(prices);
  const regionOfIsland = new Int32Array(islandSizes.length).fill(NONE);
  const sizes: number[] = [];
  for (const seed of finishingOrder(leadsTo).reverse()) {
    if (regionOfIsland[seed] !== NONE) continue;
    const members = new Set([seed]);
    let size = 0;
    for (const island of members) {
      regionOfIsland[island] = sizes.length;
      size += islandSizes[island];
      for (const before of comesFrom[island]) if (regionOfIsland[before] === NONE) members.add(before);
    }
    sizes.push(size);
  }
  const largest = sizes.reduce((best, size, region) => (best === NONE || size > sizes[best] ? region : best), NONE);
  return { regionOf: islandOf.map((island) => regionOfIsland[island] ?? NONE), sizes, largest };
}

/** The order in which a depth-first search is done with each island. */
function finishingOrder(leadsTo: number[][]): number[] {
  const unfollowed = leadsTo.map((targets) => [...targets]);
  const seen = new Set<number>();
  const order: number[] = [];
  for (const root of leadsTo.keys()) {
    const trail = seen.has(root) ? [] : [root];
    while (trail.length > 0) {
      const island = trail[trail.length - 1];
      seen.add(island);
      const next = unfollowed[island].pop();
      if (next === undefined) order.push(...trail.splice(-1));
      else if (!seen.has(next)) trail.push(next);
    }
  }
  return order;
}
