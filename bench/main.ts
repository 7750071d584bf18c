// Runs Hotfoot and its peers on the same work: npm run -s bench -- [DATA_DIR] [--json] [--only KEY,KEY]
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { useBakeWorkers } from './bake-workers.ts';
import { formatNumber, formatTime } from './measure.ts';
import type { Benchmark, Row, Rows } from './row.ts';

interface Target {
  sense: 'times faster' | 'times its time' | 'ms';
  /** Some keys are only reported. */
  figure?: number;
  /** The file that measures it, if that is not named after the key. */
  file?: string;
}

const TARGETS: Record<string, Target> = {
  grid2d: { sense: 'times faster', figure: 15 },
  grid3d: { sense: 'times faster', figure: 10 },
  table: { sense: 'times faster', figure: 200 },
  scan: { sense: 'times faster', figure: 8 },
  bake: { sense: 'times its time', figure: 1 },
  growth: { sense: 'times its time', figure: 11 },
  plane: { sense: 'ms', figure: 1600, file: 'outdoors' },
  hills: { sense: 'times its time', file: 'outdoors' },
  query: { sense: 'times its time', figure: 1.5 },
  queryTail: { sense: 'times its time', figure: 3, file: 'query' },
  crowd: { sense: 'times its time', figure: 0.25 },
  agents: { sense: 'times its time', figure: 1 },
  parkour: { sense: 'ms', figure: 4 },
  edit: { sense: 'ms', figure: 4 },
  door: { sense: 'ms', figure: 1 },
  character: { sense: 'ms', figure: 0.25 },
};

function formatRow(key: string, { ratio, spread, hotfootMs, peerMs, peer }: Row): string {
  const { sense } = TARGETS[key];
  const target = formatTarget(TARGETS[key], ratio);
  const peerTime = peerMs === undefined ? 'none' : `${formatTime(peerMs)} (${peer})`;
  const range = spread?.map(formatNumber).join(' to ') ?? '';
  return `| ${key} | ${formatTime(hotfootMs)} | ${peerTime} | ${formatNumber(ratio)} ${sense} | ${range} | ${target} |`;
}

function formatTarget({ sense, figure }: Target, ratio: number): string {
  if (figure === undefined) return 'none';
  const isMet = sense === 'times faster' ? ratio >= figure : ratio <= figure;
  return `${sense === 'times faster' ? 'at least' : 'at most'} ${figure}: ${isMet ? 'met' : 'MISSED'}`;
}

async function measureFile(file: string, dataFolder: string | undefined): Promise<Rows> {
  const { measure }: { measure: Benchmark } = await import(`./${file}.ts`);
  const result = await measure(dataFolder);
  return isRow(result) ? { [file]: result } : result;
}

function isRow(result: Row | Rows): result is Row {
  return typeof result.ratio === 'number';
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: 'boolean' }, only: { type: 'string' } },
  });
  const [dataFolder] = positionals;
  if (dataFolder !== undefined && !existsSync(dataFolder)) throw new Error(`There is no folder ${dataFolder}.`);
  const keys = values.only?.split(',') ?? Object.keys(TARGETS);
  const unknown = keys.find((key) => !Object.hasOwn(TARGETS, key));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". There are ${Object.keys(TARGETS).join(', ')}.`);

  await useBakeWorkers();
  console.log(
    `${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}; ${dataFolder ?? 'generated maps'}\n`,
  );
  console.log('| Key | Hotfoot | Peer | Ratio | Spread | Target |\n| --- | --- | --- | --- | --- | --- |');
  const rows = new Map<string, Row>();
  const measured: Rows = {};
  for (const key of keys) {
    if (!measured[key]) Object.assign(measured, await measureFile(TARGETS[key].file ?? key, dataFolder));
    const row = measured[key];
    rows.set(key, row);
    console.log(formatRow(key, row));
  }
  console.log();
  for (const [key, { notes }] of rows) for (const note of notes) console.log(`- ${key}: ${note}`);
  const ratios = [...rows].map(([key, { ratio }]) => [key, Number(ratio.toPrecision(3))]);
  if (values.json) console.log(JSON.stringify(Object.fromEntries(ratios)));
}

main().catch((error: Error): void => {
  console.error(`bench: ${error.message}`);
  process.exitCode = 1;
});
