import type { Prices } from '../../graph/zones.ts';
import type { Step } from '../../moves/move.ts';
import type { Vec3 } from '../../vec3.ts';
import type { Area } from '../../world/area.ts';
import type { SearchOptions } from '../best-first.ts';
import type { Digger } from '../dig/holes.ts';

/** Ground within `radius` metres of the point costs extra, and the more the closer it is. */
export interface Spot {
  point: Vec3;
  radius: number;
}

/** All that makes a way dearer for one traveller than the bake says. */
export interface RouteCosts {
  prices?: Prices;
  spots?: readonly Spot[];
  /** Moves that have just failed. They are taken only if nothing else leads there. */
  avoid?: readonly Step[];
}

/** The most damage that a route may do, and what is needed to work that out. */
export interface DamageLimit {
  readonly budget: number;
  /** For each zone, the points for each second of plain running. */
  readonly rates: readonly number[];
  readonly areas: readonly Area[];
  /** The share of its run speed at which the traveller runs. */
  readonly pace: number;
}

export interface RouteOptions extends SearchOptions, RouteCosts {
  /** When false, runs go only along X and Z before they are smoothed. */
  diagonals?: boolean;
  /** Asks for the open and closed sets, to draw them. */
  explain?: boolean;
  /** The very points of the start and of each goal. They say which cell of a wide place is meant. */
  startPoint?: Vec3;
  goalPoints?: readonly Vec3[];
}

/** A request as the worker gets it: from one place to whichever of some others is the cheapest. */
export interface RouteRequest extends RouteOptions {
  start: number;
  goals: readonly number[];
  damage?: DamageLimit;
  /** For one whose routes may lead through blocks. */
  digger?: Digger;
  /** The prices that a start in a forbidden area walks out by. They bar only what is solid. */
  escapePrices?: Prices;
}

export interface SearchReport {
  expansions: number;
  /** Only on `explain`: three coordinates for each node. */
  open?: Float32Array;
  closed?: Float32Array;
}

export interface Route {
  /** Unless it is `found`, the steps lead to the place nearest the target that the search could reach. */
  status: 'found' | 'unreachable' | 'out-of-budget';
  /** The first is a run of no length, at the standing place by the start. */
  steps: Step[];
  /** Seconds, with penalties and prices. */
  cost: number;
  /** The position, among the request's goals, of the one that it is for. */
  goal: number;
  search: SearchReport;
}

export type RouteResult = Route | { status: 'off-grid' | 'cancelled' };

export type RouteStatus = RouteResult['status'];
