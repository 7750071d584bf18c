import { countOption, defineCommand, requireFile } from './command.ts';
import { isGridMap, planOnGridMap } from './grid-map.ts';
import { AGENT_OPTIONS, agentOf, bakeLevel, LEVEL_OPTIONS, openLevel } from './level.ts';
import { planOnLevel } from './level-path.ts';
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
    const agent = agentOf(values);
    await planOnLevel(await bakeLevel(await openLevel(path, values), agent), trips, options);
  },
});
