import type { Edges } from './edges.ts';

/** A sub-network with a table of its own. */
export interface Pocket {
  /** Its waypoints, portals first. A position in this list is a node of the pocket's table. */
  readonly members: Int32Array;
  /** For each of its portals, the node in the top table. */
  readonly portals: Int32Array;
}

/** Every link lies in exactly one pocket. A waypoint with links in several is a portal, and a member of each. */
export interface PocketPlan {
  readonly pockets: readonly Pocket[];
  readonly portalCount: number;
  /** For each waypoint, the pocket that it calls home, and its position among the members there. */
  readonly home: Int32Array;
  readonly slot: Int32Array;
  readonly pocketOfLink: Int32Array;
}

/**
 * Makes a pocket of each cluster, or else one of them all. A link between two pockets goes to the lower, so that only
 * one of its ends is a portal.
 */
export function planPockets({ nodeCount, from, to }: Edges, clusters: Int32Array, isSplit: boolean): PocketPlan {
  const home = isSplit ? clusters : new Int32Array(nodeCount);
  const pocketOfLink = from.map((node, link) => Math.min(home[node], home[to[link]]));
  const pocketCount = home.reduce((count, pocket) => Math.max(count, pocket + 1), 0);
  const memberSets = Array.from({ length: pocketCount }, () => new Set<number>());
  const portalNumbers = new Map<number, number>();
  const enrol = (waypoint: number, pocket: number): void => {
    memberSets[pocket].add(waypoint);
    if (pocket !== home[waypoint] && !portalNumbers.has(waypoint)) portalNumbers.set(waypoint, portalNumbers.size);
  };
  // Neighbours sit side by side, so that the hops of a route share cache lines.
  for (const waypoint of [...home.keys()].sort((a, b) => clusters[a] - clusters[b])) enrol(waypoint, home[waypoint]);
  pocketOfLink.forEach((pocket, link) => {
    enrol(from[link], pocket);
    enrol(to[link], pocket);
  });

  const slot = new Int32Array(nodeCount);
  const pockets = memberSets.map((memberSet, pocket): Pocket => {
    const portals = [...memberSet].filter((waypoint) => portalNumbers.has(waypoint));
    const members = Int32Array.from(new Set([...portals, ...memberSet]));
    members.forEach((waypoint, position) => {
      if (home[waypoint] === pocket) slot[waypoint] = position;
    });
    return { members, portals: Int32Array.from(portals, (waypoint) => portalNumbers.get(waypoint) ?? 0) };
  });
  return { pockets, portalCount: portalNumbers.size, home, slot, pocketOfLink };
}
