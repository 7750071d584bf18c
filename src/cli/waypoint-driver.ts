import type { Navigation } from 'hotfoot';
import type { LevelFile } from 'hotfoot/levels';
import { buildWaypointNetwork } from '../core/agents/waypoint-network.ts';
import { runWaypointTrip } from '../core/agents/waypoint-trip.ts';
import { finish } from '../core/task.ts';
import { LocalChannel } from '../core/worker/local-channel.ts';
import { NavService } from '../core/worker/nav-service.ts';
import type { Driver } from './drive.ts';

export function waypointDriver({ bounds, tags }: LevelFile, { probe, profile }: Navigation): Driver {
  const service = new NavService(() => new LocalChannel());
  const waypoints = tags.filter(({ role }) => role === 'waypoint').map(({ position }) => position);
  const network = finish(buildWaypointNetwork({ probe, bounds, profile, service, waypoints }));
  // Delivers the tables.
  service.update();
  return async ({ from, to }) => runWaypointTrip(probe, network, from, to);
}
