import type { Step } from '../../moves/move.ts';
import type { Vec3 } from '../../vec3.ts';
import type { SearchOptions } from '../best-first.ts';

/** Ground within `radius` metres of the point costs extra, and the more the closer it is. */
export interface Threat {
  point: Vec3;
  radius: number;
}

export interface RouteOptions extends SearchOptions {
  /** When false, runs go only along X and Z before they are smoothed. */
  diagonals?: boolean;
  threats?: Threat[];
  /** Moves that have just failed. They are taken only if nothing else leads there. */
  avoid?: Step[];
  /** The name of an extension to the search space, such as digging. */
  extension?: string;
  /** Asks for the open and closed sets, to draw them. */
  explain?: boolean;
}

/** A request as the worker gets it: between two places. */
export interface RouteRequest extends RouteOptions {
  start: number;
  goal: number;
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
  /** Seconds, with penalties. */
  cost: number;
  search: SearchReport;
}

export type RouteResult = Route | { status: 'off-grid' | 'cancelled' };

export type RouteStatus = RouteResult['status'];
