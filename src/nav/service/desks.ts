import { VoxelDesk } from '../voxels/voxel-desk.ts';
import { WaypointDesk } from '../waypoints/waypoint-desk.ts';
import { RouteDesk } from './route-desk.ts';

/**
 * What the worker can be asked. A desk keeps its own copy of the data. Each public method takes one request and
 * returns an answer, or a `Task` if it is long enough to be worth cancelling.
 */
export interface Desks {
  routes: RouteDesk;
  waypoints: WaypointDesk;
  voxels: VoxelDesk;
}

export function createDesks(): Desks {
  const voxels = new VoxelDesk();
  const routes = new RouteDesk({ dig: (graph) => voxels.digSpaceOn(graph) });
  return { routes, waypoints: new WaypointDesk(), voxels };
}
