import type { LevelFile } from 'hotfoot/levels';
import { addLevel } from 'hotfoot/levels';
import { createHeadlessScene } from 'hotfoot/node';
import { HavokProbe } from '../babylon/physics/havok-probe.ts';
import { Navigator } from '../core/agents/navigator.ts';
import { runTrip, type TripResult } from '../core/agents/trip.ts';
import { runWaypointTrip } from '../core/agents/waypoint-trip.ts';
import { bake } from '../core/bake/bake.ts';
import type { Profile } from '../core/motor/profile.ts';
import { MOVES } from '../core/moves/registry.ts';
import { buildWaypointNetwork } from '../core/search/waypoints/network.ts';
import { finish } from '../core/task.ts';
import { LocalChannel } from '../core/worker/local-channel.ts';
import { NavService } from '../core/worker/nav-service.ts';
import type { Probe } from '../core/world/probe.ts';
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
  const baked = finish(bake(probe, { moves: MOVES, bounds: level.bounds, profile }));
  if (baked.graph.placeCount === 0) throw new Error(`${level.name}: the level has no floor that a body can stand on.`);
  return new Navigator(probe, baked, new NavService(() => new LocalChannel()));
}

export function gridDriver(navigator: Navigator): Driver {
  return ({ from, to }) => runTrip(navigator, from, to);
}

export function waypointDriver({ bounds, tags }: LevelFile, probe: Probe, profile: Profile): Driver {
  const service = new NavService(() => new LocalChannel());
  const waypoints = tags.filter(({ role }) => role === 'waypoint').map(({ position }) => position);
  const network = finish(buildWaypointNetwork({ probe, bounds, profile, service, waypoints }));
  // Delivers the tables.
  service.update();
  return ({ from, to }) => runWaypointTrip(probe, network, from, to);
}
