import { countOption, defineCommand, requireFile } from './command.ts';
import { isGridMap, planOnGridMap } from './grid-map.ts';
import { AGENT_OPTIONS, LEVEL_OPTIONS, openLevel, profileOf } from './level.ts';
import { readTrips, TRIP_OPTIONS } from './trips.ts';

export const command = defineCommand({
  options: {
    ...TRIP_OPTIONS,
    budget: { value: 'N', help: 'the most cells to expand for one trip (default: no limit)' },
    ...AGENT_OPTIONS,
    ...LEVEL_OPTIONS,
  },
  async run(file, values): Promise<void> {
    const path = requireFile(file);
    const budget = countOption('budget', values.budget);
    const trips = await readTrips(values);
    const options = { budget, json: values.json };
    if (isGridMap(path)) return planOnGridMap(path, trips, options);
    const profile = profileOf(values);
    // Babylon and Havok load only now, since a grid map needs neither.
    const [{ bakeLevel, probeLevel }, { planOnLevel }] = await Promise.all([
      import('./bake-level.ts'),
      import('./level-path.ts'),
    ]);
    const level = await openLevel(path, values);
    planOnLevel(bakeLevel(level, await probeLevel(level), profile), trips, options);
  },
});
