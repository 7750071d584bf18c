import { defineCommand } from './command.ts';
import type { Sample, TripResult } from './drive.ts';
import { AGENT_OPTIONS, agentOf, bakeLevel, driverFor, LEVEL_OPTIONS, openLevel } from './level.ts';
import { formatPoint, print, toJson } from './output.ts';
import { readTrips, TRIP_OPTIONS, type Trip } from './trips.ts';

export const command = defineCommand({
  options: {
    ...TRIP_OPTIONS,
    ...AGENT_OPTIONS,
    ...LEVEL_OPTIONS,
    trace: { help: "also print the body's feet and state on every tick" },
  },
  async run(file, values): Promise<void> {
    const agent = agentOf(values);
    const trips = await readTrips(values);
    const level = await openLevel(file, values);
    const drive = driverFor(agent, await bakeLevel(level, agent));
    for (const trip of trips) {
      const result = await drive(trip);
      if (values.json) print(resultAsJson(result, values.trace));
      else printForPeople(trip, result, values.trace);
    }
  },
});

function resultAsJson({ position, trace, ...rest }: TripResult, withTrace = false): string {
  return toJson({ ...rest, end: [position.x, position.y, position.z], trace: withTrace ? trace : undefined });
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
