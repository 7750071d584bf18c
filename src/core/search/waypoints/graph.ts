import type { Vec3 } from '../../vec3.ts';

/** What a link crosses, as bits. */
export const SLOW = 1;
export const DAMAGING = 2;
export const CLOSED = 4;
export const RIDE = 8;

/** What it takes to get from one point to another. */
export interface Passage {
  /** In metres of plain ground, so never less than the distance. Infinite while closed. */
  cost: number;
  damage: number;
  features: number;
}

export const NO_PASSAGE: Readonly<Passage> = { cost: Number.POSITIVE_INFINITY, damage: 0, features: CLOSED };

/** A link leads one way. Most have a twin that leads back. */
export interface Link extends Passage {
  readonly from: number;
  readonly to: number;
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
