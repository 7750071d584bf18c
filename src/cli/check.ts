import { surveyGround } from 'hotfoot/debug';
import { seededRandom } from 'hotfoot/math';
import { drawMap } from './check/draw-map.ts';
import { type Report, reportAsJson, reportForPeople } from './check/report.ts';
import { chooseTrips, failuresAmong } from './check/trips.ts';
import { countOption, defineCommand, numberOption, UsageError } from './command.ts';
import { AGENT_OPTIONS, agentOf, bakeLevel, driverFor, LEVEL_OPTIONS, openLevel } from './level.ts';
import { print } from './output.ts';
import { writeWhole } from './output-file.ts';
import { readTrips } from './trips.ts';

const USUAL_TRIPS = 200;

export const command = defineCommand({
  options: {
    trips: { value: 'N|FILE', help: `how many seeded trips to drive (default: ${USUAL_TRIPS}), or a file of your own` },
    seed: { value: 'N', help: 'chooses the trips (default: 1)' },
    map: { value: 'FILE.svg', help: 'draw the level from above' },
    json: { help: 'print the report as one line of JSON' },
    ...AGENT_OPTIONS,
    ...LEVEL_OPTIONS,
  },
  async run(file, values): Promise<number> {
    const agent = agentOf(values);
    const seed = numberOption('seed', values.seed, 'a whole number', Number.isInteger) ?? 1;
    const isFile = values.trips !== undefined && Number.isNaN(Number(values.trips));
    const ownTrips = isFile ? await readTrips(values) : undefined;
    const count = countOption('trips', isFile ? undefined : values.trips);
    // This also keeps a slip such as "--map level.glb" from overwriting the level.
    if (values.map && !/\.svg$/i.test(values.map)) throw new UsageError('--map needs a file name that ends in .svg.');

    const level = await openLevel(file, values);
    // Every gate opens at some time, so what lies behind one is no island.
    const navigation = await bakeLevel(level, agent, { opensGates: true });
    const survey = surveyGround(navigation);
    const trips = ownTrips ?? chooseTrips(navigation, survey, count ?? USUAL_TRIPS, seededRandom(seed));
    const failures = await failuresAmong(driverFor(agent, navigation), trips);
    const report: Report = { level: level.name, seed, survey, trips: trips.length, failures };
    print(values.json ? reportAsJson(report) : reportForPeople(report));
    if (values.map) await writeWhole(values.map, drawMap(level.bounds, report));
    return failures.length > 0 ? 1 : 0;
  },
});
