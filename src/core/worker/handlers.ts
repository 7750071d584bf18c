import { RouteHandler } from './route-handler.ts';
import { VoxelHandler } from './voxel-handler.ts';
import { WaypointHandler } from './waypoint-handler.ts';

/**
 * What the worker can be asked. A handler keeps its own copy of the data. Each public method takes one request and
 * returns an answer, or a `Task` if it is long enough to be worth cancelling.
 */
export interface Handlers {
  routes: RouteHandler;
  waypoints: WaypointHandler;
  voxels: VoxelHandler;
}

export function createHandlers(): Handlers {
  const voxels = new VoxelHandler();
  const routes = new RouteHandler({ dig: (graph) => voxels.digSpaceOn(graph) });
  return { routes, waypoints: new WaypointHandler(), voxels };
}
