import { createHeadlessScene } from '../babylon/headless.ts';
import { addLevel } from '../babylon/import/add-level.ts';
import type { LevelFile } from '../babylon/import/level-file.ts';
import { checkGround } from '../babylon/import/measure.ts';
import { waypointsIn } from '../babylon/import/tags.ts';
import { HavokProbe } from '../babylon/physics/havok-probe.ts';
import type { Profile } from '../nav/agents/profile.ts';
import { runTrip, type TripResult } from '../nav/agents/trip.ts';
import { bake } from '../nav/grid/bake.ts';
import { Navigator } from '../nav/navigator.ts';
import type { Probe } from '../nav/probe.ts';
import { LocalChannel } from '../nav/service/local-channel.ts';
import { NavService } from '../nav/service/nav-service.ts';
import { finish } from '../nav/task.ts';
import { buildWaypointNetwork } from '../nav/waypoints/network.ts';
import { runWaypointTrip } from '../nav/waypoints/waypoint-trip.ts';
import type { Trip } from './trips.ts';

/** Takes one body over one trip. */
export type Driver = (trip: Trip) => TripResult;

/** Puts a level in a headless scene, which lasts until the command exits. */
export async function probeLevel(level: LevelFile, { opensGates = false } = {}): Promise<Probe> {
  const scene = await createHeadlessScene();
  const { barriers } = addLevel(scene, level);
  for (const barrier of barriers) if (opensGates && barrier.tag.role === 'gate') barrier.isOpen = true;
  return new HavokProbe(scene);
}

export function bakeLevel(level: LevelFile, probe: Probe, profile: Profile): Navigator {
  const baked = finish(bake(probe, { bounds: level.bounds, profile }));
  checkGround(level, baked);
  return new Navigator(probe, baked, new NavService(new LocalChannel()));
}

export function gridDriver(navigator: Navigator): Driver {
  return ({ from, to }) => runTrip(navigator, from, to);
}

export function waypointDriver({ bounds, tags }: LevelFile, probe: Probe, profile: Profile): Driver {
  const service = new NavService(new LocalChannel());
  const network = finish(buildWaypointNetwork({ probe, bounds, profile, service, waypoints: waypointsIn(tags) }));
  // Delivers the tables.
  service.update();
  return ({ from, to }) => runWaypointTrip(probe, network, from, to);
}
