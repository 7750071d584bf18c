import type { DigSite } from '../search/dig/dig-site.ts';
import { BlockHandler } from './block-handler.ts';
import { RouteHandler } from './route-handler.ts';
import { WaypointHandler } from './waypoint-handler.ts';

/**
 * What the worker can be asked. A handler keeps its own copy of the data. Each public method takes one request and
 * returns an answer, or a `Task` if it is long enough to be worth cancelling.
 */
export interface Handlers {
  routes: RouteHandler;
  waypoints: WaypointHandler;
  blocks: BlockHandler;
}

export function createHandlers(): Handlers {
  const sites = new Map<number, DigSite>();
  return { routes: new RouteHandler(sites), waypoints: new WaypointHandler(), blocks: new BlockHandler(sites) };
}
