import { defineCommand, numberOption, requireFile } from './command.ts';
import { planOnGridMap } from './grid-map.ts';
import { readTrips, TRIP_OPTIONS } from './trips.ts';

export const command = defineCommand({
  options: {
    ...TRIP_OPTIONS,
    budget: { value: 'N', help: 'the most cells to expand for one trip (default: no limit)' },
  },
  async run(file, values): Promise<void> {
    const path = requireFile(file);
    const isCount = (count: number): boolean => Number.isInteger(count) && count >= 0;
    const budget = numberOption('budget', values.budget, 'a whole number from 0', isCount);
    await planOnGridMap(path, await readTrips(values), { budget, json: values.json });
  },
});
