import type { Edges } from './edges.ts';

/** A sub-network with a table of its own. */
export interface Pocket {
  /** Its waypoints, doors first. A position in this list is a node of the pocket's table. */
  readonly members: Int32Array;
  /** For each of its doors, the node in the top table. */
  readonly doors: Int32Array;
}

/** Every link lies in exactly one pocket. A waypoint with links in several is a door, and a member of each. */
export interface PocketPlan {
  readonly pockets: readonly Pocket[];
  readonly doorCount: number;
  /** For each waypoint, the pocket that it calls home, and its position among the members there. */
  readonly home: Int32Array;
  readonly seat: Int32Array;
  readonly pocketOfLink: Int32Array;
}

/**
 * Makes a pocket of each cluster, or else one of them all. A link between two pockets goes to the lower, so that only
 * one of its ends is a door.
 */
export function planPockets({ nodeCount, from, to }: Edges, clusters: Int32Array, isSplit: boolean): PocketPlan {
  const home = isSplit ? clusters : new Int32Array(nodeCount);
  const pocketOfLink = from.map((node, link) => Math.min(home[node], home[to[link]]));
  const pocketCount = home.reduce((count, pocket) => Math.max(count, pocket + 1), 0);
  const memberSets = Array.from({ length: pocketCount }, () => new Set<number>());
  const doorNumbers = new Map<number, number>();
  const enrol = (waypoint: number, pocket: number): void => {
    memberSets[pocket].add(waypoint);
    if (pocket !== home[waypoint] && !doorNumbers.has(waypoint)) doorNumbers.set(waypoint, doorNumbers.size);
  };
  // Neighbours sit side by side, so that the hops of a route share cache lines.
  for (const waypoint of [...home.keys()].sort((a, b) => clusters[a] - clusters[b])) enrol(waypoint, home[waypoint]);
  pocketOfLink.forEach((pocket, link) => {
    enrol(from[link], pocket);
    enrol(to[link], pocket);
  });

  const seat = new Int32Array(nodeCount);
  const pockets = memberSets.map((memberSet, pocket): Pocket => {
    const doors = [...memberSet].filter((waypoint) => doorNumbers.has(waypoint));
    const members = Int32Array.from(new Set([...doors, ...memberSet]));
    members.forEach((waypoint, position) => {
      if (home[waypoint] === pocket) seat[waypoint] = position;
    });
    return { members, doors: Int32Array.from(doors, (waypoint) => doorNumbers.get(waypoint) ?? 0) };
  });
  return { pockets, doorCount: doorNumbers.size, home, seat, pocketOfLink };
}
