import type { Step } from '../../moves/move.ts';
import type { Vec3 } from '../../vec3.ts';

/** What it takes to get from one point to another. */
export interface Passage {
  /** In metres of plain ground. Infinite while the way is barred. */
  cost: number;
  damage: number;
}

/** A link leads one way. A run has a twin that leads back. */
export interface Link extends Passage {
  readonly from: number;
  readonly to: number;
  /** What it costs with no area or door on it. */
  readonly metres: number;
  /** For one that is not a run, such as a ride. */
  readonly step?: Step;
}

export interface WaypointGraph {
  readonly points: readonly Vec3[];
  readonly links: readonly Link[];
  /** The links that leave each waypoint. */
  readonly linksFrom: ReadonlyArray<readonly Link[]>;
}

export function createGraph(points: readonly Vec3[], links: readonly Link[]): WaypointGraph {
  const linksFrom: Link[][] = points.map(() => []);
  for (const link of links) linksFrom[link.from].push(link);
  return { points, links, linksFrom };
}

/** The cheapest link from one waypoint to a neighbour. */
export function linkBetween({ linksFrom }: WaypointGraph, from: number, to: number): Link {
  return linksFrom[from].filter((link) => link.to === to).reduce((a, b) => (b.cost < a.cost ? b : a));
}
