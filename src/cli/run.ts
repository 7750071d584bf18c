import { createHeadlessScene } from '../babylon/headless.ts';
import { addLevel } from '../babylon/import/add-level.ts';
import { HavokProbe } from '../babylon/physics/havok-probe.ts';
import { type Profile, SAND_CREATURE } from '../nav/agents/profile.ts';
import { runTrip, type Sample, type TripResult } from '../nav/agents/trip.ts';
import { bake } from '../nav/grid/bake.ts';
import { Navigator } from '../nav/navigator.ts';
import type { Probe } from '../nav/probe.ts';
import { LocalChannel } from '../nav/service/local-channel.ts';
import { NavService } from '../nav/service/nav-service.ts';
import { finish } from '../nav/task.ts';
import type { Bounds } from '../nav/vec3.ts';
import { buildWaypointNetwork } from '../nav/waypoints/network.ts';
import { runWaypointTrip } from '../nav/waypoints/waypoint-trip.ts';
import { defineCommand } from './command.ts';
import { AGENT_OPTIONS, LEVEL_OPTIONS, openLevel, profileOf } from './level.ts';
import { formatPoint, print } from './output.ts';
import { readTrips, TRIP_OPTIONS, type Trip } from './trips.ts';

/** Takes one body over one trip. */
type Driver = (trip: Trip) => TripResult;

const DECIMALS = 5;

export const command = defineCommand({
  options: {
    ...TRIP_OPTIONS,
    ...AGENT_OPTIONS,
    ...LEVEL_OPTIONS,
    trace: { help: "also print the body's feet and state on every tick" },
  },
  async run(file, values): Promise<void> {
    const profile = profileOf(values);
    const trips = await readTrips(values);
    const level = await openLevel(file, values);
    const scene = await createHeadlessScene();
    const { bounds } = addLevel(scene, level);
    const drive = (profile === SAND_CREATURE ? waypointDriver : gridDriver)(new HavokProbe(scene), bounds, profile);
    for (const trip of trips) {
      const result = drive(trip);
      if (values.json) print(toJson(result, values.trace));
      else printForPeople(trip, result, values.trace);
    }
    scene.getEngine().dispose();
  },
});

function gridDriver(probe: Probe, bounds: Bounds, profile: Profile): Driver {
  const navigator = new Navigator(probe, finish(bake(probe, { bounds, profile })), new NavService(new LocalChannel()));
  return ({ from, to }) => runTrip(navigator, from, to);
}

function waypointDriver(probe: Probe, bounds: Bounds, profile: Profile): Driver {
  const service = new NavService(new LocalChannel());
  const network = finish(buildWaypointNetwork({ probe, bounds, profile, service }));
  // Delivers the tables.
  service.update();
  return ({ from, to }) => runWaypointTrip(probe, network, from, to);
}

function toJson({ position, trace, ...rest }: TripResult, withTrace = false): string {
  const fields = { ...rest, end: [position.x, position.y, position.z], trace: withTrace ? trace : undefined };
  return JSON.stringify(fields, (_, value) => (typeof value === 'number' ? Number(value.toFixed(DECIMALS)) : value));
}

function printForPeople({ from, to }: Trip, result: TripResult, withTrace = false): void {
  const { status, arrived, position, seconds, trace } = result;
  const ending = `${arrived ? 'arrived' : `stopped at ${formatPoint(position)}`} after ${seconds.toFixed(1)} s`;
  const story =
    status === 'off-grid' ? 'an end is not on ground that the body fits on' : `${ending} (${statesOf(trace)})`;
  print(`${formatPoint(from)} to ${formatPoint(to)}: ${status}; ${story}`);
  if (!withTrace) return;
  for (const [x, y, z, state] of trace) print(`  ${formatPoint({ x, y, z })} ${state}`);
}

function statesOf(trace: Sample[]): string {
  const states = trace.map(([, , , state]) => state).filter((state) => state !== 'idle');
  return states.filter((state, tick) => state !== states[tick - 1]).join(', ') || 'idle';
}
